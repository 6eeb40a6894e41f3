import { asInFormat1 } from '../input/format1.ts';
import type { Analysis } from '../model/analysis.ts';
import { BASES, type HeatmapSettings } from '../model/heatmap.ts';

export const VERSION = 2;

/** Format 1 left its defaults out. These are the ones that have changed since. */
function fromFormat1(analysis: Analysis): Analysis {
  const options = asInFormat1(analysis);
  const { method, figure } = analysis;
  // Its colours spanned the whole range, and its columns were clustered as they were shaded.
  const heatmap: HeatmapSettings = {
    limits: 'wide',
    colourScale: 'centred',
    columnBasis: BASES.find((basis) => basis === figure.shading),
  };
  return {
    ...analysis,
    options,
    method: { metric: 'euclidean', ...method },
    // Its exports were as long as their labels needed.
    figure: { page: {}, ...(figure.view === 'heatmap' && heatmap), ...figure },
  };
}

/** The analysis that gives today the figure which a stored one gave in its own version. */
export function migrated(analysis: Analysis, version: number): Analysis {
  return version === 1 ? fromFormat1(analysis) : analysis;
}

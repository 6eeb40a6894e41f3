import type { Analysis } from '../model/analysis.ts';

export const VERSION = 2;

/** Format 1 left its defaults out. These are the ones that have changed since. */
function fromFormat1(analysis: Analysis): Analysis {
  const options = { pivot: null, ...analysis.options };
  return { ...analysis, options, method: { metric: 'euclidean', ...analysis.method } };
}

/** The analysis that gives today the figure which a stored one gave in its own version. */
export function migrated(analysis: Analysis, version: number): Analysis {
  return version === 1 ? fromFormat1(analysis) : analysis;
}

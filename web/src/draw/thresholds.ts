import type { Tree } from '../model/tree.ts';
import { groupSizes } from '../tree/cut.ts';
import { cutLevels, falling } from '../tree/thresholds.ts';
import { groupColour } from './palette.ts';
import type { Strip } from './strips.ts';
import { formatNumber } from './text.ts';

/**
 * A strip for each threshold, in the colours that a cut there would have. A row that is alone is
 * left blank, so that the clusters stand out.
 */
export function thresholdStrips(tree: Tree, thresholds?: number[]): Strip[] {
  return cutLevels(tree, thresholds).map(({ height, groups }) => {
    const sizes = groupSizes(groups);
    return {
      name: `≤ ${formatNumber(height, 12)}`,
      values: Array.from(groups, (group) => (sizes[group - 1] > 1 ? String(group) : '')),
      colourOf: (value) => groupColour(Number(value)),
      key: { categories: [] },
    };
  });
}

export function thresholdNote(thresholds: number[]): string {
  const heights = falling(thresholds).map((height) => `≤ ${formatNumber(height, 12)}`);
  return `Strips, outward: the groups at ${heights.join(', ')}. A row that is alone is blank.`;
}

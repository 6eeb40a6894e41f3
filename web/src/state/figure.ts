// Which settings of the figure apply. model/applicable.ts does the same for methods.

import { MAX_ORDERED_ROWS } from '../engine/analysis.ts';
import type { Dataset } from '../model/dataset.ts';
import type { FigureSettings } from '../model/figure.ts';
import { SETTINGS } from '../model/settings.ts';
import type { Tree } from '../model/tree.ts';
import { cutWithin } from '../tree/cut.ts';

/** Clears every setting that names a tree's merges. */
export const UNARRANGED: FigureSettings = Object.fromEntries(
  Object.entries(SETTINGS.figure).flatMap(([key, { belongs }]) =>
    belongs === 'tree' ? [[key, undefined]] : [],
  ),
);

const fingerprints = new WeakMap<Int32Array, string>();

/** The same for any two trees that have the same merges, in whatever order they are drawn. */
export function fingerprint({ left, right }: Tree): string {
  if (!fingerprints.has(left)) {
    let hash = 0x811c9dc5;
    for (let merge = 0; merge < left.length; merge++) {
      hash = Math.imul(Math.imul(hash ^ left[merge], 0x1000193) ^ right[merge], 0x1000193);
    }
    fingerprints.set(left, (hash >>> 0).toString(36));
  }
  return fingerprints.get(left) as string;
}

export function optimalOrderApplies(data?: Dataset): boolean {
  return !data || data.n <= MAX_ORDERED_ROWS;
}

export function applicableFigure(
  chosen: FigureSettings,
  data?: Dataset,
  tree?: Tree,
): FigureSettings {
  const { cut, arranged } = chosen;
  return {
    ...chosen,
    ...(tree && arranged !== undefined && arranged !== fingerprint(tree) && UNARRANGED),
    cut: cut && data ? cutWithin(data, cut) : cut,
  };
}

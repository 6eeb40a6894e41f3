import type { Tree } from '../model/tree.ts';
import { cut } from './cut.ts';

export interface Level {
  height: number;
  /** By row, as `cut` numbers them. */
  groups: Int32Array;
}

export function falling(thresholds: readonly number[]): number[] {
  return [...new Set(thresholds)].sort((a, b) => b - a);
}

/** The tree cut at each threshold, from the highest down, so that each level nests in the last. */
export function cutLevels(tree: Tree, thresholds: readonly number[] = []): Level[] {
  return falling(thresholds).map((height) => ({ height, groups: cut(tree, { height }) }));
}

/**
 * Each row's address, such as 3.1.2: its group at the highest threshold, then the place of its
 * group within that one at the next, and so on. Spreadsheets and R take an address of two parts
 * for a number, so its second part has a fixed width: 3.01 is not 3.10.
 */
export function addresses({ n, order }: Tree, levels: Level[]): string[] {
  const result = new Array<string>(n);
  const places = levels.map(() => 0);
  let previous = -1;
  let width = 1;
  for (const row of order) {
    const parted = levels.findIndex(({ groups }) => groups[row] !== groups[previous]);
    if (parted >= 0) places.fill(1, parted + 1)[parted]++;
    result[row] = places.join('.');
    width = Math.max(width, String(places[1]).length);
    previous = row;
  }
  if (levels.length !== 2) return result;
  return result.map((address) => address.replace(/\d+$/, (part) => part.padStart(width, '0')));
}

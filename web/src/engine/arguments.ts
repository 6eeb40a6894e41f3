// Checks the types of what a caller passes to an analysis. The core checks the values.

import { FarlinkError } from '../model/error.ts';
import type { Tree } from '../model/tree.ts';

const isInt32 = (value: unknown): boolean => typeof value === 'number' && (value | 0) === value;

export function wholeNumber(name: string, value: number): number {
  if (isInt32(value)) return value;
  const message = `${name} is “${String(value)}”. Give a whole number under 2³¹.`;
  throw new FarlinkError('bad-option', message);
}

/** A tree without the parts that no analysis reads, which a worker would be slow to receive. */
export function bareTree(tree: Tree): Tree {
  const { n, left, right, height } = tree ?? {};
  const holdsIds = left instanceof Int32Array && right instanceof Int32Array;
  if (!isInt32(n) || !holdsIds || !(height instanceof Float64Array)) {
    throw new FarlinkError('bad-option', 'Give a tree from cluster(), with its typed arrays.');
  }
  const none = new Int32Array();
  return { n, left, right, height, size: none, order: none, ties: none };
}

export function groupNumbers(groups: ArrayLike<number>): Int32Array {
  if (groups instanceof Int32Array) return groups;
  if (groups?.length === undefined) {
    throw new FarlinkError('bad-option', 'Give an array of group numbers, such as cut() returns.');
  }
  return Int32Array.from(groups, (group, row) => wholeNumber(`The group of row ${row + 1}`, group));
}

import type { Dataset } from '../model/dataset.ts';
import type { Method } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';

/** A tree, with the data and the method that made it. */
export interface Subject {
  data: Dataset;
  method: Method;
  tree: Tree;
}

/** Values that stay the same while only the order of the leaves changes. */
export function identity({ data, method, tree }: Subject): unknown[] {
  return [tree.left, data, method];
}

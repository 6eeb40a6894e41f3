import { labelOf } from '../model/dataset.ts';
import type { Tree } from '../model/tree.ts';
import { csvPieces } from './csv.ts';

/** Each row's group and its place among the drawn leaves, in the order of the data. */
export function groupsCsv(tree: Tree, groups: Int32Array): Generator<string> {
  const position = new Int32Array(tree.n);
  tree.order.forEach((row, index) => {
    position[row] = index + 1;
  });
  return csvPieces({
    header: ['label', 'group', 'position'],
    length: tree.n,
    row: (row) => [labelOf(tree, row), groups[row], position[row]],
    texts: [tree.labels ?? []],
  });
}

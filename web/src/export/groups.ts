import { labelOf } from '../model/dataset.ts';
import type { Tree } from '../model/tree.ts';
import { csvLines, csvPieces } from './csv.ts';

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

/** Some rows' labels, one to a line, as a spreadsheet or a search form takes them. */
export function labelLines(tree: Tree, rows: Int32Array): string {
  return csvLines(
    Array.from(rows, (row) => [labelOf(tree, row)]),
    '\t',
  );
}

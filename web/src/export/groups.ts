import { type Dataset, labelOf } from '../model/dataset.ts';
import type { FigureSettings } from '../model/figure.ts';
import type { Tree } from '../model/tree.ts';
import { namesOf } from '../tree/names.ts';
import { addresses, cutLevels } from '../tree/thresholds.ts';
import { type Cell, csvPieces } from './csv.ts';

/** A tree with all that puts its rows in groups. */
export interface Grouped {
  tree: Tree;
  groups?: Int32Array;
  figure?: FigureSettings;
  data?: Dataset;
}

export interface Column {
  heading: string;
  cell(row: number): Cell;
  /** The user's words among its cells. */
  texts?: string[];
}

/** The group, its name, the group at each threshold, and the address: those that are in use. */
export function groupColumns({ tree, groups, figure = {}, data }: Grouped): Column[] {
  const columns: Column[] = [];
  if (groups) {
    columns.push({ heading: 'group', cell: (row) => groups[row] });
    const texts = namesOf(tree, groups, figure.groupNames, data);
    const cell = (row: number) => texts[groups[row] - 1];
    if (texts.some(Boolean)) columns.push({ heading: 'group_name', cell, texts });
  }
  const levels = cutLevels(tree, figure.thresholds);
  for (const { height, groups } of levels) {
    columns.push({ heading: `group_at_${height}`, cell: (row) => groups[row] });
  }
  if (levels.length > 1) {
    const nested = addresses(tree, levels);
    columns.push({ heading: 'address', cell: (row) => nested[row] });
  }
  return columns;
}

export function ranksOf({ n, order }: Tree): Int32Array {
  const ranks = new Int32Array(n);
  for (let rank = 0; rank < n; rank++) ranks[order[rank]] = rank;
  return ranks;
}

/** Each row's group and its place among the drawn leaves, in the order of the data. */
export function groupsCsv(grouped: Grouped): Generator<string> {
  const { tree, groups } = grouped;
  const ranks = ranksOf(tree);
  const position = { heading: 'position', cell: (row: number) => ranks[row] + 1 };
  const columns: Column[] = [
    { heading: 'label', cell: (row) => labelOf(tree, row), texts: tree.labels },
    ...groupColumns(grouped).toSpliced(groups ? 1 : 0, 0, position),
  ];
  return csvPieces({
    header: columns.map(({ heading }) => heading),
    length: tree.n,
    row: (row) => columns.map(({ cell }) => cell(row)),
    texts: columns.map(({ texts = [] }) => texts),
  });
}

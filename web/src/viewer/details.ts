// What the figure says of a node, as lines of text. The first line is the heading.

import { TIE_NOTE } from '../draw/merge-marks.ts';
import type { Scene } from '../draw/scene.ts';
import { counted, formatNumber } from '../draw/text.ts';
import { farthestPair } from '../engine/analysis.ts';
import { type Annotation, labelOf, letterOf } from '../model/dataset.ts';
import { isExactComplete } from '../model/method.ts';
import { withUnit } from '../model/names.ts';
import { heightOf, sizeOf } from '../tree/members.ts';
import type { ColumnHit } from './columns.ts';

const NAMED_ROWS = 3;
const MOST_ANNOTATIONS = 6;
const DIGITS = 6;

export function describeNode(scene: Scene, node: number, pair?: number[]): string[] {
  const { placement, options, cut } = scene;
  const { tree, order, first } = placement;
  const size = sizeOf(tree, node);
  const ends = [first[node], first[node] + size - 1].map((rank) => cut?.groups[order[rank]]);
  const group = cut && (ends[0] === ends[1] ? `Group ${ends[0]}` : `Groups ${ends.join(' to ')}`);
  if (node < tree.n) {
    return present([labelOf(tree, node), group, ...valuesAt(options.data?.annotations, node)]);
  }

  const name = (rows: Iterable<number>) => [...rows].map((row) => labelOf(tree, row));
  const support = options.branchSupport?.[node - tree.n];
  return present([
    `Height ${withUnit(formatNumber(heightOf(tree, node), DIGITS), options)}, ${counted(size, 'row')}`,
    size <= NAMED_ROWS && name(order.subarray(first[node], first[node] + size)).join(', '),
    group,
    pair && size > 2 && `Farthest pair: ${name(pair).join(' and ')}`,
    support !== undefined && `Bootstrap support: ${Math.round(support * 100)}%`,
    scene.tied[node] === 1 && TIE_NOTE,
    placement.collapsed.has(node) && 'Collapsed',
  ]);
}

/** Tells of a heatmap's cell or, without a row, of its column. */
export function describeCell(
  { heatmap, tree, options }: Scene,
  { row, column }: ColumnHit,
): string[] {
  if (!heatmap) return [];
  const { cells } = heatmap;
  const { data } = options;
  const table = data?.kind === 'observations' && cells.kind !== 'distances' ? data : undefined;
  const annotations = valuesAt(table?.columnAnnotations, column);
  if (row === undefined) return present([labelOf(cells, column), ...annotations]);
  const line = (title: string, value: number, text = formatNumber(value, DIGITS)) =>
    `${title}: ${Number.isNaN(value) ? 'missing' : text}`;
  const own = table?.values[row * table.d + column] ?? NaN;
  return present([
    `${labelOf(tree, row)}, ${labelOf(cells, column)}`,
    cells.kind !== 'variants' && line(cells.title, cells.value(row, column)),
    table && cells.kind !== 'values' && line(table.quantity ?? 'Value', own, letterOf(table, own)),
    ...annotations,
  ]);
}

function valuesAt(annotations: Annotation[] = [], index: number): string[] {
  return annotations
    .slice(0, MOST_ANNOTATIONS)
    .map(({ name, values }) => values[index] && `${name}: ${values[index]}`);
}

/** The two rows that set a merge's height. Only a whole tree of exact complete linkage has them. */
export async function findPair(
  { placement, options, split }: Scene,
  node: number,
): Promise<number[] | undefined> {
  const { tree, first } = placement;
  const { data, method = {} } = options;
  if (!data || split || !isExactComplete(method) || node < tree.n) return undefined;
  const { rows } = await farthestPair(data, tree, node - tree.n, { ...method, background: true });
  return rows.sort((a, b) => first[a] - first[b]);
}

function present(lines: (string | false | undefined)[]): string[] {
  return lines.filter((line) => typeof line === 'string' && line !== '') as string[];
}

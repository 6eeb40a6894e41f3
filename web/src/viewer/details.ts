// What the figure says of a node, as lines of text. The first line is the heading.

import { TIE_NOTE } from '../draw/merge-marks.ts';
import type { Scene } from '../draw/scene.ts';
import { counted, formatNumber } from '../draw/text.ts';
import { farthestPair } from '../engine/analysis.ts';
import { labelOf } from '../model/dataset.ts';
import { isExactComplete } from '../model/method.ts';
import { heightOf, sizeOf } from '../tree/members.ts';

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
    const annotations = (options.data?.annotations ?? [])
      .slice(0, MOST_ANNOTATIONS)
      .map(({ name, values }) => values[node] && `${name}: ${values[node]}`);
    return present([labelOf(tree, node), group, ...annotations]);
  }

  const name = (rows: Iterable<number>) => [...rows].map((row) => labelOf(tree, row));
  const support = options.branchSupport?.[node - tree.n];
  return present([
    `Height ${formatNumber(heightOf(tree, node), DIGITS)}, ${counted(size, 'row')}`,
    size <= NAMED_ROWS && name(order.subarray(first[node], first[node] + size)).join(', '),
    group,
    pair && size > 2 && `Farthest pair: ${name(pair).join(' and ')}`,
    support !== undefined && `Bootstrap support: ${Math.round(support * 100)}%`,
    scene.tied[node] === 1 && TIE_NOTE,
    placement.collapsed.has(node) && 'Collapsed',
  ]);
}

export function describeCell({ heatmap, placement }: Scene, row: number, column: number): string[] {
  if (!heatmap) return [];
  const { cells } = heatmap;
  const value = cells.value(row, column);
  return [
    `${labelOf(placement.tree, row)}, ${labelOf(cells, column)}`,
    `${cells.title}: ${Number.isNaN(value) ? 'missing' : formatNumber(value, DIGITS)}`,
  ];
}

/** The two rows that set a merge's height. Only exact complete linkage has them. */
export async function findPair(
  { placement, options }: Scene,
  node: number,
): Promise<number[] | undefined> {
  const { tree, first } = placement;
  const { data, method = {} } = options;
  if (!data || !isExactComplete(method) || node < tree.n) return undefined;
  const { rows } = await farthestPair(data, tree, node - tree.n, { ...method, background: true });
  return rows.sort((a, b) => first[a] - first[b]);
}

function present(lines: (string | false | undefined)[]): string[] {
  return lines.filter((line) => typeof line === 'string' && line !== '') as string[];
}

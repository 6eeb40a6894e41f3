import type { Placement } from '../layout/placement.ts';
import { labelOf } from '../model/dataset.ts';
import { sizeOf } from '../tree/members.ts';
import type { SceneOptions } from './options.ts';
import { widest } from './text.ts';

/** What the rows are called in a figure. */
export interface RowLabels {
  textOf(row: number): string;
  /** The only rows to label. Their labels stand apart however close the rows are. */
  chosen?: number[];
  /** The widest label of a row and of a collapsed merge, in ems. */
  ems: number;
  wedgeEms: number;
  /** The one size at which they may be set. Default: what suits the pitch. */
  size?: number;
  /** The most pixels that one may take. A longer one ends in an ellipsis. */
  room?: number;
}

/** `previous` is for the same rows and the same choice of labels. */
export function rowLabels(
  placement: Placement,
  options: SceneOptions,
  font: string,
  previous?: RowLabels,
): RowLabels {
  const labels = previous ?? measured(placement, options, font);
  const wedges = [...placement.collapsed].map((node) => nodeLabel(placement, labels, node));
  return { ...labels, wedgeEms: widest(wedges, font) };
}

function measured(
  { tree }: Placement,
  { data, labelColumn, labelRows }: SceneOptions,
  font: string,
): RowLabels {
  const column = data?.annotations?.find(({ name }) => name === labelColumn)?.values;
  const textOf = (row: number) => column?.[row] || labelOf(tree, row);
  const wanted = new Set(labelRows);
  const rows = wanted.size > 0 ? [...tree.order] : [];
  const chosen = rows.filter((row) => wanted.has(labelOf(tree, row)) || wanted.has(textOf(row)));
  if (chosen.length > 0)
    return { textOf, chosen, ems: widest(chosen.map(textOf), font), wedgeEms: 0 };
  const texts = column?.map((_, row) => textOf(row)) ?? tree.labels ?? [String(tree.n)];
  return { textOf, ems: widest(texts, font), wedgeEms: 0 };
}

/** A row's label, or a merge named after its first row. */
export function nodeLabel(
  { tree, order, first }: Placement,
  { textOf }: RowLabels,
  node: number,
): string {
  const label = textOf(order[first[node]]);
  if (node < tree.n) return label;
  return `${label} and ${(sizeOf(tree, node) - 1).toLocaleString('en')} more`;
}

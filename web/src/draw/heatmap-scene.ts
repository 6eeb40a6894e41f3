import { evenLeaves, type Leaves, type Placement, place } from '../layout/placement.ts';
import type { Dataset } from '../model/dataset.ts';
import type { Shading } from '../model/figure.ts';
import { type Cells, shadingFor, toCells } from './cells.ts';
import type { SceneOptions } from './options.ts';
import { widest } from './text.ts';

export interface Heatmap {
  cells: Cells;
  shading: Shading;
  columns: Leaves | Placement;
  /** The widest column label, in ems. */
  labelEms: number;
}

export function buildHeatmap(
  data: Dataset,
  rows: Placement,
  { method, shading = shadingFor(method), columnTree }: SceneOptions,
  font: string,
  previous?: Heatmap,
): Heatmap {
  const cells = previous?.shading === shading ? previous.cells : toCells(data, shading);
  const labelEms = previous?.labelEms ?? widest(cells.labels ?? [String(cells.columns)], font);
  if (data.kind === 'distances') return { cells, shading, labelEms, columns: rows };
  const columns = columnTree
    ? place(columnTree)
    : evenLeaves(new Int32Array(data.d).map((_, i) => i));
  return { cells, shading, labelEms, columns };
}

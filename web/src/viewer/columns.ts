// What a point of the stage is over, among a heatmap's columns.

import { projectColumns } from '../draw/heatmap-plan.ts';
import { project } from '../draw/plan.ts';
import { nodeAt } from '../layout/hit.ts';
import { endOf, rankAt, startOf } from '../layout/placement.ts';
import type { Point, Span } from '../layout/projection.ts';
import { summarise } from '../layout/summary.ts';
import type { Viewport } from './viewport.ts';

export interface ColumnHit {
  column: number;
  /** Over a cell, its row. */
  row?: number;
  /** Over a branch of the columns' tree, the slots under it. */
  branch?: Span;
}

export function columnAt(viewport: Viewport, point: Point): ColumnHit | undefined {
  const { layout, projection, view, margin } = viewport;
  const heatmap = layout?.scene.heatmap;
  if (!layout || !heatmap || !projection) return undefined;
  const { scene, plan } = layout;
  const { columns } = heatmap;
  // The header stays where it was before the sheet scrolled.
  const unscrolled = project(scene, plan, { ...view, y: margin ? 0 : view.y });
  const sideways = projectColumns({ plan, projection: unscrolled }, heatmap);
  const [slot] = sideways.invert(point);
  if (slot < sideways.window[0] || slot >= sideways.window[1]) return undefined;
  const column = columns.order[rankAt(columns, slot)];

  const [along] = projection.invert(point);
  const [first, last] = viewport.slotsInView;
  if (along >= last) return { column };
  if (along >= first) return { column, row: scene.placement.order[rankAt(scene.placement, along)] };
  if (!('tree' in columns)) return { column };
  const reach = { radius: 8, beyond: 0 };
  const node = nodeAt(columns, sideways, summarise(columns, sideways), point, reach) ?? 0;
  if (node < columns.tree.n) return { column };
  return { column, branch: [startOf(columns, node), endOf(columns, node)] };
}

import { linearProjection, type Projection } from '../layout/projection.ts';
import { ceilingFor } from '../layout/summary.ts';
import { labelOf } from '../model/dataset.ts';
import type { Plan } from './bands.ts';
import { colourByGroup, drawBranches } from './branches.ts';
import { COLUMN_TREE } from './heatmap-plan.ts';
import type { Heatmap } from './heatmap-scene.ts';
import { drawHeightAxis } from './height-axis.ts';
import { drawLabels, fontSizeFor } from './labels.ts';
import type { Scene } from './scene.ts';
import { STRIP_ROOM } from './strips.ts';
import { addLayer, addText, type Layer, type Pen } from './svg.ts';

/** Draws what stands before the first leaf: the axis, the names of strips and a heatmap's columns. */
export function drawHeader(
  parent: Layer,
  scene: Scene,
  plan: Plan,
  projection: Projection,
  pen: Pen,
): void {
  const { orientation, strips, heatmap } = scene;
  const { point } = projection;
  const layer = addLayer(parent, 'header');
  const horizontal = orientation === 'horizontal';
  drawHeightAxis(layer, { scene, plan, projection, pen });
  if (orientation === 'radial') return;

  if (strips.length > 1) {
    const names = layer.append('g').attr('font-size', 10).attr('fill', pen.ink.muted);
    strips.forEach(({ name }, index) => {
      const place = point(-4 / plan.pitch, -plan.bands.strips - index * STRIP_ROOM - 5);
      addText(names, name, place, horizontal ? 'start' : 'end', horizontal ? -90 : 0);
    });
  }
  if (heatmap) drawColumns(layer, scene, heatmap, plan, pen);
}

function drawColumns(layer: Layer, scene: Scene, heatmap: Heatmap, plan: Plan, { ink }: Pen): void {
  const { columns, cells, labelEms } = heatmap;
  const { tree, bands, columnLabels } = plan;
  const { slots } = columns;
  const span = { x: tree.x + tree.width + bands.cells, width: bands.cellsEnd - bands.cells };
  if ('tree' in columns) {
    const rect = { ...span, y: tree.y - columnLabels - COLUMN_TREE, height: COLUMN_TREE };
    const projection = linearProjection(rect, 'top', {
      slots,
      ceiling: ceilingFor(columns, slots),
    });
    const groups = columns === scene.placement ? scene.cut?.groups : undefined;
    drawBranches(layer, columns, projection, colourByGroup(columns, groups, ink.muted));
  }

  const above = linearProjection({ ...span, y: tree.y, height: 0 }, 'bottom', {
    slots,
    ceiling: 1,
  });
  const largest = Math.min(12, fontSizeFor(above.pitch), columnLabels - 9);
  const level = labelEms * largest + 4 < above.pitch;
  const fontSize = level ? largest : Math.min(largest, Math.floor((columnLabels - 9) / labelEms));
  if (fontSize < 7) return;
  const { order, edge } = columns;
  const labels = [...order]
    .map((column, rank) => ({ slot: edge[rank] + 0.5, text: labelOf(cells, column) }))
    .filter((_, rank) => edge[rank + 1] - edge[rank] === 1); // Not those of a collapsed merge.
  drawLabels(layer, above, labels, { offset: 4, fontSize, level });
}

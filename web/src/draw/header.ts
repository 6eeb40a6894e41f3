import { linearProjection, type Projection } from '../layout/projection.ts';
import { ceilingFor } from '../layout/summary.ts';
import { labelOf } from '../model/dataset.ts';
import { AXIS_ROOM, drawAxis } from './axis.ts';
import { colourByGroup, drawBranches } from './branches.ts';
import { axisTitle } from './describe.ts';
import { drawLabels, fontSizeFor } from './labels.ts';
import { COLUMN_TREE, type Plan } from './plan.ts';
import type { Heatmap, Scene } from './scene.ts';
import { STRIP_ROOM } from './strips.ts';
import { addLayer, addText, halo, type Layer, type Pen } from './svg.ts';

/** Draws what stands before the first leaf: the axis, the names of strips and a heatmap's columns. */
export function drawHeader(
  parent: Layer,
  scene: Scene,
  plan: Plan,
  projection: Projection,
  pen: Pen,
): void {
  const { orientation, strips, heatmap } = scene;
  const { point, depth } = projection;
  const layer = addLayer(parent, 'header');
  const horizontal = orientation === 'horizontal';
  const scale = depth.copy().range(depth.range().map((end) => point(0, end)[horizontal ? 0 : 1]));
  if (orientation === 'radial') {
    const at = point(0, plan.tree.width / 2)[0];
    halo(drawAxis(layer, scale, { side: 'left', at }, pen.ink), pen.ink);
    return;
  }

  const side = horizontal ? 'top' : 'left';
  // Beside a heatmap the tree is too narrow for a title, and the legend carries it.
  const title = heatmap ? undefined : axisTitle(scene.options);
  const start = horizontal ? plan.tree.y : plan.tree.x;
  const at = pen.live ? Math.max(AXIS_ROOM[side], start - (horizontal ? 28 : 56)) : start - 6;
  drawAxis(layer, scale, { side, at, title }, pen.ink);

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

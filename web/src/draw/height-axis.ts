import { AXIS_ROOM, drawAxis } from './axis.ts';
import { axisTitle } from './describe.ts';
import type { Frame } from './mark.ts';
import { halo, type Layer } from './svg.ts';

/** Draws the axis of merge heights, before the first leaf. */
export function drawHeightAxis(layer: Layer, { scene, plan, projection, pen }: Frame): void {
  const { orientation, heatmap } = scene;
  const { point, depth } = projection;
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
}

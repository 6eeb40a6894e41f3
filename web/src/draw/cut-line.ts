import { clamp, type Projection, xy } from '../layout/projection.ts';
import type { Mark } from './mark.ts';
import type { Ink } from './palette.ts';
import { addLayer, type Layer } from './svg.ts';

/** The depth for a height. One beyond the axis rests just past its end. */
export function cutDepth({ depth }: Projection, height: number): number {
  const reach = depth.range()[1];
  return clamp(depth(Math.min(height, 1e6 * depth.domain()[1])), 0, reach + 6);
}

export function drawCutLine(parent: Layer, projection: Projection, height: number, ink: Ink): void {
  const [from, to] = projection.window;
  const depth = cutDepth(projection, height);
  if (height > projection.depth.invert(depth + 1)) return; // The cut is beyond the axis.
  addLayer(parent, 'cut')
    .append('path')
    .attr('d', `M${xy(projection.point(from, depth))}${projection.sweep(from, to, depth)}`)
    .attr('fill', 'none')
    .attr('stroke', ink.muted)
    .attr('stroke-dasharray', '5 4');
}

export const cutLineMark: Mark = (layer, { scene, projection, pen }) => {
  if (scene.cut && scene.options.cutLine !== false)
    drawCutLine(layer, projection, scene.cut.height, pen.ink);
};

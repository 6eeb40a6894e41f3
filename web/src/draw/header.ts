import type { Projection } from '../layout/projection.ts';
import type { Plan } from './bands.ts';
import { drawColumnHead } from './heatmap-margins.ts';
import { drawHeightAxis } from './height-axis.ts';
import type { Scene } from './scene.ts';
import { drawStripNames } from './strips.ts';
import { addLayer, type Layer, type Pen } from './svg.ts';

/** Draws what stands before the first leaf: the axis, and the names of strips or a heatmap's head. */
export function drawHeader(
  parent: Layer,
  scene: Scene,
  plan: Plan,
  projection: Projection,
  pen: Pen,
): void {
  const layer = addLayer(parent, 'header');
  const frame = { scene, plan, projection, pen };
  drawHeightAxis(layer, frame);
  if (scene.heatmap) drawColumnHead(layer, frame);
  else if (scene.orientation !== 'radial' && scene.strips.length > 1) drawStripNames(layer, frame);
}

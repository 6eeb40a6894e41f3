import { AXIS_ROOM, drawAxis } from './axis.ts';
import { axisTitle } from './describe.ts';
import { firstDecade } from './height-scale.ts';
import type { Frame } from './mark.ts';
import type { Scene } from './scene.ts';
import { shownSimilarity } from './similarity.ts';
import { halo, type Layer } from './svg.ts';

/** 0 and the powers of ten, with their triples where those are few. */
function logTicks(scene: Scene, ceiling: number): number[] {
  const first = firstDecade(scene, ceiling);
  const decades = Math.floor(Math.log10(ceiling)) - first + 1;
  const digits = decades > 3 ? [1] : [1, 3];
  const ticks = Array.from({ length: decades }, (_, i) => digits.map((d) => +`${d}e${first + i}`));
  return [0, ...ticks.flat().filter((tick) => tick <= ceiling)];
}

/** Draws the axis of merge heights, before the first leaf. */
export function drawHeightAxis(layer: Layer, { scene, plan, projection, pen }: Frame): void {
  const { orientation, heatmap, options } = scene;
  const { point, depth } = projection;
  const horizontal = orientation === 'horizontal';
  const scale = depth.copy().range(depth.range().map((end) => point(0, end)[horizontal ? 0 : 1]));
  const numbers = {
    ticks: options.logAxis ? logTicks(scene, depth.domain()[1]) : undefined,
    format: shownSimilarity(options)?.format,
  };
  if (orientation === 'radial') {
    const at = point(0, plan.tree.width / 2)[0];
    halo(drawAxis(layer, scale, { side: 'left', at, ...numbers }, pen.ink), pen.ink);
    return;
  }

  const side = horizontal ? 'top' : 'left';
  // Beside a heatmap the tree is too narrow for a title, and the legend carries it.
  const title = heatmap ? undefined : axisTitle(options);
  const start = horizontal ? plan.tree.y : plan.tree.x;
  const at = pen.live
    ? Math.max(title ? AXIS_ROOM[side] : 0, start - (horizontal ? 28 : 56))
    : start - 6;
  const length = horizontal ? plan.width - plan.tree.x : plan.height - plan.tree.y;
  const titleRoom = { length, font: pen.font };
  drawAxis(layer, scale, { side, at, title, titleRoom, ...numbers }, pen.ink);
}

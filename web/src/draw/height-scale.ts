import { scaleSymlog } from 'd3-scale';
import type { Projection } from '../layout/projection.ts';
import type { Scene } from './scene.ts';

/** A logarithmic axis spans no more powers of ten than this. */
const MOST_DECADES = 6;

/** The power of ten at which a logarithmic axis begins. Below it the axis runs on to 0. */
export function firstDecade({ placement }: Scene, ceiling: number): number {
  const least = placement.reached.find((height) => height > 0) ?? ceiling;
  return Math.floor(Math.log10(Math.min(ceiling, Math.max(least, ceiling / 10 ** MOST_DECADES))));
}

/** A projection whose axis has the scene's maximum and scale. One zoomed in further stays so. */
export function withHeightScale(scene: Scene, projection: Projection): Projection {
  const { axisMax, logAxis } = scene.options;
  if (!axisMax && !logAxis) return projection;
  const { reached } = scene.placement;
  const own = projection.depth.domain()[1];
  const ceiling =
    own < reached[reached.length - 1] ? Math.min(own, axisMax ?? own) : (axisMax ?? own);
  const depth = logAxis
    ? scaleSymlog()
        .constant(10 ** firstDecade(scene, ceiling) / 4)
        .range(projection.depth.range())
    : projection.depth.copy();
  return { ...projection, depth: depth.domain([0, ceiling]) };
}

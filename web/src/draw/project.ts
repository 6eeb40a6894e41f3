import {
  linearProjection,
  type Projection,
  type Rect,
  radialProjection,
} from '../layout/projection.ts';
import { ceilingFor } from '../layout/summary.ts';
import type { Plan } from './bands.ts';
import { withHeightScale } from './height-scale.ts';
import type { Scene } from './scene.ts';

/** The projection for a part of the figure, with the corner of that part as its origin. */
export function project(scene: Scene, plan: Plan, part: Rect): Projection {
  const { placement, orientation } = scene;
  const rect = { ...plan.tree, x: plan.tree.x - part.x, y: plan.tree.y - part.y };
  const view = { ...part, x: 0, y: 0 };
  const { slots } = placement;
  const ceiling = plan.ceiling ?? ceilingFor(placement, (slots * plan.fitPitch) / plan.pitch);
  const extent = { slots, view, ceiling, gaps: plan.gaps };
  return withHeightScale(
    scene,
    orientation === 'radial'
      ? radialProjection(rect, extent, plan.ring)
      : linearProjection(rect, orientation === 'vertical' ? 'top' : 'left', extent),
  );
}

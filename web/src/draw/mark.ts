import type { Projection } from '../layout/projection.ts';
import type { Summary } from '../layout/summary.ts';
import type { Plan } from './bands.ts';
import type { Scene } from './scene.ts';
import type { Layer, Pen } from './svg.ts';

/** What is drawn, where, and how. */
export interface Frame {
  scene: Scene;
  plan: Plan;
  projection: Projection;
  pen: Pen;
}

/** Draws one part of a figure, or nothing if the scene has no such part. `summary` is the tree in view. */
export type Mark = (layer: Layer, frame: Frame, summary: Summary) => void;

import type { Projection } from '../layout/projection.ts';
import { type Summary, summarise } from '../layout/summary.ts';
import type { Plan } from './bands.ts';
import { branchesMark } from './branches.ts';
import { cutLineMark } from './cut-line.ts';
import { groupsMark } from './groups.ts';
import { heatmapMark } from './heatmap.ts';
import { heatmapMarginsMark } from './heatmap-margins.ts';
import { labelsMark } from './labels.ts';
import type { Mark } from './mark.ts';
import { supportMark, tiesMark } from './merge-marks.ts';
import type { Scene } from './scene.ts';
import { stripsMark } from './strips.ts';
import type { Layer, Pen } from './svg.ts';

/** From the back to the front. */
const MARKS: Mark[] = [
  groupsMark,
  cutLineMark,
  branchesMark,
  stripsMark,
  heatmapMark,
  heatmapMarginsMark,
  labelsMark,
  tiesMark,
  supportMark,
];

/** Draws the tree and everything that runs along its leaves, and returns what is in view. */
export function drawBody(
  layer: Layer,
  scene: Scene,
  plan: Plan,
  projection: Projection,
  pen: Pen,
): Summary {
  const summary = summarise(scene.placement, projection);
  for (const mark of MARKS) mark(layer, { scene, plan, projection, pen }, summary);
  return summary;
}

import { type Projection, xy } from '../layout/projection.ts';
import type { Summary } from '../layout/summary.ts';
import { colourByGroup, drawBranches } from './branches.ts';
import { drawCutLine } from './cut-line.ts';
import { drawGroups } from './groups.ts';
import { drawHeatmap } from './heatmap.ts';
import { drawLabels, tipLabels } from './labels.ts';
import { drawSupport, drawTies, markableMerges, nodePoint } from './merge-marks.ts';
import type { Plan } from './plan.ts';
import type { Scene } from './scene.ts';
import { drawStrips } from './strips.ts';
import type { Layer, Pen } from './svg.ts';

/** Draws the tree and everything that runs along its leaves, and returns what is in view. */
export function drawBody(
  layer: Layer,
  scene: Scene,
  { bands }: Plan,
  projection: Projection,
  { ink, live, draft }: Pen,
): Summary {
  const { placement, cut, heatmap, options } = scene;
  if (cut) {
    const tint = bands.groups > bands.labels ? bands.cellsEnd : bands.groups;
    drawGroups(layer, placement, cut, projection, { tint, bar: bands.groups });
    drawCutLine(layer, projection, cut.height, ink);
  }
  const colour = colourByGroup(placement, cut?.groups, cut ? ink.muted : ink.text);
  const summary = drawBranches(layer, placement, projection, colour);
  drawStrips(layer, placement, projection, scene.strips, bands.strips);

  if (heatmap) {
    const band = { offset: bands.cells, width: bands.cellsEnd - bands.cells, live, draft };
    drawHeatmap(layer, heatmap.cells, [placement, heatmap.columns], projection, band);
    if (cut && cut.count <= 60) {
      const gap = (slot: number) => `M${xy(projection.point(slot, -band.offset))}h${band.width}`;
      const gaps = [...cut.edges.subarray(1, -1)].map(gap).join('');
      layer.append('path').attr('d', gaps).attr('stroke', ink.background).attr('stroke-width', 2);
    }
  }

  drawLabels(layer, projection, tipLabels(placement, summary.tips, projection.pitch), {
    offset: bands.labels,
    fontSize: bands.fontSize || 11,
    level: bands.level,
  });
  const merges = markableMerges(placement, projection, summary);
  const tied = merges.filter((node) => scene.tied[node]);
  drawTies(
    layer,
    tied.map((node) => nodePoint(placement, projection, node)),
    ink,
  );
  if (options.branchSupport)
    drawSupport(layer, placement, projection, merges, options.branchSupport, ink);
  return summary;
}

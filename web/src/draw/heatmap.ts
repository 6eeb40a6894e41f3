import type { Leaves } from '../layout/placement.ts';
import { clamp, inside, type Projection, type Span, sector } from '../layout/projection.ts';
import { type Bin, binLeaves } from '../layout/summary.ts';
import { drawTiles } from './grid.ts';
import { projectColumns } from './heatmap-plan.ts';
import type { Heatmap } from './heatmap-scene.ts';
import type { Mark } from './mark.ts';
import { NEUTRAL_COLOUR } from './palette.ts';
import { addLayer, type Layer, type Pen } from './svg.ts';

/** Cells that share a pixel are averaged, from a sample if there are more than this in all. */
export const SAMPLES = { draft: 60_000, live: 600_000, still: 8_000_000 };
/** Cells of this many pixels each way are parted by a fine line. */
const ROOMY_PITCH = 11;

/** Draws the cells in view. */
export const heatmapMark: Mark = (layer, frame) => {
  const { scene, projection, pen } = frame;
  const { placement, heatmap } = scene;
  if (!heatmap) return;
  const quality = pen.draft ? 'draft' : pen.live ? 'live' : 'still';
  const density = { draft: 0.4, live: clamp(devicePixelRatio, 1, 2), still: 3 }[quality];
  const sideways = projectColumns(frame, heatmap);
  const rows = binLeaves(placement, projection, density);
  const columns = binLeaves(heatmap.columns, sideways, density);
  if (rows.length === 0) return;

  const budget = SAMPLES[quality] / (rows.length * columns.length);
  const across = clamp(Math.floor(Math.sqrt(budget)), 1, Math.ceil(2 / (sideways.pitch * density)));
  const rowSamples = sample(placement, rows, Math.max(1, Math.floor(budget / across)));
  const columnSamples = sample(heatmap.columns, columns, across);

  const colours = [...heatmap.scale.colours, NEUTRAL_COLOUR];
  const cells = new Uint8Array(rows.length * columns.length);
  let cell = 0;
  for (const someRows of rowSamples) {
    for (const someColumns of columnSamples) {
      const level = Math.round(meanShare(heatmap, someRows, someColumns) * (colours.length - 2));
      cells[cell++] = Number.isNaN(level) ? colours.length : level + 1;
    }
  }

  const line = Math.min(projection.pitch, sideways.pitch) >= ROOMY_PITCH ? 1 : 0;
  const spans = (bins: Bin[], { point }: Projection, axis: number) =>
    bins.map(({ slots }): Span => {
      const [from, to] = inside(slots).map((slot) => point(slot, 0)[axis]);
      // A row that is a group by itself still gets a dot.
      return [from + line / 2, Math.max(to - line / 2, from + line / 2 + 1 / density)];
    });
  const tiles = { across: spans(columns, sideways, 0), down: spans(rows, projection, 1) };
  drawTiles(addLayer(layer, 'heatmap'), { ...tiles, cells, colours }, pen.live, density);
  if (!line) outlineBlocks(layer, projection, sideways, pen);
};

/** Pale cells would otherwise be taken for a gap. */
function outlineBlocks(layer: Layer, down: Projection, across: Projection, { ink }: Pen): void {
  const base = down.point(0, 0)[0];
  const broad = ({ blocks, pitch }: Projection) => blocks.filter(([a, b]) => (b - a) * pitch > 4);
  const depths = broad(across).map(
    (block) => inside(block).map((slot) => base - across.point(slot, 0)[0]) as Span,
  );
  const outlines = broad(down).flatMap((rows) => depths.map((sides) => sector(down, rows, sides)));
  addLayer(layer, 'outlines')
    .append('path')
    .attr('d', outlines.join(''))
    .attr('fill', 'none')
    .attr('stroke', ink.muted)
    .attr('stroke-width', 0.4);
}

/** Up to `limit` evenly spaced members of each bin. */
function sample({ order }: Leaves, bins: Bin[], limit: number): number[][] {
  return bins.map(({ ranks: [first, end] }) => {
    const taken = Math.min(end - first, limit);
    const members: number[] = [];
    for (let i = 0.5; i < taken; i++)
      members.push(order[first + Math.floor((i * (end - first)) / taken)]);
    return members;
  });
}

/** Colours are averaged, not values, so that one outlier does not stand for its neighbours. */
function meanShare({ cells, scale }: Heatmap, rows: number[], columns: number[]): number {
  let sum = 0;
  let count = 0;
  for (const row of rows) {
    for (const column of columns) {
      const value = cells.value(row, column);
      if (Number.isNaN(value)) continue;
      sum += clamp(scale.shareOf(value), 0, 1);
      count++;
    }
  }
  // One variant among the many sites of a pixel would otherwise fade away.
  return cells.kind === 'variants' ? Math.cbrt(sum / count) : sum / count;
}

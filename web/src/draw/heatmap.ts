import type { Leaves } from '../layout/placement.ts';
import { clamp, type Projection, xy } from '../layout/projection.ts';
import { type Bins, binLeaves } from '../layout/summary.ts';
import type { Cells } from './cells.ts';
import { drawGrid } from './grid.ts';
import type { Mark } from './mark.ts';
import { NEUTRAL_COLOUR } from './palette.ts';
import { addLayer, type Layer, type Pen } from './svg.ts';

/** Cells that share a pixel are averaged, from a sample if there are more than this in all. */
export const SAMPLES = { draft: 60_000, live: 600_000, still: 8_000_000 };
/** Bins a pixel, at most. */
const DENSITY = { draft: 0.4, live: 1, still: 3 };

/** Draws the cells in view beside a horizontal tree, `width` wide from `offset` beyond its leaves. */
export function drawHeatmap(
  parent: Layer,
  cells: Cells,
  [rowLeaves, columnLeaves]: [Leaves, Leaves],
  { window, pitch, point }: Projection,
  { offset, width, live, draft }: { offset: number; width: number } & Pick<Pen, 'live' | 'draft'>,
): void {
  const quality = draft ? 'draft' : live ? 'live' : 'still';
  const density = DENSITY[quality];
  const columnPitch = width / columnLeaves.slots;
  const rows = binLeaves(rowLeaves, window, pitch * density);
  const columns = binLeaves(columnLeaves, [0, columnLeaves.slots], columnPitch * density);
  if (rows.count === 0) return;

  const budget = SAMPLES[quality] / (rows.count * columns.count);
  const across = clamp(Math.floor(Math.sqrt(budget)), 1, Math.max(columns.step, 2));
  const rowSamples = sample(rowLeaves, rows, Math.max(1, Math.floor(budget / across)));
  const columnSamples = sample(columnLeaves, columns, across);

  const [low, high] = cells.domain;
  const top = cells.colours.length - 1;
  const perUnit = top / (high - low || 1);
  const levels = new Uint8Array(rows.count * columns.count);
  let cell = 0;
  for (const someRows of rowSamples) {
    for (const someColumns of columnSamples) {
      const level = clamp(
        Math.round((meanOf(cells, someRows, someColumns) - low) * perUnit),
        0,
        top,
      );
      levels[cell++] = 1 + (Number.isNaN(level) ? top + 1 : level);
    }
  }

  const [x, y] = point(rows.from, -offset);
  const colours = [...cells.colours, NEUTRAL_COLOUR];
  const grid = { columns: columns.count, rows: rows.count, cells: levels, colours };
  const height = Math.min(rows.count * rows.step, rowLeaves.slots - rows.from) * pitch;
  drawGrid(addLayer(parent, 'heatmap'), grid, { x, y, width, height }, live);
}

/** Up to `limit` evenly spaced members of each bin. */
function sample({ order }: Leaves, { count, ranks }: Bins, limit: number): number[][] {
  return Array.from({ length: count }, (_, bin) => {
    const size = Math.max(1, ranks[bin + 1] - ranks[bin]);
    const taken = Math.min(size, limit);
    const members: number[] = [];
    for (let i = 0.5; i < taken; i++)
      members.push(order[ranks[bin] + Math.floor((i * size) / taken)]);
    return members;
  });
}

function meanOf(cells: Cells, rows: number[], columns: number[]): number {
  let sum = 0;
  let count = 0;
  for (const row of rows) {
    for (const column of columns) {
      const value = cells.value(row, column);
      if (Number.isNaN(value)) continue;
      sum += value;
      count++;
    }
  }
  return sum / count;
}

export const heatmapMark: Mark = (layer, { scene, plan: { bands }, projection, pen }) => {
  const { placement, heatmap, cut } = scene;
  const { ink, live, draft } = pen;
  if (!heatmap) return;
  const band = { offset: bands.cells, width: bands.cellsEnd - bands.cells, live, draft };
  drawHeatmap(layer, heatmap.cells, [placement, heatmap.columns], projection, band);
  if (cut && cut.count <= 60) {
    const gap = (slot: number) => `M${xy(projection.point(slot, -band.offset))}h${band.width}`;
    const gaps = [...cut.edges.subarray(1, -1)].map(gap).join('');
    layer.append('path').attr('d', gaps).attr('stroke', ink.background).attr('stroke-width', 2);
  }
};

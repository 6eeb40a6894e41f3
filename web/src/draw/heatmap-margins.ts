// What stands around a heatmap's cells.

import { rankAt } from '../layout/placement.ts';
import { clamp, inside, type Projection, xy } from '../layout/projection.ts';
import { labelOf } from '../model/dataset.ts';
import { colourByGroup, drawBranches } from './branches.ts';
import { BLOCK_NAME_ROOM, projectColumns } from './heatmap-plan.ts';
import type { Block } from './heatmap-scene.ts';
import { LABEL } from './labels.ts';
import type { Frame, Mark } from './mark.ts';
import { drawStrips, STRIP_NAME_SIZE, STRIP_ROOM } from './strips.ts';
import { addLayer, addText, type Layer, type Pen } from './svg.ts';
import { measure, shortened } from './text.ts';

/** Draws the columns' tree, their bars and the names of their blocks. */
export function drawColumnHead(layer: Layer, frame: Frame): void {
  const { scene, plan, projection, pen } = frame;
  if (!scene.heatmap || !plan.columns) return;
  const { columns, columnBlocks, bars } = scene.heatmap;
  const sideways = projectColumns(frame, scene.heatmap);
  if ('tree' in columns) {
    const cut = columns === scene.placement ? scene.cut : undefined;
    const colour = colourByGroup(
      columns,
      cut?.groups,
      cut ? pen.ink.muted : pen.ink.text,
      cut?.colourOf,
    );
    drawBranches(layer, columns, sideways, colour);
  }
  drawBlockNames(layer, sideways, columnBlocks, plan.columns.treeHeight, pen);
  drawStrips(layer, columns, sideways, bars, 3);

  const names = addLayer(layer, 'bar-names').attr('font-size', STRIP_NAME_SIZE);
  const [x] = projection.point(0, -plan.bands.cellsEnd - 4);
  const ems = plan.columns.barRoom / STRIP_NAME_SIZE + 0.01;
  for (const [i, { name }] of bars.entries()) {
    const [, y] = sideways.point(0, -8 - i * STRIP_ROOM);
    addText(names.attr('fill', pen.ink.muted), shortened(name, pen.font, ems), [x, y]);
  }
}

/** Draws the labels of the columns, and the names of the rows' strips. */
export function drawColumnFoot(parent: Layer, frame: Frame): void {
  const { scene, plan, projection, pen } = frame;
  if (!scene.heatmap || !plan.columns) return;
  const { columns, cells, labelEms } = scene.heatmap;
  const { fontSize, angle, labelRoom, stripRoom } = plan.columns;
  const layer = addLayer(parent, 'footer');
  const y = projection.point(scene.placement.slots, 0)[1] + 4;

  const names = addLayer(layer, 'strip-names').attr('font-size', STRIP_NAME_SIZE);
  for (const [i, { name }] of scene.strips.entries()) {
    const [x] = projection.point(0, -plan.bands.strips - i * STRIP_ROOM - 5);
    const text = shortened(name, pen.font, stripRoom / STRIP_NAME_SIZE);
    addText(names.attr('fill', pen.ink.muted), text, [x, y], 'end', -90);
  }
  if (fontSize === 0) return;

  const square = columns === scene.placement;
  const labels = addLayer(layer, 'columns').attr('font-size', fontSize);
  if (square && scene.options.italic) labels.attr('font-style', 'italic');
  const { window, point } = projectColumns(frame, scene.heatmap);
  for (let slot = Math.round(window[0]) + 0.5; slot < window[1]; slot++) {
    const [first, last] = inside([slot - 0.5, slot + 0.5]).map((end) => rankAt(columns, end));
    if (first !== last) continue; // A collapsed merge is named beside its row.
    const column = columns.order[first];
    if (square && scene.labels.chosen?.includes(column) === false) continue;
    const whole = square ? scene.labels.textOf(column) : labelOf(cells, column);
    const [x] = point(slot, 0);
    if (angle === 0) addText(labels, whole, [x, y + fontSize / 2], 'middle');
    else {
      const length = angle === -45 ? labelRoom * Math.SQRT2 - fontSize / 2 : labelRoom;
      const fits = labelEms * fontSize <= length;
      const text = fits ? whole : abridged(whole, pen.font, length / fontSize);
      addText(labels, text, [x, y + (angle === -45 ? 2 : 0)], 'end', angle);
    }
  }
}

/** Cuts out the middle, as the names of samples often differ only at their ends. */
function abridged(text: string, font: string, ems: number): string {
  if (measure(text, font) <= ems + 0.01) return text;
  const backward = (letters: string) => [...letters].reverse().join('');
  const half = (ems + 1) / 2;
  return shortened(text, font, half).slice(0, -1) + backward(shortened(backward(text), font, half));
}

/** Names the blocks in view, each along a line just beyond a tree that is `reach` deep. */
function drawBlockNames(
  parent: Layer,
  { window, pitch, point, outward }: Projection,
  blocks: Block[],
  reach: number,
  { ink, font }: Pen,
): void {
  if (!blocks[0].name) return;
  const layer = addLayer(parent, 'blocks').attr('font-size', LABEL.size).attr('font-weight', 600);
  let lines = '';
  for (const { slots, name = '' } of blocks) {
    const [from, to] = inside([clamp(slots[0], ...window), clamp(slots[1], ...window)]);
    if (from >= to) continue;
    lines += `M${xy(point(from, reach + 7))}L${xy(point(to, reach + 7))}`;
    // Bold runs a tenth wider than is measured.
    const text = shortened(name, font, ((to - from) * pitch + 4) / (1.1 * LABEL.size));
    // A name that has no room is left to the strip's key.
    if (text !== name && text.length < 4) continue;
    const middle = point((from + to) / 2, reach + BLOCK_NAME_ROOM - 6);
    addText(layer, text, middle, 'middle', outward(0) === 0 ? -90 : 0);
  }
  layer.append('path').attr('d', lines).attr('stroke', ink.muted);
}

export const heatmapMarginsMark: Mark = (layer, frame) => {
  const { scene, plan, projection, pen } = frame;
  if (!scene.heatmap) return;
  drawBlockNames(layer, projection, scene.heatmap.rowBlocks, plan.tree.width, pen);
  if (projection.window[1] > scene.placement.slots - 1e-6) drawColumnFoot(layer, frame);
};

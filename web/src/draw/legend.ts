import { clamp, type Rect, xy } from '../layout/projection.ts';
import { PAD } from './bands.ts';
import { captionOf } from './caption.ts';
import type { Ramp } from './colour-scale.ts';
import { FLOW_SIZE, Flow } from './flow.ts';
import { drawTies, TIE_NOTE } from './merge-marks.ts';
import { NEUTRAL_COLOUR } from './palette.ts';
import type { Scene } from './scene.ts';
import { addLayer, addText, type Layer, type Pen } from './svg.ts';
import { widest } from './text.ts';

/** What one set of colours stands for. */
interface Key {
  title: string;
  ramp?: Ramp;
  swatches: [name: string, colour: string][];
}

export interface LegendForm {
  /** One entry a line, for a legend that stands beside its figure. */
  stacked?: boolean;
  /** Default: both. */
  only?: 'keys' | 'notes';
}

const SWATCH = 15;

function keysOf({ heatmap, strips, options }: Scene): Key[] {
  if (options.legend === false) return [];
  const keys = [...(heatmap?.bars ?? []), ...strips].map(
    ({ name, key }): Key =>
      'categories' in key
        ? { title: name, swatches: key.categories }
        : { title: name, ramp: key, swatches: [] },
  );
  if (heatmap) {
    const { title, missing } = heatmap.cells;
    const swatches: Key['swatches'] = missing ? [['missing', NEUTRAL_COLOUR]] : [];
    keys.unshift({ title, ramp: heatmap.scale, swatches });
  }
  return keys.filter(({ ramp, swatches }) => ramp || swatches.length > 0);
}

/** The width that the keys take when stacked, or 0 if there are none. */
export function stackWidth(scene: Scene, font: string): number {
  const keys = keysOf(scene);
  const texts = keys.flatMap(({ title, ramp, swatches }) => [
    ...title.split(/(?<=^.{12,}) /),
    ...(ramp?.ticks ?? []).map(([, label]) => label),
    ...swatches.map(([name]) => name),
  ]);
  return keys.length && Math.ceil(clamp(widest(texts, font) * FLOW_SIZE + 32, 70, 170));
}

/** Explains the colours and marks of a scene, and returns the height that it took. */
export function drawLegend(
  parent: Layer,
  scene: Scene,
  width: number,
  { ink, font, live }: Pen,
  { stacked, only }: LegendForm = {},
): number {
  const layer = addLayer(parent, 'legend').attr('font-size', FLOW_SIZE).attr('fill', ink.muted);
  const flow = new Flow(layer, stacked ? [4, width - 8] : [PAD, width - PAD], font);
  for (const { title, ramp, swatches } of only === 'notes' ? [] : keysOf(scene)) {
    // Keys share a line if they fit it whole.
    const entries = [title, ...swatches.map(([name]) => name)];
    const length = entries.reduce((sum, text) => sum + flow.widthOf(text) + 25, ramp ? 240 : 0);
    flow.newLine(stacked ? 10 : 2, stacked ? Infinity : length);
    flow.write(title, 0, 8, layer.append('g').attr('fill', ink.text));
    if (ramp) (stacked ? drawUprightRamp : drawLevelRamp)(flow, ramp);
    for (const [name, colour] of swatches) {
      if (stacked) flow.newLine(-2);
      const [x, y] = flow.write(name, SWATCH);
      fill(layer, { x, y: y - 5, width: 10, height: 10 }, colour);
    }
    if (!stacked) flow.take(0, 10);
  }
  if (only === 'keys') return flow.height;

  let notes = 0;
  const note = (text: string, indent = 0) => {
    flow.newLine(
      stacked ? 10 : 0,
      stacked || notes++ === 0 ? Infinity : flow.widthOf(text) + indent,
    );
    return flow.write(text, indent, 18);
  };
  for (const sentence of captionOf(scene, live)) note(sentence);
  const { tieMarks, legend } = scene.options;
  if (scene.placement.tree.ties.length && tieMarks !== false && legend !== false) {
    const [x, y] = note(TIE_NOTE, SWATCH);
    drawTies(layer, [[x + 5, y]], ink);
  }
  return flow.height;
}

function fill(layer: Layer, { x, y, width, height }: Rect, colour: string): void {
  const [w, h] = xy([width, height]).split(',');
  layer
    .append('path')
    .attr('d', `M${xy([x, y])}h${w}v${h}h-${w}z`)
    .attr('fill', colour);
}

/** Each colour is painted over the last, so that no renderer shows seams between them. */
function drawColours(flow: Flow, { colours }: Ramp, rest: (share: number) => Rect): void {
  const layer = addLayer(flow.layer, 'key');
  for (const [i, colour] of colours.entries()) fill(layer, rest(1 - i / colours.length), colour);
}

/** Those that keep a share of the way clear between them. */
function ticksApart(ticks: Ramp['ticks'], clear: number): Ramp['ticks'] {
  const kept: Ramp['ticks'] = [];
  for (const tick of ticks) {
    if (kept.every(([share]) => Math.abs(share - tick[0]) >= clear)) kept.push(tick);
  }
  return kept;
}

function drawUprightRamp(flow: Flow, ramp: Ramp): void {
  const length = ramp.ticks.length > 2 ? 96 : 44;
  flow.newLine();
  const [x, y] = flow.take(12, 0, length + 20);
  drawColours(flow, ramp, (share) => ({ x, y, width: 12, height: share * length }));
  for (const [share, label] of ticksApart(ramp.ticks, 13 / length)) {
    addText(flow.layer, label, [x + 17, y + (1 - share) * length]);
  }
}

function drawLevelRamp(flow: Flow, ramp: Ramp): void {
  const [[, low], [, high], ...within] = ramp.ticks;
  const length = within.length ? 120 : 60;
  const before = flow.widthOf(low) + 3;
  const [start, y] = flow.take(
    before + length + 4 + flow.widthOf(high),
    10,
    within.length ? 26 : 16,
  );
  const end = start + before + length;
  addText(flow.layer, low, [start, y]);
  drawColours(flow, ramp, (share) => ({
    x: end - share * length,
    y: y - 5,
    width: share * length,
    height: 10,
  }));
  addText(flow.layer, high, [end + 4, y]);
  const labels = within.map(([, label]) => label);
  for (const [share, label] of ticksApart(within, (widest(labels, flow.font) * 9 + 4) / length)) {
    addText(flow.layer, label, [end - (1 - share) * length, y + 12], 'middle').attr('font-size', 9);
  }
}

import type { Point } from '../layout/projection.ts';
import { PAD } from './bands.ts';
import { captionOf } from './caption.ts';
import type { Cells } from './cells.ts';
import { drawGrid } from './grid.ts';
import { drawTies, TIE_NOTE } from './merge-marks.ts';
import { NEUTRAL_COLOUR } from './palette.ts';
import type { Scene } from './scene.ts';
import { addLayer, addText, type Layer, type Pen } from './svg.ts';
import { formatNumber, measure, wrap } from './text.ts';

const FONT_SIZE = 12;
const LINE = 20;
const KEY_WIDTH = 110;

/** Lays entries out like words, in lines of a given width. */
class Flow {
  private x = PAD;
  private lines = 0;
  readonly layer: Layer;
  private readonly width: number;
  private readonly font: string;

  constructor(layer: Layer, width: number, font: string) {
    this.layer = layer;
    this.width = width - PAD;
    this.font = font;
  }

  get height(): number {
    return this.lines && this.lines * LINE + 8;
  }

  newLine(): void {
    this.x = PAD;
    this.lines++;
  }

  /** Takes the room for an entry and returns its left middle. */
  take(width: number): Point {
    if (this.x > PAD && this.x + width > this.width) this.newLine();
    this.x += width;
    return [this.x - width, (this.lines - 0.5) * LINE + 2];
  }

  /** Writes a text after `indent` pixels left free for a symbol, and returns the symbol's place. */
  write(text: string, indent = 0, gap = 12): Point {
    const lines = wrap(text, this.font, (this.width - PAD - indent) / FONT_SIZE);
    const places = lines.map((line) => {
      const [x, y] = this.take(indent + measure(line, this.font) * FONT_SIZE);
      addText(this.layer, line, [x + indent, y]);
      this.x += gap;
      return [x, y] as Point;
    });
    return places[0];
  }

  heading(text: string): void {
    this.newLine();
    this.write(`${text}:`, 0, 8);
  }

  swatch(text: string, colour: string): void {
    const [x, y] = this.write(text, 15);
    this.layer
      .append('path')
      .attr('d', `M${x},${y - 5}h10v10h-10z`)
      .attr('fill', colour);
  }
}

/** Explains the colours and marks of a scene, and returns the height that it took. */
export function drawLegend(parent: Layer, scene: Scene, width: number, pen: Pen): number {
  const { heatmap, strips, options } = scene;
  const layer = addLayer(parent, 'legend').attr('font-size', FONT_SIZE).attr('fill', pen.ink.muted);
  const flow = new Flow(layer, width, pen.font);
  const keyed = options.legend !== false;
  if (heatmap && keyed) drawKey(flow, heatmap.cells);
  for (const { name, key } of keyed ? strips : []) {
    if ('categories' in key) {
      if (key.categories.length) flow.heading(name);
      for (const [category, colour] of key.categories) flow.swatch(category, colour);
    } else drawKey(flow, { ...key, title: name });
  }
  const note = (text: string, indent?: number) => {
    flow.newLine();
    return flow.write(text, indent);
  };
  for (const sentence of captionOf(scene, pen.live)) note(sentence);
  if (keyed && scene.placement.tree.ties.length && options.tieMarks !== false) {
    const [x, y] = note(TIE_NOTE, 15);
    drawTies(layer, [[x + 5, y]], pen.ink);
  }
  return flow.height;
}

function drawKey(
  flow: Flow,
  { title, domain, colours, clipped, missing }: Omit<Cells, 'columns' | 'value'>,
): void {
  flow.heading(title);
  flow.write((clipped ? '≤ ' : '') + formatNumber(domain[0], 3), 0, 4);
  const [x, y] = flow.take(KEY_WIDTH + 5);
  const cells = Uint8Array.from(colours, (_, level) => level + 1);
  const rect = { x, y: y - 5, width: KEY_WIDTH, height: 10 };
  drawGrid(
    addLayer(flow.layer, 'key'),
    { columns: cells.length, rows: 1, cells, colours },
    rect,
    false,
  );
  flow.write((clipped ? '≥ ' : '') + formatNumber(domain[1], 3));
  if (missing) flow.swatch('missing', NEUTRAL_COLOUR);
}

import { rgb } from 'd3-color';
import { type Rect, type Span, xy } from '../layout/projection.ts';
import { type Layer, Paths } from './svg.ts';

/** Equal cells, row by row. Each holds an index into `colours` plus one, or 0 if it is empty. */
export interface Grid {
  columns: number;
  rows: number;
  cells: Uint8Array;
  colours: string[];
}

/** Cells that lie where their spans say, in pixels. What is between them stays empty. */
export interface Tiles extends Pick<Grid, 'cells' | 'colours'> {
  across: Span[];
  down: Span[];
}

const mostShapes = (live: boolean) => (live ? 4000 : 64_000);
/** Within every browser's limits for a canvas. */
const LONGEST_IMAGE = 4000;

/** Fills a rectangle with a grid: as shapes while those stay light, and as pixels beyond that. */
export function drawGrid(layer: Layer, grid: Grid, rect: Rect, live: boolean): void {
  if (grid.cells.length <= mostShapes(live)) drawShapes(layer, grid, rect);
  else drawImage(layer, grid, rect, live);
}

/** Likewise. An image has `density` dots to a pixel. */
export function drawTiles(layer: Layer, tiles: Tiles, live: boolean, density: number): void {
  const { across, down, cells, colours } = tiles;
  if (cells.length <= mostShapes(live)) {
    const paths = new Paths();
    const [xs, ys] = [across, down].map((spans) => spans.map((span) => xy(span).split(',')));
    cells.forEach((cell, i) => {
      const [left, right] = xs[i % xs.length];
      const [top, bottom] = ys[Math.floor(i / xs.length)];
      paths.add(colours[cell - 1], `M${left},${top}H${right}V${bottom}H${left}z`);
    });
    paths.draw(layer.append('g').attr('shape-rendering', 'crispEdges'), 'fill');
    return;
  }
  const [xs, ys] = [across, down].map((spans) => dotsOf(spans, density));
  const [columns, rows] = [xs.owners.length, ys.owners.length];
  const dots = new Uint8Array(columns * rows);
  ys.owners.forEach((row, y) => {
    if (row < 0) return;
    if (row === ys.owners[y - 1]) dots.copyWithin(y * columns, (y - 1) * columns, y * columns);
    else paintLine(dots.subarray(y * columns), xs.owners, cells.subarray(row * across.length));
  });
  const rect = { x: xs.start, y: ys.start, width: xs.length, height: ys.length };
  drawImage(layer, { columns, rows, cells: dots, colours }, rect, live);
}

function paintLine(dots: Uint8Array, owners: Int32Array, cells: Uint8Array): void {
  for (let x = 0; x < owners.length; x++) if (owners[x] >= 0) dots[x] = cells[owners[x]];
}

/** The span that each dot along one side of an image falls in, or -1. */
function dotsOf(
  spans: Span[],
  density: number,
): { start: number; length: number; owners: Int32Array } {
  const start = spans[0][0];
  const length = spans[spans.length - 1][1] - start;
  const count = Math.max(spans.length, Math.min(Math.ceil(length * density), LONGEST_IMAGE));
  const owners = new Int32Array(count).fill(-1);
  const dot = (pixel: number) => Math.round(((pixel - start) * count) / length);
  for (const [i, [from, to]] of spans.entries()) owners.fill(i, dot(from), dot(to));
  return { start, length, owners };
}

function drawImage(layer: Layer, grid: Grid, rect: Rect, live: boolean): void {
  const canvas = toCanvas(grid);
  const frame = layer.append<SVGElement>(live ? 'foreignObject' : 'image');
  for (const [name, value] of Object.entries(rect)) frame.attr(name, value);
  frame.attr('image-rendering', 'optimizeSpeed').style('image-rendering', 'pixelated');
  // On screen a canvas is quicker, and a Content-Security-Policy may refuse a data URL.
  if (live) frame.append(() => canvas);
  else frame.attr('preserveAspectRatio', 'none').attr('xlink:href', canvas.toDataURL());
}

function drawShapes(layer: Layer, { columns, rows, cells, colours }: Grid, rect: Rect): void {
  const paths = new Paths();
  cells.forEach((cell, i) => {
    if (cell) paths.add(colours[cell - 1], `M${i % columns},${Math.floor(i / columns)}h1v1h-1z`);
  });
  const scale = `scale(${rect.width / columns},${rect.height / rows})`;
  const group = layer.append('g').attr('transform', `translate(${xy([rect.x, rect.y])}) ${scale}`);
  paths.draw(group.attr('shape-rendering', 'crispEdges'), 'fill');
}

function toCanvas({ columns, rows, cells, colours }: Grid): HTMLCanvasElement {
  const channels = colours.map((colour) => rgb(colour)).flatMap(({ r, g, b }) => [r, g, b, 255]);
  const palette = new Uint32Array(Uint8Array.from([0, 0, 0, 0, ...channels]).buffer);
  const image = new ImageData(columns, rows);
  const pixels = new Uint32Array(image.data.buffer);
  for (let i = 0; i < cells.length; i++) pixels[i] = palette[cells[i]];
  const canvas = Object.assign(document.createElement('canvas'), { width: columns, height: rows });
  Object.assign(canvas.style, { display: 'block', width: '100%', height: '100%' });
  canvas.getContext('2d')?.putImageData(image, 0, 0);
  return canvas;
}

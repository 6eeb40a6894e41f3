import { rgb } from 'd3-color';
import { type Rect, xy } from '../layout/projection.ts';
import { type Layer, Paths } from './svg.ts';

/** Equal cells, row by row. Each holds an index into `colours` plus one, or 0 if it is empty. */
export interface Grid {
  columns: number;
  rows: number;
  cells: Uint8Array;
  colours: string[];
}

/** Fills a rectangle with a grid: as shapes while those stay light, and as pixels beyond that. */
export function drawGrid(layer: Layer, grid: Grid, rect: Rect, live: boolean): void {
  if (grid.cells.length <= (live ? 4000 : 64_000)) {
    drawShapes(layer, grid, rect);
    return;
  }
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

import type { Selection } from 'd3-selection';
import { type Point, xy } from '../layout/projection.ts';
import type { Ink } from './palette.ts';

/** The SVG group that a mark draws into. */
export type Layer = Selection<SVGGElement, unknown, null, undefined>;

/** How marks are drawn. */
export interface Pen {
  ink: Ink;
  /** A CSS font family. */
  font: string;
  /** On screen, as opposed to a figure that must stand alone. */
  live: boolean;
  /** Coarse and quick, for a frame that another will soon replace. */
  draft?: boolean;
  /** Black and white, so that shapes must do the work of colours. */
  monochrome?: boolean;
}

/** A group named after its mark. */
export function addLayer(parent: Layer, mark: string): Layer {
  return parent.append('g').attr('data-mark', mark);
}

/** Text centred vertically on a point, by `dy`, which every SVG renderer knows. */
export function addText(
  layer: Layer,
  text: string,
  [x, y]: Point,
  anchor: 'start' | 'middle' | 'end' = 'start',
  angle = 0,
): Selection<SVGTextElement, unknown, null, undefined> {
  const [left, top] = [x, y].map((pixel) => Math.round(pixel * 100) / 100);
  return layer
    .append('text')
    .attr('x', left)
    .attr('y', top)
    .attr('dy', '0.35em')
    .attr('text-anchor', anchor)
    .attr('transform', angle ? `rotate(${angle.toFixed(2)} ${left} ${top})` : null)
    .text(xmlSafe(text));
}

/** With a space for each character that XML cannot hold. */
export function xmlSafe(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
}

/** A circle as path data, or nothing for a point that lacks a coordinate. */
export function dot([x, y]: Point, r: number): string {
  if (Number.isNaN(x + y)) return '';
  return `M${xy([x - r, y])}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;
}

/** Keeps a layer's text legible over lines. */
export function halo(layer: Layer, ink: Ink): Layer {
  return layer
    .attr('stroke', ink.background)
    .attr('stroke-width', 3)
    .attr('stroke-linejoin', 'round')
    .attr('paint-order', 'stroke');
}

/** Gathers path data by colour, so that thousands of shapes make a few elements. */
export class Paths {
  private readonly byColour = new Map<string, string>();

  add(colour: string, path: string): void {
    this.byColour.set(colour, (this.byColour.get(colour) ?? '') + path);
  }

  draw(layer: Layer, ...paints: ('fill' | 'stroke')[]): void {
    for (const [colour, data] of this.byColour) {
      const path = layer.append('path').attr('d', data);
      for (const paint of paints) path.attr(paint, colour);
    }
  }
}

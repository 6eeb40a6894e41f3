import type { Point } from '../layout/projection.ts';
import { addText, type Layer } from './svg.ts';
import { measure, wrap } from './text.ts';

export const FLOW_SIZE = 11;
const LINE = 16;

/** Lays entries out like words, in lines between two margins. */
export class Flow {
  readonly layer: Layer;
  readonly font: string;
  readonly #left: number;
  readonly #right: number;
  #x: number;
  #y = 0;
  /** The lowest pixel that anything has taken. */
  #bottom = 0;

  constructor(layer: Layer, [left, right]: [number, number], font: string) {
    this.layer = layer;
    this.font = font;
    [this.#left, this.#right, this.#x] = [left, right, left];
  }

  get height(): number {
    return this.#bottom && this.#bottom + 6;
  }

  /** Ends the line, if it holds anything or, given a `width`, if that would not fit in it. */
  newLine(space = 0, width = Infinity): void {
    if (this.#x === this.#left || this.#x + width <= this.#right) return;
    [this.#x, this.#y] = [this.#left, this.#bottom + space];
  }

  /** Takes the room for an entry, and returns the left middle of its first line. */
  take(width: number, gap = 0, height = LINE): Point {
    this.newLine(0, width);
    const x = this.#x;
    this.#x += width + gap;
    this.#bottom = Math.max(this.#bottom, this.#y + height);
    return [x, this.#y + LINE / 2];
  }

  widthOf(text: string): number {
    return measure(text, this.font) * FLOW_SIZE;
  }

  /** Writes a text after `indent` pixels left free for a symbol, and returns the symbol's place. */
  write(text: string, indent = 0, gap = 10, layer = this.layer): Point {
    const ems = (this.#right - this.#left - indent) / FLOW_SIZE;
    const places = wrap(text, this.font, ems).map((line, i) => {
      if (i > 0) this.newLine(-3);
      const [x, y] = this.take(indent + this.widthOf(line), gap);
      addText(layer, line, [x + indent, y]);
      return [x, y] as Point;
    });
    return places[0];
  }
}

import { select } from 'd3-selection';
import type { Layer } from '../draw/svg.ts';
import type { Point } from '../layout/projection.ts';

export const PLOT_HEIGHT = 220;

/** What a drawing tells of itself. */
export interface Drawing {
  width: number;
  height: number;
}

/** An element that holds one drawing, made again whenever its subject or its width changes. */
export class Canvas<Drawn extends Drawing> {
  readonly element = document.createElement('div');
  drawn?: Drawn;
  readonly #svg = select(this.element).classed('canvas', true).append('svg');
  readonly #observer = new ResizeObserver(() => this.#paint());
  #draw?: (layer: Layer, width: number) => Drawn;
  #subject: unknown[] = [];
  #width?: number;

  constructor() {
    this.#observer.observe(this.element);
  }

  show(subject: unknown[], draw: (layer: Layer, width: number) => Drawn): void {
    if (subject.every((part, i) => part === this.#subject[i])) return;
    this.#subject = subject;
    this.#draw = draw;
    this.#width = undefined;
    this.#paint();
  }

  /** Where a pointer is in the drawing. */
  locate({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = (this.#svg.node() as SVGSVGElement).getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  destroy(): void {
    this.#observer.disconnect();
  }

  #paint(): void {
    const width = this.element.clientWidth;
    if (!this.#draw || width === 0 || width === this.#width) return;
    this.#width = width;
    this.#svg.selectChildren().remove();
    this.drawn = this.#draw(this.#svg.append('g'), width);
    const size = [this.drawn.width, this.drawn.height];
    this.#svg
      .attr('width', size[0])
      .attr('height', size[1])
      .attr('viewBox', `0 0 ${size.join(' ')}`);
  }
}

import { html, nothing, render } from 'lit';
import { clamp, type Point } from '../layout/projection.ts';
import { addBox, setPixels } from './dom.ts';

const GAP = 14;

/** A few lines of text beside a point of its parent, kept within that parent. */
export class Tooltip {
  readonly element: HTMLElement;
  readonly #parent: HTMLElement;

  constructor(parent: HTMLElement) {
    this.#parent = parent;
    this.element = Object.assign(addBox(parent, 'tooltip', 'tooltip'), {
      role: 'tooltip',
      hidden: true,
    });
  }

  /** Stands on the side of the point that `lean` indicates, where there is room. */
  show(lines: string[], [x, y]: Point, lean: Point, hint?: string): void {
    const { element } = this;
    const footer = hint ? html`<div class="hint">${hint}</div>` : nothing;
    render(html`${lines.map((line) => html`<div>${line}</div>`)}${footer}`, element);
    element.hidden = false;
    const beside = (at: number, side: number, size: number, room: number) => {
      const [before, after] = [at - GAP - size, at + GAP];
      const goesBefore = after + size > room || (side < -0.01 && before >= 0);
      return clamp(goesBefore ? before : after, 0, room - size);
    };
    setPixels(element, {
      left: beside(x, lean[0], element.offsetWidth, this.#parent.clientWidth),
      top: beside(y, lean[1], element.offsetHeight, this.#parent.clientHeight),
    });
  }

  hide(): void {
    this.element.hidden = true;
  }
}

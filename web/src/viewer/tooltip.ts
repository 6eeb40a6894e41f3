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

  show(lines: string[], [x, y]: Point, hint?: string): void {
    const { element } = this;
    const footer = hint ? html`<div class="hint">${hint}</div>` : nothing;
    render(html`${lines.map((line) => html`<div>${line}</div>`)}${footer}`, element);
    element.hidden = false;
    const beside = (at: number, size: number, room: number) =>
      clamp(at + GAP + size < room ? at + GAP : at - GAP - size, 0, room - size);
    setPixels(element, {
      left: beside(x, element.offsetWidth, this.#parent.clientWidth),
      top: beside(y, element.offsetHeight, this.#parent.clientHeight),
    });
  }

  hide(): void {
    this.element.hidden = true;
  }
}

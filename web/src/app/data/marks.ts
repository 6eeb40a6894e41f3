import { html, render } from 'lit';

const LINE_END = /\r\n?|\n/;

/** Highlights places in a text box without taking the caret. It lies behind the box. */
export class Marks {
  readonly element = Object.assign(document.createElement('div'), {
    className: 'data-marks',
    ariaHidden: 'true',
  });
  readonly #area: HTMLTextAreaElement;

  constructor(area: HTMLTextAreaElement) {
    this.#area = area;
    area.addEventListener('scroll', () => this.#followScroll());
    area.addEventListener('input', () => this.show('', [], false), { capture: true });
  }

  /** Marks stretches of the text that the box shows, and can bring the first into view. */
  show(text: string, spans: [number, number][], reveal: boolean): void {
    // The text is generated content, so that it is not found or read out twice.
    const rows = spans.map(([start, end]) => {
      const lines = text.slice(0, start).split(LINE_END);
      return html`<div style="translate: 0 calc(${lines.length - 1} * var(--line))" data-text=${lines.at(-1) ?? ''}><mark data-text=${text.slice(start, end) || ' '}></mark></div>`;
    });
    render(rows, this.element);
    const first = this.element.querySelector('mark');
    if (first && reveal) {
      const [mark, origin] = [first, this.element].map((each) => each.getBoundingClientRect());
      const { clientWidth, clientHeight } = this.#area;
      const left = mark.left - origin.left + Math.min(mark.width, clientWidth / 2);
      this.#area.scrollTo(left - clientWidth * 0.8, mark.top - origin.top - clientHeight / 2);
    }
    this.#followScroll();
  }

  #followScroll(): void {
    this.element.style.translate = `${-this.#area.scrollLeft}px ${-this.#area.scrollTop}px`;
  }
}

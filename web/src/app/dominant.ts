import { html, nothing, render } from 'lit';
import { type DominantColumn, dominantColumn } from '../engine/analysis.ts';
import { Task } from '../evidence/task.ts';
import type { Analysis } from '../export/analysis.ts';

/** Says when one column all but decides the distances, and offers to scale the columns. */
export class DominantNotice {
  readonly #host: HTMLElement;
  readonly #scale: () => void;
  readonly #task = new Task<DominantColumn | undefined>(() => this.#render());
  #names?: string[];

  constructor(host: HTMLElement, scale: () => void) {
    this.#host = host;
    this.#scale = scale;
  }

  update(analysis: Analysis | undefined): void {
    if (analysis?.data.kind === 'observations') {
      const { data, method } = analysis;
      this.#names = data.columns;
      this.#task.follow([data, JSON.stringify(method)], (control) =>
        dominantColumn(data, { ...method, ...control }),
      );
    } else this.#task.reset();
    this.#render();
  }

  #render(): void {
    const found = this.#task.result;
    const name = found && this.#names?.[found.column];
    const advice =
      found &&
      html`<p class="advice">
        <span>${name ? `“${name}”` : `Column ${found.column + 1}`} holds ${Math.floor(100 * found.share)}% of the variance, so it dominates the distances.</span>
        <button @click=${this.#scale}>Scale the columns</button>
      </p>`;
    render(advice ?? nothing, this.#host);
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { type DominantColumn, dominantColumn } from '../engine/analysis.ts';
import { Job } from '../state/job.ts';
import type { Result } from '../state/pipeline.ts';
import type { Store } from '../state/store.ts';

/** Says when one column all but decides the distances, and offers to scale the columns. */
export class DominantNotice {
  readonly #store: Store;
  readonly #job: Job<DominantColumn | undefined>;

  constructor(store: Store, changed: () => void) {
    this.#store = store;
    this.#job = new Job(changed);
  }

  template(result: Result | undefined): TemplateResult | typeof nothing {
    const { data, method } = result ?? {};
    if (data?.kind !== 'observations') {
      this.#job.reset();
      return nothing;
    }
    const found = this.#job.follow([data, method], (control) =>
      dominantColumn(data, { ...method, ...control }),
    );
    if (!found) return nothing;
    const name = data.columns?.[found.column];
    return html`<p class="advice">
      <span>${name ? `“${name}”` : `Column ${found.column + 1}`} holds ${Math.floor(100 * found.share)}% of the variance, so it dominates the distances.</span>
      <button @click=${() => this.#store.patch({ method: { scale: 'zscore' } })}>Scale the columns</button>
    </p>`;
  }
}

import { html, nothing, render, type TemplateResult } from 'lit';
import { type Correlation, copheneticCorrelation } from '../engine/analysis.ts';
import { supportApplies } from '../model/applicable.ts';
import { Job } from '../state/job.ts';
import type { Result } from '../state/pipeline.ts';
import type { Store } from '../state/store.ts';
import { groupCount } from '../tree/cut.ts';
import { ProfileSection } from './profile.ts';
import { scoreOf } from './score.ts';
import { SilhouetteSection } from './silhouettes.ts';
import { identity } from './subject.ts';
import { measureWidths } from './widths.ts';

/** What speaks for and against a tree and its cut. All of it is measured after the figure is up. */
export class EvidencePanel {
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #fit = new Job<Correlation>(() => this.#render());
  readonly #silhouettes = new SilhouetteSection(() => this.#render());
  readonly #profile: ProfileSection;
  #state?: Result;
  #k?: number;

  constructor(host: HTMLElement, store: Store) {
    this.#host = host;
    this.#store = store;
    this.#profile = new ProfileSection(
      () => this.#render(),
      (cut) => store.patch({ figure: { cut } }),
    );
  }

  update(state: Result): void {
    this.#state = state;
    const { data, method, figure, tree, groups } = state;
    this.#fit.follow(identity(state), (control) =>
      copheneticCorrelation(data, tree, { ...method, ...control }),
    );
    this.#profile.follow(state);

    this.#k = groups && groupCount(tree, groups);
    const { job } = this.#silhouettes;
    if (groups && figure.cut && this.#k !== 1) {
      // The order numbers the groups. After an inversion, a height and a k can part them differently.
      const inputs = [...identity(state), tree.order, this.#k, 'k' in figure.cut];
      job.follow(inputs, (control) => measureWidths(state, groups, control));
    } else job.reset();
    this.#render();
  }

  destroy(): void {
    this.#state = undefined;
    this.#fit.reset();
    this.#profile.destroy();
    this.#silhouettes.destroy();
    render(nothing, this.#host);
  }

  #render(): void {
    const state = this.#state;
    if (!state) return;
    const busy = [this.#fit, this.#profile.job, this.#silhouettes.job].some((job) => job.pending);
    const meaning = Number.isNaN(this.#fit.result?.value)
      ? 'All the distances, or all the merge heights, are the same.'
      : 'How faithfully the tree shows the distances between rows. 1 is perfect.';
    render(
      html`<div class="evidence" role="group" aria-label="Evidence for the tree" aria-busy=${busy}>
        <div class="fit">
          <div>
            <p class="heading"><b>Cophenetic correlation</b> ${scoreOf(this.#fit)}</p>
            <p class="aside">${meaning}</p>
          </div>
          ${this.#supportButton(state)}
        </div>
        <div class="parts">
          ${this.#profile.template(state.tree, this.#k)} ${this.#silhouettes.template(state)}
        </div>
      </div>`,
      this.#host,
    );
  }

  #supportButton({ data, method }: Result): TemplateResult | typeof nothing {
    if (!supportApplies(data, method)) return nothing;
    const { support } = this.#store.state.figure;
    const { pending, progress, name } = this.#store.pipeline.support;
    return html`<p>
      ${pending ? html`<progress aria-label="Bootstrap" title=${name ?? ''} value=${progress}></progress>` : nothing}
      <button @click=${() => this.#store.patch({ figure: { support: !support } })}>
        ${pending ? 'Stop the bootstrap' : `${support ? 'Hide' : 'Show'} bootstrap support`}
      </button>
    </p>`;
  }
}

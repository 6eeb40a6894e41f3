import { html, nothing, render, type TemplateResult } from 'lit';
import { type Correlation, copheneticCorrelation } from '../engine/analysis.ts';
import { supportApplies } from '../model/applicable.ts';
import type { Cut } from '../model/tree.ts';
import { cut, cutWithin, groupCount } from '../tree/cut.ts';
import { ProfileSection } from './profile.ts';
import { scoreOf } from './score.ts';
import { SilhouetteSection } from './silhouettes.ts';
import { identity, type Subject } from './subject.ts';
import { Task } from './task.ts';
import { measureWidths } from './widths.ts';

export interface EvidenceState extends Subject {
  cut?: Cut;
  /** Whether the figure shows bootstrap support. */
  support?: boolean;
}

export interface EvidenceHandlers {
  cut(cut: Cut): void;
  /** Where it is given, the panel has a button that asks for bootstrap support. */
  support?(shown: boolean): void;
}

/** What speaks for and against a tree and its cut. All of it is measured after the figure is up. */
export class EvidencePanel {
  readonly #host: HTMLElement;
  readonly #handlers: EvidenceHandlers;
  readonly #fit = new Task<Correlation>(() => this.#render());
  readonly #silhouettes = new SilhouetteSection(() => this.#render());
  readonly #profile: ProfileSection;
  #state?: EvidenceState;
  #k?: number;

  constructor(host: HTMLElement, handlers: EvidenceHandlers) {
    this.#host = host;
    this.#handlers = handlers;
    this.#profile = new ProfileSection(
      () => this.#render(),
      (at) => handlers.cut(at),
    );
  }

  update(state: EvidenceState): void {
    this.#state = state;
    const { data, method, tree } = state;
    this.#fit.follow(identity(state), (control) =>
      copheneticCorrelation(data, tree, { ...method, ...control }),
    );
    this.#profile.follow(state);

    const groups = state.cut && cut(tree, cutWithin(tree, state.cut));
    this.#k = groups && groupCount(tree, groups);
    const { task } = this.#silhouettes;
    if (groups && this.#k !== 1) {
      // The order numbers the groups. After an inversion, a height and a k can part them differently.
      const inputs = [...identity(state), tree.order, this.#k, 'k' in (state.cut as Cut)];
      task.follow(inputs, (control) => measureWidths(state, groups, control));
    } else task.reset();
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
    const busy = [this.#fit, this.#profile.task, this.#silhouettes.task].some(
      (task) => task.pending,
    );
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

  #supportButton({ data, support }: EvidenceState): TemplateResult | typeof nothing {
    if (!this.#handlers.support || !supportApplies(data)) return nothing;
    return html`<button @click=${() => this.#handlers.support?.(!support)}>
      ${support ? 'Hide' : 'Show'} bootstrap support
    </button>`;
  }
}

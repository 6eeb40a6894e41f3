import { html, nothing, type TemplateResult } from 'lit';
import { THEMED_INK } from '../draw/palette.ts';
import { counted, formatNumber } from '../draw/text.ts';
import { type SilhouetteProfile, silhouetteProfile } from '../engine/analysis.ts';
import { clamp } from '../layout/projection.ts';
import type { Cut, Tree } from '../model/tree.ts';
import { Job } from '../state/job.ts';
import { Canvas, PLOT_HEIGHT } from './canvas.ts';
import { drawProfile, mergeHeightAt, type ProfilePlot } from './profile-plot.ts';
import { estimateNote, formatScore, waiting } from './score.ts';
import { identity, type Subject } from './subject.ts';

const MOST_GROUPS = 30;

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -5,
  PageUp: 5,
  Home: -MOST_GROUPS,
  End: MOST_GROUPS,
};

function describe(tree: Tree, { means }: SilhouetteProfile, k: number): string {
  const height = formatNumber(mergeHeightAt(tree, k));
  return `${counted(k, 'group')}: silhouette ${formatScore(means[k - 2])}, height ${height}`;
}

/** The plot against the number of groups, which is also a slider that sets the cut. */
export class ProfileSection {
  readonly job: Job<SilhouetteProfile>;
  readonly #canvas = new Canvas<ProfilePlot>();
  readonly #changed: () => void;
  readonly #cut: (cut: Cut) => void;
  #pointed?: number;

  constructor(changed: () => void, cut: (cut: Cut) => void) {
    this.job = new Job(changed);
    this.#changed = changed;
    this.#cut = cut;
  }

  follow(subject: Subject): void {
    const { data, method, tree } = subject;
    this.job.follow(identity(subject), (control) =>
      silhouetteProfile(data, tree, { ...method, ...control, maxK: MOST_GROUPS }),
    );
  }

  destroy(): void {
    this.job.reset();
    this.#canvas.destroy();
  }

  template(tree: Tree, k?: number): TemplateResult {
    const profile = this.job.result;
    const body = !profile
      ? waiting(this.job)
      : profile.means.length === 0
        ? html`<p class="aside">Two rows leave no choice of groups.</p>`
        : this.#slider(tree, profile, k);
    return html`<div class="part">
      <p class="heading"><b>Number of groups</b> ${estimateNote(profile)}</p>
      ${body}
    </div>`;
  }

  #slider(tree: Tree, profile: SilhouetteProfile, k?: number): TemplateResult {
    const { means, bestK } = profile;
    const lastK = means.length + 1;
    const plotted = (count?: number): count is number => !!count && count >= 2 && count <= lastK;
    const now = clamp(k ?? bestK ?? 2, 2, lastK);
    const told = plotted(this.#pointed) ? this.#pointed : k;
    this.#canvas.show([profile, k], (layer, width) =>
      drawProfile(layer, { width, height: PLOT_HEIGHT }, tree, profile, THEMED_INK, k),
    );

    const groupsAt = (event: MouseEvent) =>
      this.#canvas.drawn?.groupsAt(this.#canvas.locate(event)) ?? now;
    const point = (count?: number): void => {
      this.#pointed = count;
      this.#changed();
    };
    const press = (event: KeyboardEvent): void => {
      if (!(event.key in STEPS)) return;
      event.preventDefault();
      this.#pointed = undefined;
      // With no cut yet, an arrow takes the value that the slider announces.
      const step = !plotted(k) && event.key.startsWith('Arrow') ? 0 : STEPS[event.key];
      this.#cut({ k: clamp(now + step, 2, lastK) });
    };
    const best = bestK
      ? `Best of 2 to ${lastK} groups: ${bestK}.`
      : `No cut into 2 to ${lastK} groups has a mean silhouette above 0.`;
    return html`
      <div class="slider" role="slider" tabindex="0" aria-label="Cut by silhouette"
        aria-valuemin="2" aria-valuemax=${lastK} aria-valuenow=${now}
        aria-valuetext=${describe(tree, profile, now) + (now === bestK ? ', the best' : '')}
        @click=${(event: MouseEvent) => this.#cut({ k: groupsAt(event) })} @keydown=${press}
        @pointermove=${(event: MouseEvent) => point(groupsAt(event))} @pointerleave=${() => point()}
      >${this.#canvas.element}</div>
      <p class="aside readout">${plotted(told) ? `${describe(tree, profile, told)}.` : 'Click the plot to cut the tree.'}</p>
      <p>${best}
        ${bestK && bestK !== k ? html`<button @click=${() => this.#cut({ k: bestK })}>Cut into ${bestK}</button>` : nothing}
      </p>`;
  }
}

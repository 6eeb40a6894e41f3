import { html, nothing, render, type TemplateResult } from 'lit';
import { THEMED_INK } from '../draw/palette.ts';
import type { Picture } from '../draw/sheet.ts';
import { Canvas } from '../evidence/canvas.ts';
import { numberField } from '../form/fields.ts';
import type { CompareSettings } from '../model/analysis.ts';
import type { Dataset } from '../model/dataset.ts';
import { isExactComplete, type Method } from '../model/method.ts';
import type { Store } from '../state/store.ts';
import { groupCount } from '../tree/cut.ts';
import { Comparison } from './comparison.ts';
import { sideControls } from './controls.ts';
import { tanglegramPicture } from './picture.ts';
import { report } from './report.ts';
import { describeTanglegram, drawTanglegram, type Half, type Tanglegram } from './tanglegram.ts';

const EXACT: Method = { linkage: 'complete', algorithm: 'auto' };
const CLINK: Method = { linkage: 'complete', algorithm: 'clink' };
const SINGLE: Method = { linkage: 'single', algorithm: 'auto' };
const DEFAULT_GROUPS = 3;

/** The same data under two settings: a tanglegram, and how far the trees and their cuts agree. */
export class CompareView {
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #comparison = new Comparison(() => this.update());
  readonly #canvas = new Canvas<Tanglegram>();

  constructor(host: HTMLElement, store: Store) {
    this.#host = host;
    this.#store = store;
  }

  update(): void {
    const { analysis, data, result } = this.#store.state;
    if (!data) return;
    const { method, compare } = analysis;
    const comparison = this.#comparison;
    const [left, right] = comparison.sides;
    left.follow(this.#store, data, { ...method, ...compare.left });
    right.follow(this.#store, data, {
      ...method,
      ...(isExactComplete(method) ? SINGLE : EXACT),
      ...compare.right,
    });
    const shown = result?.groups && groupCount(result.tree, result.groups);
    const k = Math.min(compare.k ?? shown ?? DEFAULT_GROUPS, data.n);
    comparison.follow(data, k);
    const halves = comparison.halves();
    const busy = comparison.jobs.some((job) => job.pending);
    render(
      html`<div class="evidence compare" role="group" aria-label="Two trees compared" aria-busy=${busy}>
        ${this.#controls(data, compare, k)}
        ${halves ? report(comparison, data, k, this.#tanglegram(halves)) : this.#waiting()}
      </div>`,
      this.#host,
    );
  }

  /** For export, once both trees are there. */
  picture(): Picture | undefined {
    const halves = this.#comparison.halves();
    return halves && tanglegramPicture(halves);
  }

  destroy(): void {
    for (const job of this.#comparison.jobs)
      if (job !== this.#store.pipeline.clustering) job.reset();
    this.#canvas.destroy();
    render(nothing, this.#host);
  }

  #controls(data: Dataset, compare: CompareSettings, k: number): TemplateResult {
    const { sides } = this.#comparison;
    const patch = (changes: CompareSettings) => this.#store.patch({ compare: changes });
    const preset = (label: string, other: Method): TemplateResult => {
      const choose = () =>
        patch({ left: { ...compare.left, ...EXACT }, right: { ...compare.left, ...other } });
      return html`<button @click=${choose}>${label}</button>`;
    };
    const controls = (name: string, key: 'left' | 'right', method: Method) =>
      sideControls(name, method, data, (changes) =>
        patch({ [key]: { ...compare[key], ...changes } }),
      );
    const hasClink = sides.some((side) => side.method.algorithm === 'clink');
    return html`
      <div class="setting">
        ${preset('Exact against CLINK', CLINK)} ${preset('Complete against single', SINGLE)}
        ${numberField('Groups in each', { value: k, min: 1, max: data.n, step: 1, change: (to) => to && patch({ k: to }) })}
      </div>
      <div class="halves">${controls('Left', 'left', sides[0].method)} ${controls('Right', 'right', sides[1].method)}</div>
      ${hasClink ? html`<p class="aside">CLINK adds one row at a time and never revises a merge, so its tree depends on row order and is seldom the exact one.</p>` : nothing}`;
  }

  /** Progress, or the reason why no picture is coming. */
  #waiting(): TemplateResult {
    const { sides, jobs } = this.#comparison;
    const failed = jobs.find((job) => job.error);
    if (failed) {
      const whose = ['Left tree: ', 'Right tree: '][
        sides.findIndex((side) => side.tree === failed)
      ];
      return html`<p role="alert">${whose}${failed.error?.message}</p>`;
    }
    const running = jobs.some((job) => job.pending);
    const toggle = (): void => {
      for (const job of jobs) if (!job.result) job[running ? 'cancel' : 'restart']();
    };
    const [left, right] = sides.map(({ tree }) => (tree.result ? 1 : tree.progress));
    return html`<p class="setting clustering">
      ${running ? html`<progress aria-label="Clustering" value=${Math.min(left, right)}></progress>` : 'Cancelled.'}
      <button @click=${toggle}>${running ? 'Cancel' : 'Start again'}</button>
    </p>`;
  }

  #tanglegram(halves: Half[]): TemplateResult {
    const canvas = this.#canvas;
    canvas.show([halves[0].groups], (layer, width) =>
      drawTanglegram(layer, { width }, halves, {
        ink: THEMED_INK,
        font: getComputedStyle(this.#host).fontFamily,
        live: true,
      }),
    );
    const point = (event: MouseEvent) => canvas.drawn?.point(canvas.locate(event));
    return html`<div class="tanglegram" role="img" tabindex="0" aria-label=${describeTanglegram(halves)}
      @pointermove=${point} @click=${point} @mouseleave=${() => canvas.drawn?.point()}>${canvas.element}</div>`;
  }
}

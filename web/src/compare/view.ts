import { html, nothing, render, type TemplateResult } from 'lit';
import { THEMED_INK } from '../draw/palette.ts';
import { Canvas } from '../evidence/canvas.ts';
import type { Dataset } from '../model/dataset.ts';
import { isExactComplete, type Method } from '../model/method.ts';
import type { Cut } from '../model/tree.ts';
import { cut, groupCount } from '../tree/cut.ts';
import { Comparison } from './comparison.ts';
import { numberField, sideControls } from './controls.ts';
import { drawPicture } from './picture.ts';
import { report } from './report.ts';
import type { Known, Side } from './side.ts';
import { describeTanglegram, drawTanglegram, type Half, type Tanglegram } from './tanglegram.ts';

/** The left side starts from this method, and both sides from this cut's number of groups. */
export interface CompareState extends Known {
  cut?: Cut;
}

const EXACT: Method = { linkage: 'complete', algorithm: 'auto' };
const CLINK: Method = { linkage: 'complete', algorithm: 'clink' };
const SINGLE: Method = { linkage: 'single', algorithm: 'auto' };
const DEFAULT_GROUPS = 3;

/** The same data under two settings: a tanglegram, and how far the trees and their cuts agree. */
export class CompareView {
  readonly #host: HTMLElement;
  readonly #comparison = new Comparison(() => this.#follow());
  readonly #canvas = new Canvas<Tanglegram>();
  #state?: CompareState;
  #chosenK = DEFAULT_GROUPS;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  update(state: CompareState): void {
    const isNew = (part: 'method' | 'cut') =>
      JSON.stringify(state[part]) !== JSON.stringify(this.#state?.[part]);
    const { method, tree, cut: at } = state;
    if (isNew('method')) {
      const [left, right] = this.#comparison.sides;
      left.chosen = method;
      right.chosen = { ...method, ...(isExactComplete(method) ? SINGLE : EXACT) };
    }
    if (at && isNew('cut')) {
      this.#chosenK = 'k' in at ? at.k : tree ? groupCount(tree, cut(tree, at)) : DEFAULT_GROUPS;
    }
    this.#state = state;
    this.#follow();
  }

  /** A fresh drawing that stands alone, once both trees are there. */
  drawPicture(): SVGSVGElement | undefined {
    const halves = this.#comparison.halves();
    return halves && drawPicture(halves);
  }

  destroy(): void {
    this.#state = undefined;
    for (const task of this.#comparison.tasks) task.reset();
    this.#canvas.destroy();
    render(nothing, this.#host);
  }

  #follow(): void {
    const state = this.#state;
    if (!state) return;
    const comparison = this.#comparison;
    const k = Math.min(this.#chosenK, state.data.n);
    comparison.follow(state, k);
    const halves = comparison.halves();
    const busy = comparison.tasks.some((task) => task.pending);
    render(
      html`<div class="evidence compare" role="group" aria-label="Two trees compared" aria-busy=${busy}>
        ${this.#controls(state.data, k)}
        ${halves ? report(comparison, state.data, k, this.#tanglegram(halves)) : this.#waiting()}
      </div>`,
      this.#host,
    );
  }

  #controls(data: Dataset, k: number): TemplateResult {
    const { sides } = this.#comparison;
    const [left, right] = sides;
    const preset = (label: string, other: Method): TemplateResult => {
      const choose = (): void => {
        left.chosen = { ...left.chosen, ...EXACT };
        right.chosen = { ...left.chosen, ...other };
        this.#follow();
      };
      return html`<button @click=${choose}>${label}</button>`;
    };
    const controls = (name: string, side: Side) =>
      sideControls(name, side, data, (changes) => {
        side.chosen = { ...side.chosen, ...changes };
        this.#follow();
      });
    const chooseK = (value: number): void => {
      this.#chosenK = value;
      this.#follow();
    };
    const hasClink = sides.some((side) => side.method.algorithm === 'clink');
    return html`
      <div class="setting">
        ${preset('Exact against CLINK', CLINK)} ${preset('Complete against single', SINGLE)}
        ${numberField('Groups in each', k, { min: 1, max: data.n, step: 1 }, chooseK)}
      </div>
      <div class="halves">${controls('Left', left)} ${controls('Right', right)}</div>
      ${hasClink ? html`<p class="aside">CLINK adds one row at a time and never revises a merge, so its tree depends on row order and is seldom the exact one.</p>` : nothing}`;
  }

  /** Progress, or the reason why no picture is coming. */
  #waiting(): TemplateResult {
    const { sides, tasks } = this.#comparison;
    const failed = tasks.find((task) => task.error);
    if (failed) {
      const whose = ['Left tree: ', 'Right tree: '][
        sides.findIndex((side) => side.tree === failed)
      ];
      return html`<p role="alert">${whose}${failed.error?.message}</p>`;
    }
    const running = tasks.some((task) => task.pending);
    const toggle = (): void => {
      for (const task of tasks) if (!task.result) task[running ? 'cancel' : 'reset']();
      this.#follow();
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
      drawTanglegram(layer, width, halves, {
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

import { select } from 'd3-selection';
import { html, nothing, render, type TemplateResult } from 'lit';
import { FONT } from '../draw/figure.ts';
import { LIGHT_INK, THEMED_INK } from '../draw/palette.ts';
import { counted } from '../draw/text.ts';
import { type Correlation, treeCorrelation } from '../engine/analysis.ts';
import { Canvas } from '../evidence/canvas.ts';
import { scoreOf } from '../evidence/score.ts';
import { Task } from '../evidence/task.ts';
import type { Placement } from '../layout/placement.ts';
import { type Dataset, labelOf } from '../model/dataset.ts';
import { linkageOf, type Method } from '../model/method.ts';
import type { Cut, Tree } from '../model/tree.ts';
import { cut, groupCount } from '../tree/cut.ts';
import { numberField, sideControls } from './controls.ts';
import { type Cuts, compareCuts } from './cuts.ts';
import { Side } from './side.ts';
import {
  drawTanglegram,
  type Half,
  MOST_LABELS,
  MOST_LINES,
  type Tanglegram,
} from './tanglegram.ts';
import { untangle } from './untangle.ts';

export interface CompareState {
  data: Dataset;
  /** The setting that the left side starts from. */
  method: Method;
  /** The tree of these data by that method, if it is at hand. */
  tree?: Tree;
  /** Gives the number of groups to start from. */
  cut?: Cut;
}

const EXACT: Method = { linkage: 'complete', algorithm: 'auto' };
const CLINK: Method = { linkage: 'complete', algorithm: 'clink' };
const SINGLE: Method = { linkage: 'single', algorithm: 'auto' };
const DEFAULT_GROUPS = 3;
const MOST_ROWS_NAMED = 12;
const PICTURE_WIDTH = 900;

/** The same data under two settings: a tanglegram, and how far the trees and their cuts agree. */
export class CompareView {
  readonly #host: HTMLElement;
  readonly #changed = (): void => this.#follow();
  readonly #sides = [new Side(this.#changed), new Side(this.#changed)];
  readonly #placements = new Task<Placement[]>(this.#changed);
  readonly #cuts = new Task<Cuts>(this.#changed);
  readonly #correlation = new Task<Correlation>(this.#changed);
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
      const isExact = linkageOf(method) === 'complete' && method.algorithm !== 'clink';
      this.#sides[0].chosen = method;
      this.#sides[1].chosen = { ...method, ...(isExact ? SINGLE : EXACT) };
    }
    if (at && isNew('cut')) {
      this.#chosenK = 'k' in at ? at.k : tree ? groupCount(tree, cut(tree, at)) : DEFAULT_GROUPS;
    }
    this.#state = state;
    this.#follow();
  }

  /** A fresh drawing that stands alone, once both trees are there. */
  drawPicture(): SVGSVGElement | undefined {
    const halves = this.#halves();
    if (!halves) return undefined;
    const svg = select(document.createElement('div')).append('svg').attr('font-family', FONT);
    const background = svg.append('rect').attr('fill', LIGHT_INK.background);
    const layer = svg.append('g');
    const { width, height } = drawTanglegram(layer, PICTURE_WIDTH, halves, {
      ink: LIGHT_INK,
      font: FONT,
    });
    background.attr('width', width).attr('height', height);
    svg
      .attr('width', width)
      .attr('height', height)
      .attr('viewBox', `0 0 ${width} ${height}`)
      .attr('role', 'img')
      .attr('aria-label', describe(halves));
    return svg.node() as SVGSVGElement;
  }

  destroy(): void {
    this.#state = undefined;
    for (const task of this.#tasks) task.reset();
    this.#canvas.destroy();
    render(nothing, this.#host);
  }

  get #tasks(): Task<unknown>[] {
    const ofSides = this.#sides.flatMap(({ tree, fit }) => [tree, fit]);
    return [...ofSides, this.#placements, this.#cuts, this.#correlation];
  }

  #follow(): void {
    const state = this.#state;
    if (!state) return;
    for (const side of this.#sides) side.follow(state.data, state);
    const [left, right] = this.#sides.map((side) => side.tree.result);
    const k = Math.min(this.#chosenK, state.data.n);
    if (left && right) {
      this.#placements.follow([left, right], ({ signal }) => untangle(left, right, signal));
      this.#cuts.follow([left, right, k], (control) => compareCuts(left, right, k, control));
      this.#correlation.follow([left, right], (control) => treeCorrelation(left, right, control));
    } else {
      for (const task of [this.#placements, this.#cuts, this.#correlation]) task.reset();
    }
    render(this.#template(state.data, k), this.#host);
  }

  #halves(): Half[] | undefined {
    const data = this.#state?.data;
    return (
      data &&
      this.#placements.result?.map((placement, side) => ({
        placement,
        groups: this.#cuts.result?.groups[side],
        title: this.#sides[side].title(data),
      }))
    );
  }

  #template(data: Dataset, k: number): TemplateResult {
    const [left, right] = this.#sides;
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
    const busy = this.#tasks.some((task) => task.pending);
    const hasClink = this.#sides.some((side) => side.method.algorithm === 'clink');
    return html`<div class="evidence compare" role="group" aria-label="Two trees compared" aria-busy=${busy}>
      <div class="setting">
        ${preset('Exact against CLINK', CLINK)} ${preset('Complete against single', SINGLE)}
        ${numberField('Groups in each', k, { min: 1, max: data.n, step: 1 }, chooseK)}
      </div>
      <div class="halves">${controls('Left', left)} ${controls('Right', right)}</div>
      ${hasClink ? html`<p class="aside">CLINK adds one row at a time and never revises a merge, so its tree depends on row order and is seldom the exact one.</p>` : nothing}
      ${left.tree.result && right.tree.result ? this.#comparison(data, k) : this.#clustering()}
    </div>`;
  }

  /** Progress, or the reason why a tree is not coming. */
  #clustering(): TemplateResult {
    const tasks = this.#sides.map((side) => side.tree);
    const failed = tasks.findIndex((task) => task.error);
    if (failed >= 0) {
      return html`<p role="alert">${failed ? 'Right' : 'Left'} tree: ${tasks[failed].error?.message}</p>`;
    }
    const running = tasks.some((task) => task.pending);
    const toggle = (): void => {
      for (const task of tasks) if (!task.result) task[running ? 'cancel' : 'reset']();
      this.#follow();
    };
    const done = Math.min(...tasks.map((task) => (task.result ? 1 : task.progress)));
    return html`<p class="setting clustering">
      ${running ? html`<progress aria-label="Clustering" value=${done}></progress>` : 'Cancelled.'}
      <button @click=${toggle}>${running ? 'Cancel' : 'Start again'}</button>
    </p>`;
  }

  #comparison(data: Dataset, k: number): TemplateResult {
    const [left, right] = this.#sides;
    const score = (name: string, task: Task<{ value: number }>, meaning: string) =>
      html`<div><p class="heading"><b>${name}</b> ${scoreOf(task)}</p><p class="aside">${meaning}</p></div>`;
    const moved = this.#cuts.result?.moved;
    return html`
      <div class="scores">
        ${score('Cophenetic correlation', this.#correlation, 'Between the two trees. 1 is the same shape.')}
        ${score(`Agreement of ${counted(k, 'group')}`, this.#cuts, 'Adjusted Rand index: 1 is the same, 0 is chance.')}
      </div>
      ${this.#tanglegram(data)}
      <div class="halves">
        ${[left, right].map((side) => html`<p>Cophenetic correlation with its distances ${scoreOf(side.fit)}</p>`)}
      </div>
      ${moved ? html`<p class="readout">${movedRows(data, moved)}</p>` : nothing}`;
  }

  #tanglegram({ n }: Dataset): TemplateResult | typeof nothing {
    const halves = this.#halves();
    if (!halves) return nothing;
    const pen = { ink: THEMED_INK, font: getComputedStyle(this.#host).fontFamily };
    const canvas = this.#canvas;
    canvas.show([this.#placements.result, this.#cuts.result], (layer, width) =>
      drawTanglegram(layer, width, halves, pen),
    );
    const point = (event: MouseEvent) => canvas.drawn?.point(canvas.locate(event));
    const lines =
      n > MOST_LINES ? `, and ${counted(MOST_LINES, 'row')} at even steps have lines` : '';
    return html`
      <div class="tanglegram" role="img" tabindex="0" aria-label=${describe(halves)}
        @pointermove=${point} @click=${point} @mouseleave=${() => canvas.drawn?.point()}>${canvas.element}</div>
      ${n > MOST_LABELS ? html`<p class="aside">With ${counted(n, 'row')}, labels are left out${lines}.</p>` : nothing}`;
  }
}

function describe([left, right]: Half[]): string {
  return `Tanglegram of ${counted(left.placement.tree.n, 'row')}. Left: ${left.title}. Right: ${right.title}.`;
}

function movedRows(data: Dataset, moved: Int32Array): string {
  if (moved.length === 0) return 'The two cuts give the same groups.';
  const names = Array.from(moved.subarray(0, MOST_ROWS_NAMED), (row) => labelOf(data, row));
  const more = moved.length - names.length;
  const rest = more > 0 ? ` and ${more.toLocaleString('en')} more` : '';
  return `${counted(moved.length, 'row')} ${moved.length > 1 ? 'change' : 'changes'} group: ${names.join(', ')}${rest}.`;
}

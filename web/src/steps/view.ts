import { html, nothing, render, type TemplateResult } from 'lit';
import { counted } from '../draw/text.ts';
import { download } from '../export/download.ts';
import { linkageField } from '../form/linkage-field.ts';
import { metricObstacle } from '../model/applicable.ts';
import type { Dataset } from '../model/dataset.ts';
import type { FigureSettings } from '../model/figure.ts';
import { type Method, metricOf } from '../model/method.ts';
import type { Store } from '../state/store.ts';
import { playerView } from './controls.ts';
import { sampled } from './edit.ts';
import { handout } from './handout.ts';
import { History } from './history.ts';
import { type Lesson, lessonOn } from './lesson.ts';
import { Panels } from './panels.ts';
import type { Editor } from './points.ts';
import { Practice } from './practice.ts';
import { MOST_ITEMS, type Step } from './step.ts';

const SAMPLE_SIZE = 15;
const PLAY_INTERVAL_MS = 2000;

export interface StepsOptions {
  /** Lets the reader choose the linkage, where the host has no control for that. */
  chooser?: boolean;
}

/** A step of a lesson. */
export interface Place {
  lesson: Lesson;
  index: number;
}

/** Takes a reader through the algorithm on a small dataset, one merge at a time. */
export class StepsView {
  readonly #root = document.createElement('div');
  readonly #panels = new Panels();
  readonly #store: Store;
  readonly #history: History;
  readonly #options: StepsOptions;
  #given?: Dataset;
  #sample?: Dataset;
  /** The given data before any edit. */
  #original?: Dataset;
  #method: Method = {};
  #figure: FigureSettings = {};
  #lesson?: Lesson;
  #practice?: Practice;
  #message = '';
  #index = 0;
  #requests = 0;
  #wordsWidth = 0;
  #playing?: ReturnType<typeof setInterval>;

  constructor(host: HTMLElement, store: Store, options: StepsOptions = {}) {
    this.#store = store;
    this.#history = new History(store);
    this.#options = options;
    this.#root.className = 'steps';
    host.append(this.#root);
  }

  get place(): Place | undefined {
    return this.#lesson && { lesson: this.#lesson, index: this.#index };
  }

  /** Without data the view is blank, but keeps its place for when the same data return. */
  update(data: Dataset | undefined, method: Method, figure: FigureSettings): void {
    this.#root.hidden = !data;
    if (!data) {
      this.#pause();
      return;
    }
    const { title, practice } = this.#figure;
    this.#figure = figure;
    if (data !== this.#given && !this.#history.isCurrent) {
      this.#original = data;
      this.#sample = undefined;
      this.#index = this.#wordsWidth = 0;
      this.#lesson = undefined;
    }
    if (data !== this.#given || method !== this.#method) {
      [this.#given, this.#method] = [data, method];
      this.#teach();
    } else if (figure.practice !== practice) this.#go(figure.practice ? 0 : this.#index);
    else if (figure.title !== title) this.#draw();
  }

  destroy(): void {
    this.#requests++;
    this.#pause();
    this.#panels.destroy();
    this.#root.remove();
  }

  /** A lesson, or the reason why there is none. Nothing if a later request has overtaken it. */
  async #lessonOn(data: Dataset): Promise<Lesson | string | undefined> {
    const request = ++this.#requests;
    this.#pause();
    const outcome =
      data.n > MOST_ITEMS
        ? `The step view takes up to ${MOST_ITEMS} items, so that its matrix can be read. These data have ${counted(data.n, 'item')}.`
        : await lessonOn(data, this.#method).catch((error: Error) => error.message);
    return request === this.#requests ? outcome : undefined;
  }

  async #teach(): Promise<void> {
    const ended = this.#index + 1 === this.#lesson?.data.n;
    const outcome = await this.#lessonOn((this.#sample ?? this.#given) as Dataset);
    if (typeof outcome === 'string') {
      [this.#lesson, this.#message] = [undefined, outcome];
      this.#draw();
    } else if (outcome) {
      this.#lesson = outcome;
      this.#show(Math.min(ended ? Infinity : this.#index, outcome.data.n - 1));
    }
  }

  /** An edit that the method cannot take is refused, and the data stay. */
  async #edit(data: Dataset, row: number, continues = false): Promise<void> {
    const outcome = await this.#lessonOn(data);
    if (typeof outcome === 'string') {
      this.#message = outcome;
      this.#draw();
    } else if (outcome) this.#history.record(data, row, continues);
  }

  #pause(): void {
    clearInterval(this.#playing);
    this.#playing = undefined;
  }

  #go(index: number): void {
    this.#pause();
    this.#show(index);
  }

  /** `praise` opens the step's sentence. */
  #show(index: number, praise = ''): void {
    const lesson = this.#lesson;
    if (!lesson || index < 0 || index >= lesson.data.n) return;
    const isLast = index === lesson.data.n - 1;
    if (isLast) this.#pause();
    const advanced = index === this.#index + 1;
    const exercise = this.#figure.practice && !isLast ? lesson.exercise?.(index) : undefined;
    this.#index = index;
    this.#practice =
      exercise && new Practice(exercise, lesson.names, (solved) => this.#answered(solved));
    this.#message = praise && praise + lesson.step(index).sentence;
    this.#draw(advanced);
  }

  #answered(solved?: boolean): void {
    this.#pause();
    if (solved) this.#show(this.#index + 1, 'Right. ');
    else this.#draw();
    const find = (selector: string) => this.#root.querySelector<HTMLElement>(selector);
    const open = find('td [aria-invalid=true]') ?? find('td input:not([aria-invalid])');
    (solved ? (find('td button') ?? find('[type=range]')) : open)?.focus();
  }

  #togglePlay({ data }: Lesson): void {
    if (this.#playing) this.#go(this.#index);
    else {
      this.#playing = setInterval(() => this.#show(this.#index + 1), PLAY_INTERVAL_MS);
      this.#show((this.#index + 1) % data.n);
    }
  }

  #draw(advanced = false): void {
    const lesson = this.#lesson;
    const step = lesson?.step(this.#index);
    const { title } = this.#figure;
    render(
      html`${title ? html`<p class="steps-heading" part="title">${title}</p>` : nothing}${this.#barView()}${this.#noticeView()}${lesson && step && this.#stepView(lesson, step)}`,
      this.#root,
    );
    this.#steadyWords();
    if (!lesson || !step) return;
    const editor: Editor = {
      edit: (data, row, continues) => this.#sample ?? this.#edit(data, row, continues),
      undo: (edits) => this.#history.undo(edits),
      edits: this.#sample ? undefined : this.#history.length,
      replaced: this.#history.replaced,
      original: (this.#sample ?? this.#original) as Dataset,
    };
    const table = this.#practice?.table(step) ?? step.table;
    this.#panels.show(lesson, { ...step, table }, editor, advanced);
  }

  #barView(): TemplateResult {
    const lesson = this.#lesson;
    const { practice = false } = this.#figure;
    const metric = metricOf(this.#method, this.#given);
    const chooser = linkageField(
      'Linkage',
      this.#method,
      (linkage) => !metricObstacle(metric, { linkage }, this.#given),
      (method) => this.#store.patch({ method }),
    );
    const toggle = () => this.#store.patch({ figure: { practice: !practice || undefined } });
    const save = () => lesson && download('steps.md', new Blob([handout(lesson)]));
    return html`<div class="steps-bar"><p>${lesson && html`<b>${lesson.title}.</b> ${lesson.principle}`}</p>
${this.#options.chooser ? chooser : nothing}
${lesson?.exercise && html`<button aria-pressed=${practice} title="Do each merge yourself" @click=${toggle}>Practice</button>`}
${lesson && !this.#practice ? html`<button title="Save every step as Markdown" @click=${save}>Markdown handout</button>` : nothing}</div>`;
  }

  #stepView(lesson: Lesson, { title, sentence, moves }: Step): TemplateResult {
    const practice = this.#practice;
    const player = playerView({
      title,
      index: this.#index,
      last: lesson.data.n - 1,
      playing: Boolean(this.#playing),
      go: (index) => this.#go(index),
      togglePlay: () => this.#togglePlay(lesson),
    });
    const list = moves.map(
      ({ name, text, mark }) => html`<li><b class=${mark ?? nothing}>${name}</b> ${text}</li>`,
    );
    // The moves would give the answers away.
    const working = practice
      ? html`<div class="steps-bar steps-task"><p aria-live="polite">${practice.words}</p>${practice.checkButton()}</div>`
      : html`<ol>${list}</ol>`;
    return html`${player}<div class="steps-words"><p role="status"><span class="visually-hidden">${title}. </span>${this.#message || sentence}</p>${working}</div>${this.#panels.root}`;
  }

  #noticeView(): TemplateResult | typeof nothing {
    const given = this.#given as Dataset;
    const rows = `${SAMPLE_SIZE} evenly spaced rows`;
    const sample = async () => {
      this.#sample = sampled(given, SAMPLE_SIZE);
      await this.#teach();
      this.#root.querySelector<HTMLElement>('.primary')?.focus();
    };
    if (!this.#lesson) {
      const offer = html`<button @click=${sample}>Step through ${rows}</button>`;
      return html`<p class="steps-notice" role="alert">${this.#message}</p>${given.n > MOST_ITEMS && !this.#sample ? offer : nothing}`;
    }
    if (this.#sample)
      return html`<p class="steps-notice">These are ${rows}, out of ${counted(given.n, 'row')}.</p>`;
    return nothing;
  }

  /** The words keep the most room that they have needed, so the panels do not jump under a hand. */
  #steadyWords(): void {
    const words = this.#root.querySelector<HTMLElement>('.steps-words');
    if (!words) return;
    if (words.offsetWidth !== this.#wordsWidth) words.style.minHeight = '';
    this.#wordsWidth = words.offsetWidth;
    words.style.minHeight = `${words.offsetHeight}px`;
  }
}

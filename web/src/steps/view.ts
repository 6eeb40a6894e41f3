import { html, nothing, render, type TemplateResult } from 'lit';
import { counted } from '../draw/text.ts';
import { download } from '../export/download.ts';
import { linkageField } from '../form/linkage-field.ts';
import { metricObstacle } from '../model/applicable.ts';
import type { Dataset } from '../model/dataset.ts';
import { type Method, metricOf } from '../model/method.ts';
import type { Store } from '../state/store.ts';
import { playerView } from './controls.ts';
import { sampled } from './edit.ts';
import { handout } from './handout.ts';
import { type Lesson, lessonOn } from './lesson.ts';
import { Panels } from './panels.ts';
import { MOST_ITEMS, type Step } from './step.ts';

const SAMPLE_SIZE = 15;
const PLAY_INTERVAL_MS = 2000;

export interface StepsOptions {
  /** Lets the reader choose the linkage, where the host has no control for that. */
  chooser?: boolean;
}

/** Takes a reader through the algorithm on a small dataset, one merge at a time. */
export class StepsView {
  readonly #root = document.createElement('div');
  readonly #panels = new Panels((data) => this.#teach(data));
  readonly #store: Store;
  readonly #options: StepsOptions;
  #given?: Dataset;
  /** The given data or a sample of them, before any edit. */
  #original?: Dataset;
  /** With the reader's edits. */
  #data?: Dataset;
  #method: Method = {};
  #lesson?: Lesson;
  #message = '';
  #index = 0;
  #requests = 0;
  #wordsWidth = 0;
  #playing?: ReturnType<typeof setInterval>;

  constructor(host: HTMLElement, store: Store, options: StepsOptions = {}) {
    this.#store = store;
    this.#options = options;
    this.#root.className = 'steps';
    host.append(this.#root);
  }

  /** Without data the view is blank, but keeps its place and edits for when the same data return. */
  update({ data, method }: { data?: Dataset; method: Method }): void {
    this.#root.hidden = !data;
    if (!data) {
      this.#go(this.#index);
      return;
    }
    if (data === this.#given && method === this.#method) return;
    this.#method = method;
    if (data === this.#given) this.#teach(this.#data as Dataset);
    else {
      this.#given = data;
      this.#begin(data);
    }
  }

  destroy(): void {
    this.#requests++;
    this.#pause();
    this.#panels.destroy();
    this.#root.remove();
  }

  #begin(data: Dataset): Promise<void> {
    this.#original = this.#data = data;
    this.#index = this.#wordsWidth = 0;
    return this.#teach(data);
  }

  #chooser(): TemplateResult {
    const metric = metricOf(this.#method, this.#given);
    return linkageField(
      'Linkage',
      this.#method,
      (linkage) => !metricObstacle(metric, { linkage }, this.#given),
      (method) => this.#store.patch({ method }),
    );
  }

  /** An edit that the method cannot take is refused, and the last lesson stays. */
  async #teach(data: Dataset): Promise<void> {
    const request = ++this.#requests;
    const last = this.#lesson?.data.n;
    this.#pause();
    const outcome =
      data.n > MOST_ITEMS
        ? `The step view takes up to ${MOST_ITEMS} items, so that its matrix can be read. These data have ${counted(data.n, 'item')}.`
        : await lessonOn(data, this.#method).catch((error: Error) => error.message);
    if (request !== this.#requests) return;
    if (typeof outcome === 'string') {
      this.#message = outcome;
      if (data === this.#data) this.#lesson = undefined;
    } else {
      const ended = this.#index + 1 === last;
      this.#index = ended ? data.n - 1 : Math.min(this.#index, data.n - 1);
      this.#message = '';
      this.#lesson = outcome;
      this.#data = data;
    }
    this.#draw();
  }

  #pause(): void {
    clearInterval(this.#playing);
    this.#playing = undefined;
  }

  #go(index: number): void {
    this.#pause();
    this.#show(index);
  }

  #show(index: number): void {
    const last = (this.#lesson?.data.n ?? 0) - 1;
    if (index < 0 || index > last) return;
    if (index === last) this.#pause();
    const advanced = index === this.#index + 1;
    this.#index = index;
    this.#message = '';
    this.#draw(advanced);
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
    const chooser = this.#options.chooser && this.#chooser();
    const save = () => lesson && download('steps.md', new Blob([handout(lesson)]));
    render(
      html`<div class="steps-bar"><p>${lesson && html`<b>${lesson.title}.</b> ${lesson.principle}`}</p>${chooser || nothing}${lesson && html`<button title="Save every step as Markdown" @click=${save}>Markdown handout</button>`}</div>${this.#noticeView()}${lesson && step && this.#stepView(lesson, step)}`,
      this.#root,
    );
    this.#steadyWords();
    if (lesson && step) this.#panels.show(lesson, step, this.#original as Dataset, advanced);
  }

  #stepView(lesson: Lesson, { title, sentence, moves }: Step): TemplateResult {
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
    return html`${player}<div class="steps-words"><p role="status"><span class="visually-hidden">${title}. </span>${this.#message || sentence}</p><ol>${list}</ol></div>${this.#panels.root}`;
  }

  #noticeView(): TemplateResult | typeof nothing {
    const [given, original] = [this.#given, this.#original] as Dataset[];
    const rows = `${SAMPLE_SIZE} evenly spaced rows`;
    const sample = async () => {
      await this.#begin(sampled(given, SAMPLE_SIZE));
      this.#root.querySelector<HTMLElement>('.primary')?.focus();
    };
    if (!this.#lesson) {
      const offer = html`<button @click=${sample}>Step through ${rows}</button>`;
      return html`<p class="steps-notice" role="alert">${this.#message}</p>${original.n > MOST_ITEMS ? offer : nothing}`;
    }
    if (original === given) return nothing;
    return html`<p class="steps-notice">These are ${rows}, out of ${counted(given.n, 'row')}.</p>`;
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

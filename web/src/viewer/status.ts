import { html, nothing, render, type TemplateResult } from 'lit';
import type { Job } from '../state/job.ts';

/** A job that ends sooner than this shows no progress. */
const PATIENCE_MS = 150;

const button = (label: string, press: () => void) =>
  html`<button type="button" @click=${press}>${label}</button>`;

export function progressNote(job: Job<unknown>): TemplateResult {
  return html`<div part="progress"><span role="status">${job.name}…</span>
<progress aria-label=${job.name ?? ''} value=${job.progress || nothing}></progress>
${button('Cancel', () => job.cancel())}</div>`;
}

/** What the viewer says while there is work to wait for, or after some has stopped. */
export class Status {
  readonly #host: HTMLElement;
  readonly #changed: () => void;
  #patience?: ReturnType<typeof setTimeout>;
  #overdue = false;
  #dismissed?: Job<unknown>;

  constructor(host: HTMLElement, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
  }

  show(jobs: Job<unknown>[]): { running: boolean; overdue: boolean } {
    const running = jobs.find((job) => job.pending);
    if (running) {
      this.#patience ??= setTimeout(() => {
        this.#overdue = true;
        this.#changed();
      }, PATIENCE_MS);
    } else {
      clearTimeout(this.#patience);
      [this.#patience, this.#overdue] = [undefined, false];
    }
    const note = running ? this.#overdue && progressNote(running) : this.#setback(jobs);
    render(note || nothing, this.#host);
    return { running: running !== undefined, overdue: this.#overdue };
  }

  /** A failure that leaves no figure is a fault, which the host shows. */
  #setback(jobs: Job<unknown>[]): TemplateResult | undefined {
    const hasFigure = jobs.at(-1)?.status === 'done';
    const stopped = jobs.filter(
      ({ status, error }) => status === 'cancelled' || (error && hasFigure),
    );
    if (!stopped.includes(this.#dismissed as Job<unknown>)) this.#dismissed = undefined;
    const job = stopped.find((each) => each !== this.#dismissed);
    if (!job) return undefined;
    const dismiss = (): void => {
      this.#dismissed = job;
      this.#changed();
    };
    const words = job.error
      ? html`<span role="alert">${job.error.message}</span>`
      : html`<span role="status">${job.name} was cancelled.</span> ${button('Start again', () => job.restart())}`;
    return html`<div>${words} ${hasFigure ? button('Dismiss', dismiss) : nothing}</div>`;
  }
}

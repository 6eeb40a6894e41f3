import { html, nothing, render } from 'lit';

export interface Notice {
  message: string;
  /** Text to read or to copy by hand. */
  text?: string;
  actions?: { label: string; run(): void }[];
  failed?: boolean;
  /** It stays until the next notice. */
  lasting?: boolean;
  /** It stands for work that has not ended. */
  busy?: boolean;
}

export type Work = () => Notice | undefined | Promise<Notice | undefined>;

const SECONDS_SHOWN = 5;

/** One message at a time, over the foot of the page. Only a bare confirmation leaves by itself. */
export class NoticeBoard {
  readonly #host: HTMLElement;
  #timer?: number;

  constructor(host: HTMLElement) {
    this.#host = host;
    host.addEventListener('keydown', ({ key }) => key === 'Escape' && this.clear());
  }

  show({ message, text, actions = [], failed, lasting, busy }: Notice): void {
    this.clear();
    const selectAll = (event: Event): void => (event.target as HTMLTextAreaElement).select();
    render(
      html`<div class="notice" aria-busy=${busy ?? false} role=${failed ? 'alert' : nothing}>
        <p>${message}</p>
        <button class="quiet" aria-label="Dismiss" @click=${() => this.clear()}>×</button>
        ${text ? html`<textarea readonly rows="4" aria-label="Text to copy" .value=${text} @focus=${selectAll}></textarea>` : nothing}
        ${actions.length > 0 ? html`<div>${actions.map(({ label, run }) => html`<button @click=${run}>${label}</button>`)}</div>` : nothing}
      </div>`,
      this.#host,
    );
    if (!failed && !lasting && !busy && !text && actions.length === 0) {
      this.#timer = window.setTimeout(() => this.clear(), 1000 * SECONDS_SHOWN);
    }
  }

  /** Does some work and shows what came of it. The actions are offered if it fails. */
  async follow(work: Work, actions?: Notice['actions']): Promise<void> {
    this.show({ message: 'Working…', busy: true });
    try {
      const notice = await work();
      if (notice) this.show(notice);
      else this.clear();
    } catch (error) {
      this.showError(error, actions);
    }
  }

  showError(error: unknown, actions?: Notice['actions']): void {
    const message = error instanceof Error ? error.message : String(error);
    this.show({ message, failed: true, actions });
  }

  clear(): void {
    clearTimeout(this.#timer);
    render(nothing, this.#host);
  }
}

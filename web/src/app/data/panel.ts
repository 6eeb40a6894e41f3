import { html, render } from 'lit';
import { parse } from '../../input/parse.ts';
import type { Dataset } from '../../model/dataset.ts';
import type { Source } from '../../model/reading.ts';

export interface DataListeners {
  /** Follows every change of text or options, `load` included. No dataset means an error. */
  read(dataset: Dataset | undefined, source: Source): void;
}

/** The text box, with an account of how its text was read. */
export class DataPanel {
  source: Source = { text: '', options: {} };
  readonly #host: HTMLElement;
  readonly #listeners: DataListeners;
  #summary = '';

  constructor(host: HTMLElement, listeners: DataListeners) {
    this.#host = host;
    this.#listeners = listeners;
    this.showError(undefined);
  }

  load(source: Source): void {
    this.source = source;
    let data: Dataset | undefined;
    let error: Error | undefined;
    try {
      data = parse(source.text, source.options);
      this.#summary =
        data.kind === 'distances'
          ? `${data.n} × ${data.n} distance matrix`
          : `${data.n} rows × ${data.d} measurements`;
    } catch (thrown) {
      this.#summary = '';
      error = thrown as Error;
    }
    this.showError(error);
    this.#listeners.read(data, source);
  }

  showError(error: Error | undefined): void {
    const typed = (event: Event) =>
      this.load({ text: (event.target as HTMLTextAreaElement).value });
    render(
      html`<textarea aria-label="Data" rows="14" .value=${this.source.text} @input=${typed}></textarea>
        <p role="status">${this.#summary}</p>
        <p role="alert">${error?.message}</p>`,
      this.#host,
    );
  }
}

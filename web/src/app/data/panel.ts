import { html, nothing, render } from 'lit';
import { withRemedy } from '../../input/remedies.ts';
import { type Fault, faultOf, type Report, report } from '../../input/report.ts';
import type { Dataset } from '../../model/dataset.ts';
import { FarlinkError } from '../../model/error.ts';
import type { ParseOptions, Source } from '../../model/reading.ts';
import { openInBackground, reportInBackground } from './background.ts';
import { LONGEST_SHOWN, TextBox } from './box.ts';
import { acceptDrops } from './drop.ts';
import { fileTemplate, type OpenFile, openButton } from './file-bar.ts';
import { carriedOver, omission, rowsInText } from './overrules.ts';
import { faultTemplate, readingTemplate, summaryOf } from './reading.ts';
import './panel.css';

const TYPING_DELAY = 150;
const NARROWEST_DESKTOP = 820;
const NO_REPORT: Report = { doubts: [], decisions: [], reading: {}, columns: [] };

export interface DataListeners {
  /** Follows every change of text or options, `load` included. No dataset means an error. */
  read(dataset: Dataset | undefined, source: Source): void;
  /** The user has changed the text or the options. `read` follows, perhaps later. */
  edit?(source: Source): void;
  /** A slow reading has begun. */
  busy?(): void;
  /** Takes a pasted or opened text away from the panel, by returning true. */
  claim?(text: string): boolean;
}

/** The text box, with an account of how its text was read and the means to overrule it. */
export class DataPanel {
  source: Source = { text: '', options: {} };
  readonly #host: HTMLElement;
  readonly #listeners: DataListeners;
  readonly #box = new TextBox({
    change: (text, typed) => this.#changeText(text, typed),
    files: (files) => this.#open(files[0]),
  });
  #report = NO_REPORT;
  /** An error of the engine. */
  #error?: { fault: Fault; excerpt?: Report['excerpt'] };
  #file?: OpenFile;
  /** Why the last file would not open. It leaves the text and its reading as they were. */
  #refusal?: Fault;
  /** Text that was replaced in a way that the box cannot undo. */
  #replaced?: Source;
  #busy = false;
  /** Whether the user has opened or closed the reading. */
  #toggled = false;
  #job = new AbortController();

  constructor(host: HTMLElement, listeners: DataListeners) {
    this.#host = host;
    this.#listeners = listeners;
    host.classList.add('data-panel');
    acceptDrops(host, (file) => this.#open(file));
    this.#render();
  }

  /** Shows and reads a source. A table pasted into an example replaces it. */
  load(source: Source, isExample = false): void {
    this.#file = this.#replaced = undefined;
    this.#box.isExample = isExample;
    this.#take(source);
  }

  /** Shows an error in clustering the dataset or, given none, clears it. */
  showError(error: Error | undefined): void {
    if (!error && !this.#error) return;
    this.#error = error && { fault: faultOf(error) };
    const { data } = this.#report;
    const { text, options = {} } = this.source;
    if (this.#error && data && error instanceof FarlinkError && error.place.rows?.length) {
      const rows = rowsInText(error.place.rows, data.n, options);
      if (data.n - rows.length >= 2) this.#error.fault.remedies = omission(rows, options);
      if (text.length <= LONGEST_SHOWN) this.#error.excerpt = report(this.source, rows).excerpt;
    }
    this.#render();
    this.#mark(true);
  }

  #changeText(text: string, typed: boolean): void {
    const before = this.source;
    if (!typed && this.#listeners.claim?.(text)) {
      this.#box.show(this.source.text);
      return;
    }
    if (Math.max(before.text.length, text.length) > LONGEST_SHOWN) this.#replaced = before;
    this.#file = undefined;
    this.#edit({ text, options: carriedOver(before.text, text, before.options ?? {}) }, typed);
  }

  #overrule = (change: ParseOptions): void => {
    const hadFocus = this.#host.contains(document.activeElement);
    this.#edit({ ...this.source, options: withRemedy(this.source.options ?? {}, change) });
    // The button that was pressed may be gone.
    if (hadFocus && document.activeElement === document.body) {
      this.#host.querySelector('summary')?.focus();
    }
  };

  async #open(file: File, encoding?: string): Promise<void> {
    const signal = this.#restart();
    this.#busy = true;
    this.#render();
    try {
      const contents = await openInBackground(file, encoding, signal);
      const { text, options } = contents.sheets[contents.first];
      this.#busy = false;
      if (this.#listeners.claim?.(text)) return this.#render();
      if (!this.#box.isExample && !encoding) this.#replaced = this.source;
      this.#box.isExample = false;
      const isLegacy = Boolean(encoding) || !/^utf/.test(contents.encoding ?? 'utf');
      this.#file = { file, contents, sheet: contents.first, isLegacy };
      this.#edit({ text, options });
    } catch (error) {
      // The opening has cancelled any reading that was under way.
      this.#take(this.source);
      this.#refusal = faultOf(`Could not open “${file.name}”. ${faultOf(error).message}`);
      this.#render();
    }
  }

  #restart(): AbortSignal {
    this.#job.abort();
    this.#job = new AbortController();
    return this.#job.signal;
  }

  #edit(source: Source, typed = false): void {
    this.source = source;
    this.#listeners.edit?.(source);
    this.#take(source, typed);
  }

  #take(source: Source, typed = false): void {
    const signal = this.#restart();
    this.source = source;
    this.#refusal = undefined;
    this.#box.show(source.text);
    this.#box.mark('', [], false);
    const finish = (result: Report): void => {
      if (signal.aborted) return;
      this.#report = result;
      this.#error = undefined;
      this.#busy = false;
      this.#render();
      this.#mark(!typed);
      this.#listeners.read(result.data, source);
    };
    if (source.text.length > LONGEST_SHOWN) {
      this.#report = NO_REPORT;
      this.#error = undefined;
      this.#busy = true;
      this.#render();
      this.#listeners.busy?.();
      reportInBackground(source, signal)
        .catch((error) => ({ ...NO_REPORT, fault: faultOf(error) }))
        .then(finish);
    } else if (typed) setTimeout(() => signal.aborted || finish(report(source)), TYPING_DELAY);
    else finish(report(source));
  }

  #mark(reveal: boolean): void {
    const spans = this.#error?.excerpt?.spans ?? this.#report.fault?.spans ?? [];
    this.#box.mark(this.source.text, spans, reveal);
  }

  #restore(source: Source): void {
    this.#file = this.#replaced = undefined;
    this.#edit(source);
  }

  #fileBar(open: OpenFile) {
    return fileTemplate(open, {
      encoding: (name) => this.#open(open.file, name),
      sheet: (sheet) => {
        this.#file = { ...open, sheet };
        const { text, options } = open.contents.sheets[sheet];
        this.#edit({ text, options });
      },
    });
  }

  #render(): void {
    const { text, options = {} } = this.source;
    const isEmpty = !/\S/.test(text);
    const fault = this.#refusal ?? this.#error?.fault ?? (isEmpty ? undefined : this.#report.fault);
    const shown = { ...this.#report, excerpt: this.#error?.excerpt ?? this.#report.excerpt };
    const summary = this.#busy ? 'Reading…' : summaryOf(shown) || 'How the text was read';
    const replaced = this.#replaced;
    const toggle = (): void => {
      this.#toggled = true;
    };
    const action = (label: string, run: () => void) =>
      html`<button type="button" class="data-other" @click=${run}>${label}</button>`;
    render(
      html`<div class="data-bar">
          <label for="data-text">Data</label>
          ${replaced?.text ? action('Restore earlier text', () => this.#restore(replaced)) : nothing}
          ${openButton((file) => this.#open(file))}
        </div>
        ${this.#box.element}
        ${this.#file ? this.#fileBar(this.#file) : nothing}
        ${fault ? faultTemplate(fault, this.#overrule) : nothing}
        <details class="data-reading" ?hidden=${isEmpty && !this.#busy}>
          <summary @click=${toggle}><span role="status">${summary}</span></summary>
          ${readingTemplate(shown, this.#overrule)}
          ${Object.keys(options).length > 0 ? action('Undo my choices', () => this.#edit({ text, options: {} })) : nothing}
        </details>`,
      this.#host,
    );
    // An example needs no checking, and on a phone the reading would push the tree off the screen.
    const isWanted = !this.#box.isExample && innerWidth >= NARROWEST_DESKTOP;
    if (!this.#toggled) this.#host.querySelector('details')?.toggleAttribute('open', isWanted);
  }
}

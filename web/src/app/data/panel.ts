import { html, nothing, render } from 'lit';
import { TextBox } from '../../form/text-box.ts';
import type { Contents } from '../../input/file.ts';
import { count } from '../../input/limits.ts';
import { useOfColumns } from '../../input/remedies.ts';
import { faultOf, type Report, report } from '../../input/report.ts';
import { same } from '../../model/json.ts';
import { Job } from '../../state/job.ts';
import { LONG_TEXT } from '../../state/pipeline.ts';
import type { Store } from '../../state/store.ts';
import type { Shelf } from '../shelf.ts';
import { type Assign, ColumnList } from './columns.ts';
import { acceptDrops } from './drop.ts';
import { fileTemplate, openButton } from './file-bar.ts';
import { Marks } from './marks.ts';
import { openInBackground } from './opening.ts';
import { previewTemplate } from './preview.ts';
import { decisionsTemplate, faultTemplate, summaryOf } from './reading.ts';
import './panel.css';

const NARROWEST_DESKTOP = 820;

export interface DataListeners {
  edit(text: string, typed: boolean): void;
  opened(file: File, contents: Contents, isReopened: boolean): void;
  choose(name: string): void;
}

/** The text box, with an account of how its text was read and the means to overrule it. */
export class DataPanel {
  readonly box: TextBox;
  /** Stands above the account of the reading, which can be long. */
  readonly extension = Object.assign(document.createElement('div'), { id: 'page-prepare' });
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #shelf: Shelf;
  readonly #on: DataListeners;
  readonly #marks: Marks;
  readonly #columns = new ColumnList(() => this.update());
  /** Its failure leaves the text and its reading as they were. */
  readonly #opening = new Job<void>(() => this.update(), 'Opening');
  readonly #marking = new Job<Report['excerpt']>(() => this.update(), 'Marking');
  #text = '';
  #typed?: string;
  /** Whether the user has opened or closed the reading. */
  #toggled = false;

  constructor(host: HTMLElement, store: Store, shelf: Shelf, listeners: DataListeners) {
    [this.#host, this.#store, this.#shelf, this.#on] = [host, store, shelf, listeners];
    const change = (text: string, typed: boolean): void => {
      this.#typed = typed ? text : undefined;
      listeners.edit(text, typed);
      // A link or a saved analysis does not stay in the box.
      this.box.show(store.analysis.text);
    };
    this.box = new TextBox({ change, files: ([file]) => this.#open(file) }, LONG_TEXT);
    this.box.area.id = 'data-text';
    this.box.area.placeholder = 'Paste a table or a distance matrix, or drop a file.';
    this.#marks = new Marks(this.box.area);
    host.classList.add('data-panel');
    acceptDrops(host, (file) => this.#open(file));
  }

  update(): void {
    const store = this.#store;
    const { analysis, reading } = store.state;
    const { current } = this.#shelf;
    if (analysis.text !== this.#text) this.#opening.reset();
    this.#text = analysis.text;
    this.box.show(analysis.text);
    const isEmpty = !/\S/.test(analysis.text);
    const { error, pending } = this.#opening;
    const fault = error ? faultOf(error) : isEmpty ? undefined : store.state.fault;
    const summary =
      pending || !reading ? 'Reading…' : summaryOf(reading) || 'How the text was read';
    const size = `${count(Math.round(analysis.text.length / 1e5) / 10)} MB`;
    const toggle = (): void => {
      this.#toggled = true;
    };
    const open = (file: File, encoding?: string) => this.#open(file, encoding);
    const hadFocus = this.#host.contains(document.activeElement);
    render(
      html`<div class="data-bar"><label for="data-text">Data</label>${openButton(open)}</div>
        <div class="data-box">${this.#marks.element}${this.box.area}</div>
        ${this.box.isLong ? html`<p class="data-more">The start of ${size} of text, which is too long to edit here.</p>` : nothing}
        ${fileTemplate(current, this.#shelf.sheetsOf(current), { open, choose: this.#on.choose })}
        ${fault ? faultTemplate(fault, store) : nothing}
        ${this.extension}
        <details class="data-reading" ?hidden=${isEmpty && !pending}>
          <summary @click=${toggle}><span role="status">${summary}</span></summary>
          ${reading ? this.#account(reading) : nothing}
        </details>`,
      this.#host,
    );
    // The button that was pressed may be gone.
    if (hadFocus && document.activeElement === document.body)
      this.#host.querySelector<HTMLElement>('.data-reading > summary')?.focus();
    // An example needs no checking, and on a phone the reading would push the tree off the screen.
    const isWanted = !current.example && innerWidth >= NARROWEST_DESKTOP;
    if (!this.#toggled)
      this.#host.querySelector('.data-reading')?.toggleAttribute('open', isWanted);
  }

  #account(reading: Report): unknown {
    const store = this.#store;
    const { text, options } = store.analysis;
    const { fault } = store.state;
    const excerpt = this.#marking.follow([reading, fault], () => {
      const rows = this.box.isLong ? undefined : fault?.rows;
      const marked = rows
        ? report({ text, options: reading.reading }, rows).excerpt
        : reading.excerpt;
      const spans = this.box.isLong ? [] : ((rows ? marked?.spans : fault?.spans) ?? []);
      // The box is not scrolled under a typing hand.
      this.#marks.show(text, spans, text !== this.#typed);
      return marked;
    });
    const assign: Assign = (columns, use) =>
      store.overrule(useOfColumns(columns, use, reading.reading));
    const isTable = excerpt && !excerpt.isMatrix && reading.columns.length > 0;
    const own = this.#shelf.current.origin?.options ?? {};
    const undo = () => store.load({ ...store.analysis, options: own, reading: undefined });
    return html`${excerpt ? previewTemplate(excerpt, isTable ? assign : undefined) : nothing}
      ${isTable ? this.#columns.template(reading.columns, assign) : nothing}
      ${decisionsTemplate(reading.decisions, store)}
      ${same(options, own) ? nothing : html`<button type="button" class="data-other" @click=${undo}>Undo my choices</button>`}`;
  }

  #open(file: File, encoding?: string): void {
    this.box.flush();
    this.#opening.follow([{}], async (control) => {
      const contents = await openInBackground(file, encoding, control);
      this.#on.opened(file, contents, encoding !== undefined);
    });
    this.update();
  }
}

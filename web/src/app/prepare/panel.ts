import { html, nothing, render, type TemplateResult } from 'lit';
import { counted } from '../../input/wording.ts';
import type { Settings } from '../../model/analysis.ts';
import { holdsCodes } from '../../model/dataset.ts';
import { same } from '../../model/json.ts';
import type { Transform } from '../../model/transform.ts';
import type { Store } from '../../state/store.ts';
import { openInBackground } from '../data/opening.ts';
import type { NoticeBoard } from '../notice.ts';
import type { Shelf } from '../shelf.ts';
import { History } from './history.ts';
import { addSheet } from './sheet.ts';
import { ADDITIONS, stepTemplate } from './step.ts';
import './panel.css';

const isPrepared = ({ prepare: { transforms = [], sheet } }: Settings): boolean =>
  transforms.length > 0 || Boolean(sheet);

/** A list that acts when an item is chosen, and then shows its prompt again. */
function actionList(prompt: string, labels: string[], act: (at: number) => void): TemplateResult {
  const chosen = ({ target }: Event): void => {
    const list = target as HTMLSelectElement;
    const at = list.selectedIndex - 1;
    list.selectedIndex = 0;
    if (at >= 0) act(at);
  };
  return html`<select aria-label=${prompt} @change=${chosen}>
    <option>${prompt}…</option>
    ${labels.map((label) => html`<option>${label}</option>`)}
  </select>`;
}

/** A note gives up to this many names in full. */
const NAMES_IN_A_NOTE = 4;

function nameList(title: string, names: string[] = []): TemplateResult | typeof nothing {
  if (names.length <= NAMES_IN_A_NOTE) return nothing;
  const text = names.join('\n');
  return html`<details>
    <summary>${title}</summary>
    <textarea readonly rows="5" aria-label=${title} .value=${text}></textarea>
  </details>`;
}

/** The list of transforms and the second table. While there is neither, it is one closed line. */
export class PreparePanel {
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #shelf: Shelf;
  readonly #notices: NoticeBoard;
  readonly #history = new History();
  #isOpen = false;
  /** The step whose fields are shown. */
  #opened?: number;
  /** What it was last opened or closed for. */
  #shown?: [entry: unknown, prepare: unknown];

  constructor(host: HTMLElement, store: Store, shelf: Shelf, notices: NoticeBoard) {
    [this.#host, this.#store, this.#shelf, this.#notices] = [host, store, shelf, notices];
  }

  update(): void {
    const { analysis, given } = this.#store.state;
    const { transforms = [], sheet } = analysis.prepare;
    this.#history.note(analysis, this.#shelf.current);
    this.#followChanges();
    const contents = [
      transforms.length > 0 && counted(transforms.length, 'transform'),
      sheet && 'a second table',
    ];
    const summary = contents.filter(Boolean).join(' and ').replace(/^a/, 'A');
    const toggle = (event: Event): void => {
      event.preventDefault();
      this.#isOpen = !this.#isOpen;
      this.update();
    };
    const hadFocus = this.#host.contains(document.activeElement);
    this.#host.hidden = !given && !isPrepared(analysis);
    render(
      html`<details class="prepare" ?open=${this.#isOpen}>
        <summary @click=${toggle}>${summary || 'Transform or annotate'}</summary>
        ${this.#isOpen ? [this.#transforms(transforms), sheet ? nothing : this.#sheetChoice()] : nothing}
      </details>`,
      this.#host,
    );
    // The button that was pressed may be gone or disabled.
    if (hadFocus && !this.#host.querySelector(':focus:not(:disabled)')) {
      const next = this.#host.querySelector<HTMLElement>('[aria-expanded=true]');
      (next ?? this.#host.querySelector('summary'))?.focus({ preventScroll: true });
    }
  }

  /** It opens to show a change that was made elsewhere, but not where it would push a phone's tree away. */
  #followChanges(): void {
    const { analysis } = this.#store.state;
    const [entry, prepare] = this.#shown ?? [];
    const hasRoom = matchMedia('(width >= 820px)').matches;
    if (entry !== this.#shelf.current) this.#isOpen = hasRoom && isPrepared(analysis);
    else if (!same(prepare, analysis.prepare)) this.#isOpen ||= hasRoom && isPrepared(analysis);
    if (entry !== this.#shelf.current) this.#opened = undefined;
    this.#shown = [this.#shelf.current, analysis.prepare];
  }

  #transforms(transforms: Transform[]): TemplateResult {
    const store = this.#store;
    const { given, prepared, reading, fault } = store.state;
    const set = (list: Transform[], opened?: number): void => {
      this.#opened = opened;
      store.patch({ prepare: { transforms: list.length > 0 ? list : undefined } });
    };
    const [steps, failed, opened] = [prepared?.steps, fault?.place?.step, this.#opened];
    const listing = { transforms, steps, failed, opened, set };
    const add = (at: number) => set([...transforms, ADDITIONS[at][1]], transforms.length);
    const hasAmounts = given?.kind === 'observations' && !holdsCodes(given);
    const isTurned = reading?.reading.transpose && transforms.length > 0;
    return html`
      ${transforms.length > 0 ? html`<ol aria-label="Transforms">${transforms.map((_, at) => stepTemplate(at, listing))}</ol>` : nothing}
      ${isTurned ? html`<p class="remark">Rows and columns here are those of your table, whichever are clustered.</p>` : nothing}
      ${store.analysis.prepare.sheet ? this.#sheet() : nothing}
      <div class="prepare-bar">
        ${
          hasAmounts
            ? actionList(
                'Add a transform',
                ADDITIONS.map(([label]) => label),
                add,
              )
            : nothing
        }
        ${this.#history.canUndo ? html`<button class="quiet" @click=${() => store.patch(this.#history.undo())}>Undo</button>` : nothing}
        ${transforms.length > 1 ? html`<button class="quiet" @click=${() => set([])}>Remove all</button>` : nothing}
      </div>`;
  }

  #sheet(): TemplateResult {
    const { join, joinNotes = [], joinError } = this.#store.state.prepared ?? {};
    const remove = () => this.#store.patch({ prepare: { sheet: undefined } });
    return html`<div class="prepare-sheet">
      <p>${joinError?.message ?? joinNotes.join(' ')}</p>
      <button class="quiet prepare-remove" title="Remove" aria-label="Remove the second table" @click=${remove}>×</button>
      ${nameList('All that the second table lacks', join?.unmatched)}
      ${nameList('All that the data lack', join?.unused)}
    </div>`;
  }

  #sheetChoice(): TemplateResult {
    const store = this.#store;
    const { own, current } = this.#shelf;
    const others = own.filter((entry) => entry !== current);
    const take = (at: number) =>
      this.#notices.follow(() => addSheet(store, others[at].analysis.text));
    return html`<div class="prepare-bar">
        <button @click=${() => this.#pickFile()}>Add a second table</button>
        ${
          others.length > 0
            ? actionList(
                'Or use one kept here',
                others.map(({ name }) => name),
                take,
              )
            : nothing
        }
      </div>
      <p class="remark">Such as a sample sheet. It is joined by name, to the rows or the columns.</p>`;
  }

  #pickFile(): void {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    const take = async (file: File) => {
      const { sheets, first } = await openInBackground(file, undefined, {});
      return addSheet(this.#store, sheets[first].text);
    };
    input.addEventListener('change', () => {
      const file = input.files?.[0];
      if (file) this.#notices.follow(() => take(file));
    });
    input.click();
  }
}

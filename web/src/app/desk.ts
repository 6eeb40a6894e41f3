import { fragmentOf, fromFragment } from '../export/link.ts';
import { isSavedAnalysis, readAnalysis } from '../export/saved.ts';
import type { Contents } from '../input/file.ts';
import { type Analysis, analysisOf, patched } from '../model/analysis.ts';
import { type Fields, same } from '../model/json.ts';
import { mapSettings } from '../model/settings.ts';
import type { Transform } from '../model/transform.ts';
import { carriedOver, isEdit } from '../state/carry.ts';
import { UNARRANGED } from '../state/figure.ts';
import { LONG_TEXT } from '../state/pipeline.ts';
import type { Store } from '../state/store.ts';
import type { NoticeBoard } from './notice.ts';
import { offerSheet } from './prepare/sheet.ts';
import type { Entry, Shelf } from './shelf.ts';

const OWN = 'Your data';

/** Decides which entry of the shelf takes what the user brings. Nothing replaces their own text but an edit. */
export class Desk {
  readonly #store: Store;
  readonly #shelf: Shelf;
  readonly #notices: NoticeBoard;

  constructor(store: Store, shelf: Shelf, notices: NoticeBoard) {
    [this.#store, this.#shelf, this.#notices] = [store, shelf, notices];
    store.beforeReplacing = () => shelf.add({ name: OWN, analysis: store.analysis });
  }

  choose(name: string): void {
    this.#shelf.choose(name);
    this.#load();
  }

  add(entry: Entry): void {
    this.#shelf.add(entry);
    this.#load();
  }

  /** Gives some rows of the tree an analysis of their own. */
  openRows(rows: Int32Array, name: string): void {
    const { analysis, state } = this.#store;
    const { result, given, reading } = state;
    if (!result || !given) return;
    // Names outlast an edit of the text, as positions do not.
    const { labels } = given;
    const byName = labels && new Set(labels).size === given.n;
    const positions = Array.from(rows.toSorted(), (row) => result.origin?.rows?.[row] ?? row);
    const keep: Transform = {
      name: 'keep',
      of: reading?.reading.transpose ? 'columns' : 'rows',
      which: byName ? positions.map((row) => labels[row]) : positions,
    };
    const patch = {
      prepare: { transforms: [...(analysis.prepare.transforms ?? []), keep] },
      figure: { ...UNARRANGED, title: undefined },
    };
    this.add({ name: `${this.#shelf.current.name}: ${name}`, analysis: patched(analysis, patch) });
  }

  startEmpty(): void {
    this.add({ name: OWN, analysis: analysisOf('') });
  }

  remove(): void {
    const { name } = this.#shelf.current;
    const gone = this.#shelf.remove();
    const undo = (): void => {
      for (const entry of gone) this.#shelf.add(entry);
      this.choose(name);
    };
    this.#load();
    const message = `Removed “${gone[0].origin?.file ?? name}”.`;
    this.#notices.show({ message, actions: [{ label: 'Undo', run: undo }] });
  }

  /** An example whose text a view has changed, as by a dragged point, becomes the user's own. */
  spareExample(): void {
    const { analysis } = this.#store;
    const { example } = this.#shelf.current;
    if (example && example.analysis.text !== analysis.text)
      this.#shelf.add({ name: OWN, analysis });
  }

  /** Takes the content of the text box. */
  edit(text: string, typed = false): void {
    if (!typed && this.#claim(text, 'Saved analysis')) return;
    const { analysis, example, origin } = this.#shelf.current;
    // A link or a script on offer holds the earlier data.
    this.#notices.clear();
    const begin = (next: Analysis) => withoutPresets(next, example?.analysis);
    // The box can undo a change only between texts that it shows whole.
    const isFinal = analysis.text !== '' && Math.max(text.length, analysis.text.length) > LONG_TEXT;
    const leavesFile = origin && !isEdit(analysis.text, text);
    if ((example || isFinal || leavesFile) && text !== analysis.text)
      this.#shelf.add({ name: OWN, analysis: { ...analysis, text } });
    this.#store.edit(text, begin);
  }

  /** Gives each sheet of a file an entry. A file that is read again keeps its own. */
  open(file: File, contents: Contents, isReopened: boolean): void {
    const { sheets, first, encoding = 'utf-8' } = contents;
    const { current } = this.#shelf;
    const legacy = isReopened || !encoding.startsWith('utf') ? { file, encoding } : undefined;
    if (isReopened) {
      current.legacy = legacy;
      this.#store.load({ ...current.analysis, text: sheets[0].text });
    } else if (!this.#claim(sheets[first].text, file.name)) {
      const open = () => this.#addSheets(file.name, contents, legacy);
      const table = { name: file.name, text: sheets[first].text };
      const isOwn = !current.example;
      if (!offerSheet(table, { store: this.#store, notices: this.#notices, isOwn, open })) open();
    }
  }

  /** Opens the analysis in a link, and says whether there was one that would open. */
  async follow(link: string): Promise<boolean> {
    const fragment = fragmentOf(link);
    try {
      if (fragment) this.add({ name: 'Shared analysis', analysis: await fromFragment(fragment) });
      return fragment !== undefined;
    } catch (error) {
      this.#notices.showError(error);
      return false;
    }
  }

  /** Takes a text that is a link or a saved analysis, and not data. */
  #claim(text: string, name: string): boolean {
    if (!fragmentOf(text) && !isSavedAnalysis(text)) return false;
    try {
      if (fragmentOf(text)) this.follow(text);
      else this.add({ name, analysis: readAnalysis(text) });
    } catch (error) {
      this.#notices.showError(error);
    }
    return true;
  }

  #addSheets(fileName: string, { sheets, first }: Contents, legacy: Entry['legacy']): void {
    const { current } = this.#shelf;
    const { analysis, state } = this.#store;
    const settings = withoutPresets(
      carriedOver(analysis, '', state.given),
      current.example?.analysis,
    );
    const book = this.#shelf.unused(fileName);
    const names = sheets.map(({ name: sheet, text, options }) => {
      const name = sheets.length > 1 ? `${book}: ${sheet}` : book;
      const origin = { file: book, sheet, options };
      this.#shelf.add({ name, origin, legacy, analysis: { ...settings, text, options } });
      return this.#shelf.current.name;
    });
    this.choose(names[first]);
  }

  #load(): void {
    this.#notices.clear();
    this.#store.load(this.#shelf.current.analysis);
  }
}

/** The settings that an example brought go with it, but for its number of groups. */
function withoutPresets(analysis: Analysis, preset?: Analysis): Analysis {
  if (!preset) return analysis;
  const settings = mapSettings(analysis, (value, _, section, key) =>
    same(value, (preset[section] as Fields)[key]) ? undefined : value,
  );
  const { cut = preset.figure.cut } = analysis.figure;
  const figure = { ...settings.figure, cut: cut && 'k' in cut ? cut : undefined };
  return { ...settings, figure, text: analysis.text };
}

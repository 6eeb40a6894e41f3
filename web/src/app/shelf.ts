import type { SavedAnalysis } from '../export/saved.ts';
import type { Method } from '../model/method.ts';
import type { Source } from '../model/reading.ts';
import { EXAMPLES, type Example } from './examples.ts';
import {
  discardOldTexts,
  discardText,
  fetchText,
  readSession,
  storeText,
  type TextHandle,
  writeSession,
} from './storage.ts';

/** An analysis that can be chosen: an example, or one of the user's own. */
export interface Entry {
  name: string;
  analysis: SavedAnalysis;
  example?: Example;
  /** How many rows its text gave when it was last read. */
  rows?: number;
  /** Where the user's text is stored. */
  handle?: TextHandle;
  stored?: Promise<void>;
}

interface Session {
  current: string;
  entries: {
    name: string;
    rows?: number;
    handle?: TextHandle;
    settings: Omit<SavedAnalysis, 'text'>;
  }[];
}

const OWN = 'Your data';
const SAVE_DELAY_MS = 500;

const firstLine = (text: string): string => text.slice(0, 1000).split('\n')[0];

/** Settings that hold for a text's next version. Merges and heights belong to one tree. */
function settingsAfter({ analysis, example }: Entry, text: string): SavedAnalysis {
  const figure = { ...analysis.figure, flipped: undefined, collapsed: undefined };
  if (!example || firstLine(text) === firstLine(analysis.text)) return { ...analysis, figure };

  // Other data have replaced an example. The settings that it brought go with it.
  const preset = example.analysis;
  const chosen = Object.entries(analysis.method).filter(
    ([name, value]) => value !== preset.method[name as keyof Method],
  );
  const { cut, view, orientation } = figure;
  return {
    ...analysis,
    method: Object.fromEntries(chosen),
    figure: {
      cut: cut && 'height' in cut ? preset.figure.cut : cut,
      view: view === preset.figure.view ? undefined : view,
      orientation,
    },
  };
}

/**
 * The examples and the user's own analyses, kept across reloads. Examples, links and saved files
 * each have their own entry, so that none of them replaces what the user pasted.
 */
export class Shelf {
  readonly examples: Entry[] = EXAMPLES.map((example) => ({ ...example, example }));
  own: Entry[] = [];
  current: Entry = this.examples[0];
  /** Whether a reload now would lose text. */
  get unsaved(): boolean {
    return this.#writes > 0 || (this.#refused && this.own.length > 0);
  }

  #writes = 0;
  #refused = false;
  #saving?: ReturnType<typeof setTimeout>;

  /** Brings back this tab's last session. Throws if some of its text is gone. */
  async restore(): Promise<void> {
    let session: Session | undefined;
    try {
      session = readSession<Session>();
    } catch {
      this.#refused = true;
    }
    let lost = false;
    for (const { name, rows, handle, settings } of session?.entries ?? []) {
      const example = this.examples.find((entry) => entry.name === name);
      const text = handle === undefined ? example?.analysis.text : await fetchText(handle);
      if (text === undefined) lost ||= handle !== undefined;
      else if (example) example.analysis = { ...settings, text };
      else this.own.push({ name, rows, handle, analysis: { ...settings, text } });
    }
    if (session) this.choose(session.current);
    discardOldTexts(this.own.flatMap(({ handle }) => handle ?? []));
    if (lost) throw new Error('The browser no longer has the large data from before the reload.');
  }

  save(): void {
    const entries = [...this.examples, ...this.own].map(({ name, rows, handle, analysis }) => {
      const { text: _, ...settings } = analysis;
      return { name, rows, handle, settings };
    });
    try {
      writeSession({ current: this.current.name, entries } satisfies Session);
    } catch {
      this.#refused = true;
    }
  }

  choose(name: string): void {
    this.current = this.#named(name) ?? this.current;
    this.own = this.own.filter((entry) => entry === this.current || entry.analysis.text !== '');
    this.save();
  }

  /** Makes a new entry the current one. */
  add(kind: string, analysis: SavedAnalysis): void {
    let name = kind;
    for (let number = 2; this.#named(name); number++) name = `${kind} ${number}`;
    this.current = { name, analysis };
    this.own.push(this.current);
    this.#store(this.current);
  }

  addEmpty(): void {
    this.add(OWN, { text: '', options: {}, method: {}, figure: {} });
  }

  /** Takes in the content of the text box. A changed example becomes an entry of the user's own. */
  write({ text, options = {} }: Source): void {
    const { analysis, example } = this.current;
    const edited = text !== analysis.text;
    if (!edited && JSON.stringify(options) === JSON.stringify(analysis.options)) return;
    const next = { ...settingsAfter(this.current, text), text, options };
    if (edited && example) this.add(OWN, next);
    else {
      this.change(next);
      if (edited) this.#store(this.current);
    }
  }

  change(changes: Partial<SavedAnalysis>): void {
    this.current.analysis = { ...this.current.analysis, ...changes };
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  #named(name: string): Entry | undefined {
    return [...this.examples, ...this.own].find((entry) => entry.name === name);
  }

  async #store(entry: Entry): Promise<void> {
    const { handle: replaced, stored: earlier } = entry;
    const others = this.own.flatMap((other) => (other === entry ? [] : (other.handle ?? [])));
    const { handle, stored } = storeText(entry.analysis.text, others);
    Object.assign(entry, { handle, stored });
    this.save();
    this.#writes++;
    try {
      await Promise.all([stored, earlier]);
      if (replaced) await discardText(replaced);
    } catch {
      this.#refused = true;
    } finally {
      this.#writes--;
    }
  }
}

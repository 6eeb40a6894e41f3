import { restored, storedSettings } from '../export/saved.ts';
import { type Analysis, patched } from '../model/analysis.ts';
import type { Fields } from '../model/json.ts';
import type { ParseOptions } from '../model/reading.ts';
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
  analysis: Analysis;
  example?: Example;
  /** The sheets of a workbook are entries of one `file`. `options` are what its cells' types say. */
  origin?: { file: string; sheet?: string; options: ParseOptions };
  /** A file whose encoding is in doubt, or has been chosen. It does not outlast a reload. */
  legacy?: { file: File; encoding: string };
  /** How many rows its text gave when it was last read. */
  rows?: number;
  /** Where the user's text is stored. */
  handle?: TextHandle;
  stored?: Promise<void>;
  /** Its second table is stored in the same way. */
  sheet?: { text: string; handle: TextHandle; stored: Promise<void> };
}

interface Session {
  current: string;
  /** Set while the page that wrote it is open. A page that finds it so is a copy of that tab. */
  inUse?: boolean;
  entries: (Pick<Entry, 'name' | 'origin' | 'rows' | 'handle'> & {
    settings: Fields;
    sheet?: TextHandle;
  })[];
}

const SAVE_DELAY_MS = 500;

/** The examples and the user's own analyses, each with its settings, kept across reloads. */
export class Shelf {
  readonly examples: Entry[] = EXAMPLES.map((example) => ({ ...example, example }));
  own: Entry[] = [];
  current: Entry = this.examples[0];
  #writes = 0;
  #refused = false;
  #saving?: ReturnType<typeof setTimeout>;

  /** Whether a reload now would lose text. */
  get unsaved(): boolean {
    return this.#writes > 0 || (this.#refused && this.own.length > 0);
  }

  /** Brings back this tab's last session. Throws if some of its text is gone. */
  async restore(): Promise<void> {
    let session: Session | undefined;
    try {
      session = readSession<Session>();
    } catch {
      this.#refused = true;
    }
    let lost = false;
    const replaced: TextHandle[] = [];
    for (const { settings, handle, sheet, ...rest } of session?.entries ?? []) {
      const example = this.examples.find(({ name }) => name === rest.name);
      const text = handle === undefined ? example?.analysis.text : await fetchText(handle);
      lost ||= text === undefined && handle !== undefined;
      if (text === undefined) continue;
      // Format 1 did not name its version here.
      const analysis = restored({ farlink: 1, ...settings, text });
      if (sheet) {
        analysis.prepare.sheet = await fetchText(sheet);
        lost ||= analysis.prepare.sheet === undefined;
        if (!session?.inUse) replaced.push(sheet);
      }
      if (handle === undefined && example) example.analysis = analysis;
      else this.own.push({ ...rest, analysis, handle: session?.inUse ? undefined : handle });
    }
    // Each tab has its own copy of a text, so that it alone decides when that goes.
    for (const entry of this.own) if (entry.handle === undefined) this.#store(entry);
    if (session) this.choose(session.current);
    const writes = Promise.all([...this.examples, ...this.own].map(({ sheet }) => sheet?.stored));
    for (const handle of replaced) this.#discard(handle, writes);
    discardOldTexts(this.own.flatMap(({ handle }) => handle ?? []));
    if (lost) throw new Error('The browser no longer has the large data from before the reload.');
  }

  save({ inUse = true } = {}): void {
    clearTimeout(this.#saving);
    const touched = this.examples.filter(({ analysis, example }) => analysis !== example?.analysis);
    const entries = [...touched, ...this.own].map((entry) => {
      const { name, origin, rows, handle, analysis } = entry;
      const settings = storedSettings(patched(analysis, { prepare: { sheet: undefined } }));
      return { name, origin, rows, handle, settings, sheet: this.#storeSheet(entry) };
    });
    try {
      writeSession({ current: this.current.name, inUse, entries } satisfies Session);
    } catch {
      this.#refused = true;
    }
  }

  /** An entry that was left empty goes. */
  choose(name: string): void {
    this.current = this.#named(name) ?? this.current;
    this.own = this.own.filter((entry) => entry === this.current || entry.analysis.text !== '');
    this.save();
  }

  /** The name, with a number if an entry or a file has it already. */
  unused(wanted: string): string {
    const isTaken = (name: string) =>
      this.#named(name) || this.own.some(({ origin }) => origin?.file === name);
    let name = wanted;
    for (let number = 2; isTaken(name); number++) name = `${wanted} ${number}`;
    return name;
  }

  /** Makes a new entry the current one. */
  add(entry: Entry): void {
    const added = { ...entry, name: this.unused(entry.name), handle: undefined, sheet: undefined };
    this.own.push(added);
    this.#store(added);
    this.choose(added.name);
  }

  sheetsOf(entry: Entry): Entry[] {
    return this.own.filter(
      (each) => each === entry || (each.origin && each.origin.file === entry.origin?.file),
    );
  }

  /** Takes out the current entry, with all the sheets of its file, and gives them. */
  remove(): Entry[] {
    const gone = this.sheetsOf(this.current);
    this.own = this.own.filter((entry) => !gone.includes(entry));
    for (const { handle, stored, sheet } of gone) {
      this.#discard(handle, stored);
      this.#discard(sheet?.handle, sheet?.stored);
    }
    this.choose((this.own.at(-1) ?? this.examples[0]).name);
    return gone;
  }

  /** Notes how the current entry now stands. */
  keep(analysis: Analysis, rows?: number): void {
    const entry = this.current;
    const isEdited = analysis.text !== entry.analysis.text;
    Object.assign(entry, { analysis, rows });
    if (isEdited) this.#store(entry);
    this.#storeSheet(entry);
    clearTimeout(this.#saving);
    this.#saving = setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  #named(name: string): Entry | undefined {
    return [...this.examples, ...this.own].find((entry) => entry.name === name);
  }

  #store(entry: Entry): void {
    const { handle: replaced, stored: earlier } = entry;
    const others = this.own.flatMap((other) => (other === entry ? [] : (other.handle ?? [])));
    Object.assign(entry, storeText(entry.analysis.text, others));
    this.save();
    this.#discard(replaced, Promise.all([entry.stored, earlier]));
  }

  #storeSheet(entry: Entry): TextHandle | undefined {
    const [earlier, text] = [entry.sheet, entry.analysis.prepare.sheet];
    if (text === earlier?.text) return earlier?.handle;
    const others = this.own.flatMap(({ handle, sheet }) => [handle ?? '', sheet?.handle ?? '']);
    entry.sheet = text === undefined ? undefined : { text, ...storeText(text, others) };
    this.#discard(earlier?.handle, Promise.all([entry.sheet?.stored, earlier?.stored]));
    return entry.sheet?.handle;
  }

  /** Lets a text go once the `writes` that it waits for have ended. */
  async #discard(handle: TextHandle | undefined, writes?: Promise<unknown>): Promise<void> {
    this.#writes++;
    try {
      await writes;
      if (handle) await discardText(handle);
    } catch {
      this.#refused = true;
    } finally {
      this.#writes--;
    }
  }
}

import type { Annotation } from '../../model/dataset.ts';

/** One sequence, as it lies in the text. */
export interface Entry {
  name: string;
  /** Where its name first stands. */
  span: [number, number];
  /** The start and the end of each stretch of its letters, in turn. They may hold blanks. */
  pieces: number[];
}

/** What a format finds, before its letters are read. */
export interface Entries {
  format: string;
  entries: Entry[];
  /** What the file says that they are. */
  holds?: 'nucleotides' | 'proteins';
  /** The mark that the file gives for "as in the first sequence". */
  ditto?: string;
  annotations?: Annotation[];
}

/** Gives nothing if the text is not in this format. */
export type SequenceReader = (text: string) => Entries | undefined;

/** Enough of the start of a text to recognise its format by. */
export const opening = (text: string): string => text.slice(0, 5000);

/** Gathers the sequences of a file in which each has a stretch in every block. */
export class Interleaved {
  readonly entries: Entry[] = [];
  readonly #byName = new Map<string, Entry>();

  /** `key` tells apart two that have one name. */
  entry(name: string, start: number, key = name): Entry {
    let entry = this.#byName.get(key);
    if (!entry) {
      entry = { name, span: [start, start + name.length], pieces: [] };
      this.#byName.set(key, entry);
      this.entries.push(entry);
    }
    return entry;
  }
}

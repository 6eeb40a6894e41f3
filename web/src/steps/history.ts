import { type Analysis, analysisOf } from '../model/analysis.ts';
import type { Dataset } from '../model/dataset.ts';
import type { Store } from '../state/store.ts';
import { plainTable, rewritten } from './rewrite.ts';

/** The data of a store: its text with the way to read it, or a dataset that came without one. */
interface Version {
  analysis: Analysis;
  data?: Dataset;
  /** A plain table has taken the place of the user's text. */
  replaced?: boolean;
}

/** Makes edited points the store's data, and takes edits back. */
export class History {
  readonly #store: Store;
  #past: Version[] = [];
  #present?: Version;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Whether the store's data are still those of the last edit or undo. */
  get isCurrent(): boolean {
    const { analysis, state } = this.#store;
    const present = this.#present;
    return present?.data ? present.data === state.data : present?.analysis.text === analysis.text;
  }

  get length(): number {
    return this.isCurrent ? this.#past.length : 0;
  }

  get replaced(): boolean {
    return this.isCurrent && Boolean(this.#present?.replaced);
  }

  /** `after` differs from the store's data in one row. */
  record(after: Dataset, row: number, continues: boolean): void {
    const { analysis, state } = this.#store;
    const { replaced } = this;
    const reading = state.reading?.reading;
    if (!this.isCurrent) this.#past = [];
    if (!continues || this.#past.length === 0)
      this.#past.push({ analysis, data: reading ? undefined : state.data, replaced });
    const text = reading && rewritten(analysis.text, reading, state.data as Dataset, after, row);
    if (text) this.#load({ analysis: { ...analysis, text, reading }, replaced });
    else if (!reading) this.#load({ analysis: analysisOf(''), data: after });
    else {
      this.#store.beforeReplacing?.();
      const table = plainTable(after);
      this.#load({ analysis: analysisOf(table.text, { options: table.options }), replaced: true });
    }
  }

  undo(edits: number): void {
    if (this.length > 0) this.#load(this.#past.splice(-edits)[0]);
  }

  #load(version: Version): void {
    const { method, figure, compare } = this.#store.analysis;
    this.#present = version;
    this.#store.load({ ...version.analysis, method, figure, compare }, version.data);
  }
}

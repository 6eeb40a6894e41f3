import type { FigureSettings } from './figure.ts';
import type { Method } from './method.ts';
import type { ParseOptions } from './reading.ts';
import type { Transform } from './transform.ts';

/** What is done to the data between reading and clustering. */
export interface PrepareSettings {
  /** They speak of the table as it was written, whether its rows or its columns are clustered. */
  transforms?: Transform[];
  /** The text of a second table, which annotates the data by name. */
  sheet?: string;
}

export interface CompareSettings {
  shown?: boolean;
  /** How each side differs from the analysis's own method. */
  left?: Method;
  right?: Method;
  /** Default: as many groups as the figure has. */
  k?: number;
}

/** What the user has chosen, whether or not it applies to the data. `settings.ts` lists it. */
export interface Settings {
  /** Where the user has overruled the reader's guesses. */
  options: ParseOptions;
  prepare: PrepareSettings;
  method: Method;
  figure: FigureSettings;
  compare: CompareSettings;
}

export type Section = keyof Settings;

/** Settings to change. `undefined` returns one to its default. */
export type Patch = Partial<Settings>;

/** All that is needed to do the work again, as plain JSON. */
export interface Analysis extends Settings {
  /** The data, exactly as they were pasted. */
  text: string;
  /** How the text was read when it was stored. It holds even where a later version guesses otherwise. */
  reading?: ParseOptions;
}

export function analysisOf(text: string, settings: Patch = {}): Analysis {
  return { options: {}, prepare: {}, method: {}, figure: {}, compare: {}, ...settings, text };
}

export function patched(analysis: Analysis, patch: Patch): Analysis {
  const sections = Object.entries(patch).map(([section, changes]) => {
    const entries = Object.entries({ ...analysis[section as Section], ...changes });
    return [section, Object.fromEntries(entries.filter(([, value]) => value !== undefined))];
  });
  return { ...analysis, ...Object.fromEntries(sections) };
}

import type { FigureSettings } from './figure.ts';
import type { Method } from './method.ts';
import type { ParseOptions } from './reading.ts';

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
  return { options: {}, method: {}, figure: {}, compare: {}, ...settings, text };
}

export function patched(analysis: Analysis, patch: Patch): Analysis {
  const sections = Object.entries(patch).map(([section, changes]) => {
    const entries = Object.entries({ ...analysis[section as Section], ...changes });
    return [section, Object.fromEntries(entries.filter(([, value]) => value !== undefined))];
  });
  return { ...analysis, ...Object.fromEntries(sections) };
}

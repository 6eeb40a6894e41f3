import { type Analysis, analysisOf } from '../model/analysis.ts';
import { FarlinkError } from '../model/error.ts';
import { type Fields, isRecord, same } from '../model/json.ts';
import { mapSettings, refusedIn, SECTIONS } from '../model/settings.ts';
import { COUNT } from '../model/value-types.ts';
import { migrated, VERSION } from './migrations.ts';

const CHARACTERS_PER_PIECE = 500_000;

function damaged(part: string): FarlinkError {
  return new FarlinkError(
    'bad-option',
    `This saved analysis is damaged: its ${part} cannot be read. Ask for a fresh copy.`,
  );
}

/** All of an analysis but its text, as it is stored: with its version, and every default. */
export function storedSettings(analysis: Analysis): Fields {
  const settings = mapSettings(analysis, (value, setting) => value ?? setting.default ?? value);
  return { farlink: VERSION, reading: analysis.reading, ...settings };
}

/** Checks what any version has stored, and brings it up to date. */
export function restored(stored: unknown): Analysis {
  if (!isRecord(stored) || !COUNT.accepts(stored.farlink)) throw damaged('version');
  const { farlink: version, text, reading } = stored as Fields & { farlink: number };
  if (version > VERSION) {
    throw new FarlinkError(
      'bad-option',
      'This analysis was saved by a later version of Farlink. Open it with that version.',
    );
  }
  if (typeof text !== 'string') throw damaged('data');
  if (reading !== undefined && !isRecord(reading)) throw damaged('reading');
  const given = analysisOf(text, stored);
  if (!SECTIONS.every((section) => isRecord(given[section]))) throw damaged('settings');
  const analysis = migrated(given, version);
  for (const section of SECTIONS) {
    const refused = refusedIn(section, analysis[section]);
    if (refused) throw damaged(`“${refused}” setting`);
  }
  const settings = mapSettings(analysis, (value, setting) =>
    same(value, setting.default) ? undefined : value,
  );
  return { ...settings, text, reading };
}

/** JSON that can also stand inside an HTML script element. */
const json = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/** The file in pieces, between which a page can draw. */
export function* analysisPieces(analysis: Analysis): Generator<string> {
  const { text } = analysis;
  yield json({ ...storedSettings(analysis), text: '' }).slice(0, -'"}'.length);
  // A character that is split between pieces becomes two escapes, which join again when read.
  for (let start = 0; start < text.length; start += CHARACTERS_PER_PIECE) {
    yield json(text.slice(start, start + CHARACTERS_PER_PIECE)).slice(1, -1);
  }
  yield '"}';
}

export function writeAnalysis(analysis: Analysis): string {
  return Array.from(analysisPieces(analysis)).join('');
}

export function isSavedAnalysis(text: string): boolean {
  return /^\s*\{\s*"farlink"\s*:\s*\d/.test(text);
}

export function readAnalysis(content: string): Analysis {
  try {
    return restored(JSON.parse(content));
  } catch (error) {
    throw error instanceof SyntaxError ? damaged('content') : error;
  }
}

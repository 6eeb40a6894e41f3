import { FarlinkError } from '../model/error.ts';
import { type FigureSettings, ORIENTATIONS, SHADINGS, VIEWS } from '../model/figure.ts';
import { ALGORITHMS, LINKAGES, METRICS, type Method, SCALES } from '../model/method.ts';
import type { ParseOptions } from '../model/reading.ts';

/** All that is needed to do an analysis again: the content of a link and of a saved file. */
export interface SavedAnalysis {
  /** The data, exactly as they were pasted. */
  text: string;
  options: ParseOptions;
  method: Method;
  figure: FigureSettings;
}

const VERSION = 1;
const CHARACTERS_PER_PIECE = 500_000;

type Check = (value: unknown) => boolean;
type Fields = Record<string, unknown>;

const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isIndex: Check = (value) => Number.isInteger(value) && (value as number) >= 0;
const isIndexList: Check = (value) => Array.isArray(value) && value.every(isIndex);
const oneOf =
  (names: readonly unknown[]): Check =>
  (value) =>
    names.includes(value);

const METHOD_CHECKS: Record<keyof Method, Check> = {
  linkage: oneOf(LINKAGES),
  metric: oneOf(METRICS),
  p: Number.isFinite,
  scale: oneOf(SCALES),
  algorithm: oneOf(ALGORITHMS),
};

const FIGURE_CHECKS: Record<keyof FigureSettings, Check> = {
  view: oneOf(VIEWS),
  orientation: oneOf(ORIENTATIONS),
  cut: (cut) =>
    isRecord(cut) && ('k' in cut ? isIndex(cut.k) && cut.k !== 0 : Number.isFinite(cut.height)),
  thresholds: (list) => Array.isArray(list) && list.every(Number.isFinite),
  groupNames: (names) =>
    isRecord(names) && Object.values(names).every((name) => typeof name === 'string'),
  title: (title) => typeof title === 'string',
  leafOrder: oneOf(['merge', 'optimal']),
  flipped: isIndexList,
  collapsed: isIndexList,
  support: oneOf([true, false]),
  shading: oneOf(SHADINGS),
};

function damaged(part: string): FarlinkError {
  return new FarlinkError(
    'bad-option',
    `This saved analysis is damaged: its ${part} cannot be read. Ask for a fresh copy.`,
  );
}

/** The settings that this version knows, each checked. */
function checked<Settings>(value: unknown, checks: Record<keyof Settings, Check>): Settings {
  if (!isRecord(value)) throw damaged('settings');
  const settings: Fields = {};
  for (const [name, check] of Object.entries<Check>(checks)) {
    if (value[name] === undefined) continue;
    if (!check(value[name])) throw damaged(`“${name}” setting`);
    settings[name] = value[name];
  }
  return settings as Settings;
}

/** JSON that can also stand inside an HTML script element. */
const json = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');

/** The file in pieces, between which a page can draw. */
export function* analysisPieces({
  text,
  options,
  method,
  figure,
}: SavedAnalysis): Generator<string> {
  yield json({ farlink: VERSION, options, method, figure, text: '' }).slice(0, -'"}'.length);
  // A character that is split between pieces becomes two escapes, which join again when read.
  for (let start = 0; start < text.length; start += CHARACTERS_PER_PIECE) {
    yield json(text.slice(start, start + CHARACTERS_PER_PIECE)).slice(1, -1);
  }
  yield '"}';
}

export function writeAnalysis(saved: SavedAnalysis): string {
  return Array.from(analysisPieces(saved)).join('');
}

export function isSavedAnalysis(text: string): boolean {
  return /^\s*\{\s*"farlink"\s*:\s*\d/.test(text);
}

export function readAnalysis(content: string): SavedAnalysis {
  let saved: unknown;
  try {
    saved = JSON.parse(content);
  } catch {
    throw damaged('content');
  }
  if (!isRecord(saved) || !isIndex(saved.farlink)) throw damaged('version');
  if ((saved.farlink as number) > VERSION) {
    throw new FarlinkError(
      'bad-option',
      'This analysis was saved by a later version of Farlink. Open it with that version.',
    );
  }
  const { text, options = {}, method = {}, figure = {} } = saved;
  if (typeof text !== 'string' || !isRecord(options)) throw damaged('data');
  return {
    text,
    options,
    method: checked<Method>(method, METHOD_CHECKS),
    figure: checked<FigureSettings>(figure, FIGURE_CHECKS),
  };
}

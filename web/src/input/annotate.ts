// Joins a second table, such as a sample sheet, to a dataset by name.

import type { Annotation, Dataset } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import type { Join } from '../model/origin.ts';
import type { ParseOptions } from '../model/reading.ts';
import { type Margin, otherMargin } from '../model/transform.ts';
import { nameKey } from './names.ts';
import { parse } from './parse.ts';
import { counted, listed, quoted } from './wording.ts';

export type Annotated = Dataset & { notes: string[]; join: Join };

/** Every column as text, under whatever stands in the first row. */
const AS_TEXT: ParseOptions = {
  kind: 'observations',
  header: true,
  labelColumn: null,
  otherColumns: 'annotation',
  transpose: false,
  totals: true,
  annotationRows: [],
  pivot: null,
  presence: false,
  badCells: 'missing',
};

function columnsOf(text: string): string[][] {
  let { annotations = [] } = parse(text, AS_TEXT);
  // Words with spaces between them pass for one column of names, which would annotate nothing.
  if (annotations.length === 1)
    ({ annotations = [] } = parse(text, { ...AS_TEXT, separator: ' ' }));
  return annotations.map(({ name, values }) => [name].concat(values));
}

/** The folders and endings that tools leave on a sample's name when they take it from a file's. */
const FILE = /^(?:.*[\\/])?([^\\/]+)\.(?:[bs]am|cram|f[an]?a|fast[aq]|fq|vcf)(?:\.gz)?$/i;

/** A name without what files, R's `make.names` and typists change in it. */
const looseKey = (name: string): string =>
  nameKey(name.length < 500 ? name.replace(FILE, '$1') : name)
    .replace(/^X(?=\d)/, '')
    .toLowerCase()
    .replace(/(?<=.)[\s._-]+/g, '.');

/** For each key, the different names that have it. */
function spellings(names: Iterable<string>): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const name of names) {
    const key = looseKey(name);
    found.get(key)?.push(name) ?? found.set(key, [name]);
  }
  return found;
}

/** The names of a dataset's rows or columns, ready to be looked up. */
class Names {
  readonly of: Margin;
  readonly keys: string[];
  readonly #known: Set<string>;
  #loose?: Map<string, string[]>;

  constructor(of: Margin, names: string[] = []) {
    this.of = of;
    this.keys = names.map(nameKey);
    this.#known = new Set(this.keys.filter(Boolean));
  }

  /** The cells that are names as they stand, each with its key. */
  exact(cells: string[]): Map<string, string> {
    const known = cells.map(nameKey).filter((key) => this.#known.has(key));
    return new Map(known.map((key) => [key, key]));
  }

  /** Those too that are names but for their spelling, where there is no other on either side. */
  loose(cells: string[]): Map<string, string> {
    const matches = this.exact(cells);
    if (matches.size === this.#known.size) return matches;
    this.#loose ??= spellings(this.#known);
    for (const [key, theirs] of spellings(new Set(cells.map(nameKey)))) {
      const ours = this.#loose.get(key);
      if (ours?.length === 1 && theirs.length === 1) matches.set(theirs[0], ours[0]);
    }
    return matches;
  }
}

interface Fit {
  names: Names;
  /** The table, with a row for each name. */
  rows: string[][];
  column: number;
  matches: Map<string, string>;
}

const turnedOver = (rows: string[][]): string[][] =>
  rows[0].map((_, j) => rows.map((row) => row[j]));

/** The column, or else the header, of the table that holds the most names. The first wins a tie. */
function bestFit(columns: string[][], margins: Names[]): Fit | undefined {
  const lines = [...columns, columns.map(([heading]) => heading)];
  const best = (how: 'exact' | 'loose') =>
    lines
      .flatMap((cells, at) => margins.map((names) => ({ names, at, size: names[how](cells).size })))
      .reduce((most, each) => (each.size > most.size ? each : most));
  // Loose matching is slow, and cannot overturn a column that is mostly names.
  const exact = best('exact');
  const isClear = 2 * exact.size > Math.min(lines[exact.at].length, exact.names.keys.length);
  const { names, at, size } = isClear ? exact : best('loose');
  if (size === 0) return undefined;
  const matches = names.loose(lines[at]);
  return at === columns.length
    ? { names, matches, rows: columns, column: 0 }
    : { names, matches, rows: turnedOver(columns), column: at };
}

function noMatch(data: Dataset, example?: string): FarlinkError {
  const ours = [data.labels?.[0], data.kind === 'observations' && data.columns?.[0]];
  const examples = ours.flatMap((name) => (name ? quoted(name) : [])).join(' and ');
  const theirs = example ? `, and its own are like ${quoted(example)}` : '';
  const message = examples
    ? `No name in the second table is a name in the data. The data have names like ${examples}${theirs}.`
    : 'The data have no names of rows or columns to join a second table by.';
  return new FarlinkError('no-data', message);
}

/** Where a name has several rows, only what they agree on is kept. */
function rowsByName({ rows, column, matches }: Fit, disputed: Set<string>): Map<string, string[]> {
  const byName = new Map<string, string[]>();
  for (const row of rows) {
    const key = matches.get(nameKey(row[column]));
    if (key === undefined) continue;
    const cells = row.filter((_, j) => j !== column);
    const earlier = byName.get(key) ?? cells;
    if (earlier.some((cell, j) => cell !== cells[j])) disputed.add(row[column]);
    byName.set(
      key,
      earlier.map((cell, j) => (cell === cells[j] ? cell : '')),
    );
  }
  return byName;
}

/** The old annotations, then the new. A new one never takes the place or the name of an old one. */
function appended(old: Annotation[] = [], added: Annotation[]): Annotation[] {
  const all = [...old];
  for (const annotation of added) {
    const { name, values } = annotation;
    const same = all.find((other) => other.name === name);
    if (same?.values.every((value, i) => value === values[i])) continue;
    let free = name;
    for (let copy = 2; all.some((other) => other.name === free); copy++) free = `${name} (${copy})`;
    all.push({ ...annotation, name: free });
  }
  return all;
}

function notesOn(join: Join, total: number, respelt: string[], disputed: string[]): string[] {
  const some = (names: string[]): string => listed(names.map(quoted));
  const { of, headings, unmatched, unused } = join;
  const noun = of.slice(0, -1);
  const share =
    unmatched.length > 0 ? `${(total - unmatched.length).toLocaleString('en')} of` : 'all';
  const notes = [`Added ${some(headings.slice(1))} to ${share} ${counted(total, noun)}.`];
  const note = (opening: string, names: string[]): void => {
    if (names.length > 0) notes.push(`${opening}: ${some(names)}.`);
  };
  note('No match in the second table', unmatched);
  note('No match in the data', unused);
  note('Matched in spite of their spelling', respelt);
  note('Listed more than once, and left empty where the rows disagree', disputed);
  return notes;
}

/**
 * Adds the columns of a second table as annotations of the rows or of the columns, whichever its
 * names match. They are shown, but never clustered. `notes` and `join` say what found no match.
 * With `transposed`, the notes speak of the data as they were written.
 */
export function annotate(
  data: Dataset & { notes?: string[] },
  text: string,
  { transposed = false } = {},
): Annotated {
  const all = columnsOf(text);
  const columns = data.kind === 'observations' ? data.columns : undefined;
  const fit = bestFit(all, [new Names('rows', data.labels), new Names('columns', columns)]);
  if (!fit) throw noMatch(data, all[0]?.[1]);

  const { names, column, matches } = fit;
  const isMatched = (row: string[]): boolean => matches.has(nameKey(row[column]));
  const hasHeader = !isMatched(fit.rows[0]);
  const rows = fit.rows.slice(Number(hasHeader));
  const named = fit.rows[0].map((cell, j) => (hasHeader && cell) || `Column ${j + 1}`);
  const headings = named.filter((_, j) => j !== column);
  const disputed = new Set<string>();
  const byName = rowsByName({ ...fit, rows }, disputed);
  const isUsed = headings.map((_, j) => [...byName.values()].some((cells) => cells[j] !== ''));
  const used = <Cell>(cells: Cell[]): Cell[] => cells.filter((_, j) => isUsed[j]);
  const added = used(
    headings.map((name, j) => ({
      name,
      values: names.keys.map((key) => byName.get(key)?.[j] ?? ''),
      shownOnly: true,
    })),
  );
  if (added.length === 0) {
    throw new FarlinkError('no-data', 'The second table has names, but nothing to say of them.');
  }

  const ours = (names.of === 'rows' ? data.labels : columns) as string[];
  const spelt = new Map(names.keys.map((key, i) => [ours[i], byName.get(key)]));
  const join: Join = {
    of: names.of,
    headings: [named[column], ...used(headings)],
    rows: [...spelt].flatMap(([name, cells]) => (cells ? [[name, ...used(cells)]] : [])),
    unmatched: ours.filter((name) => !spelt.get(name)),
    unused: rows.filter((row) => !isMatched(row) && row[column]).map((row) => row[column]),
  };
  const respelt = [...matches].filter(([theirs, key]) => theirs !== key).map(([theirs]) => theirs);
  const notes = [
    ...(data.notes ?? []),
    ...notesOn({ ...join, of: transposed ? otherMargin(join.of) : join.of }, ours.length, respelt, [
      ...disputed,
    ]),
  ];
  return names.of === 'columns' && data.kind === 'observations'
    ? { ...data, columnAnnotations: appended(data.columnAnnotations, added), notes, join }
    : { ...data, annotations: appended(data.annotations, added), notes, join };
}

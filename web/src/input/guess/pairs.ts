import type { Sheet } from '../account.ts';
import { type Grid, range } from '../grid.ts';
import { checkSize, MOST_PAIRED_ITEMS } from '../limits.ts';
import { WHOLE } from '../number.ts';
import { kindNamedBy, namePair } from './names.ts';

/** A list of pairs: its items in order of appearance, and the two items of each row. */
export interface Pairs {
  labels: string[];
  from: Int32Array;
  to: Int32Array;
  /** The two columns of names, and the column of values. */
  sides: number[];
  column: number;
  heading: string;
}

function pairUp(body: Grid, [first, second]: number[], most: number) {
  const ids = new Map<string, number>();
  const [from, to] = [new Int32Array(body.height), new Int32Array(body.height)];
  const idOf = (label: string): number => ids.get(label) ?? ids.set(label, ids.size).size - 1;
  let previous: string | undefined;
  for (let row = 0; row < body.height; row++) {
    // Lists are mostly in order of their first name.
    const label = body.text(row, first);
    from[row] = label === previous ? from[row - 1] : idOf(label);
    previous = label;
    to[row] = idOf(body.text(row, second));
    if (ids.size > most) return undefined;
  }
  return { labels: [...ids.keys()], from, to };
}

/** How many different pairs the first rows give, with or without regard to their order. */
function countPairs({ labels, from, to }: Pairs, rows: number, ordered: boolean): number {
  const key = (i: number, j: number) =>
    ordered || i < j ? i * labels.length + j : j * labels.length + i;
  return new Set(range(rows).map((row) => key(from[row], to[row]))).size;
}

/**
 * Names that stand on both sides, while the pairs themselves differ. Under a header, names that
 * never repeat on the left are more likely labels, as of children beside their parents.
 */
function namesRecur(pairs: Pairs, mayBeLabels: boolean): boolean {
  const { labels, from, to } = pairs;
  const variety = (side: Int32Array) => {
    const seen = new Uint8Array(labels.length);
    for (const item of side) seen[item] = 1;
    return seen.reduce((a, b) => a + b);
  };
  const [left, right] = [from, to].map(variety);
  const shared = left + right - labels.length;
  const sample = Math.min(from.length, 2000);
  return (
    2 * shared >= Math.min(left, right) &&
    labels.length <= from.length + 1 &&
    (!mayBeLabels || left < from.length || (left === 3 && labels.length === 3)) &&
    countPairs(pairs, sample, true) >= 0.75 * sample
  );
}

/** Numbers name items only if they list each pair once or twice, unlike the points of a grid. */
function listsAllPairs(body: Grid, pairs: Pairs): boolean {
  const { labels, from, to, column } = pairs;
  const n = labels.length;
  const all = (n * (n - 1)) / 2;
  const own = range(from.length).filter((row) => from[row] === to[row]);
  return (
    n > 2 &&
    [0, n].includes(own.length) &&
    own.every((row) => body.cells.values[body.at(row, column)] === 0) &&
    [all, 2 * all].includes(from.length - own.length) &&
    countPairs(pairs, from.length, false) === all + own.length
  );
}

/** The first two columns of text or, failing those, the first two of whole numbers. */
function sidesOf({ body, census, names }: Sheet, start: number): number[] {
  const columns = range(census.width).slice(start);
  const texts = columns.filter((j) => census.words(j) > census.numbers(j));
  const isWhole = (j: number) => census.count(j, WHOLE) + census.words(j) === body.height;
  const first = columns.slice(0, 2);
  const isTitled = namePair(names?.[start] ?? '', names?.[start + 1] ?? '');
  return texts.length > 1 && !isTitled ? texts.slice(0, 2) : first.filter(isWhole);
}

/** The column of the values: the one chosen, or one with a telling name, or the first. */
function valueColumn({ roles, names, reasons }: Sheet, others: number[]): number | undefined {
  const columns = others.filter((j) => roles[j] === 'measurement');
  const named = columns.find((j) => kindNamedBy(names?.[j] ?? ''));
  return columns.find((j) => reasons[j] === 'as you chose') ?? named ?? columns[0];
}

/** Finds rows of two names and a value, as mash, snp-dists, skani and FastANI write them. */
export function findPairs(sheet: Sheet, expected: boolean): Pairs | undefined {
  const { body, names, census } = sheet;
  // R and pandas write row numbers first.
  const start = names?.[0] === '' && census.width > 3 && census.words(0) === 0 ? 1 : 0;
  const sides = sidesOf(sheet, start);
  const others = range(census.width).filter((j) => j >= start && !sides.includes(j));
  const column = valueColumn(sheet, others);
  if (sides.length < 2 || column === undefined) return undefined;

  const isMash = !names && census.width === 5 && /^\d+\/\d+$/.test(body.text(0, 4));
  const heading = isMash ? 'distance' : (names?.[column] ?? '');
  const isTitled = namePair(names?.[sides[0]] ?? '', names?.[sides[1]] ?? '');
  const isValued = kindNamedBy(heading) !== undefined;
  const isCertain = expected || isMash || (isTitled && isValued);
  const areWords = sides.every((j) => census.words(j) > 0);
  const isBare = others.length === 1 && (!names || isTitled || isValued);
  if (!isCertain && !areWords && !isBare) return undefined;

  const most = isCertain || areWords ? MOST_PAIRED_ITEMS : 2 + Math.sqrt(2 * body.height);
  const found = pairUp(body, sides, most);
  if (!found && isCertain && areWords) checkSize(Infinity, most, 'items in pairs');
  const pairs = found && { ...found, sides, column, heading };
  if (!pairs || isCertain) return pairs;
  return (areWords ? namesRecur(pairs, Boolean(names) && !isTitled) : listsAllPairs(body, pairs))
    ? pairs
    : undefined;
}

import { type Grid, range } from '../grid.ts';
import { checkSize, MOST_PAIRED_ITEMS } from '../limits.ts';
import { numbering } from '../names.ts';
import { WORD } from '../number.ts';
import type { Sheet } from '../sheet.ts';
import { variety } from './columns.ts';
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
  const { names: labels, numberOf: idOf } = numbering();
  const [from, to] = [new Int32Array(body.height), new Int32Array(body.height)];
  let previous: string | undefined;
  for (let row = 0; row < body.height; row++) {
    // Lists are mostly in order of their first name.
    const label = body.text(row, first);
    from[row] = label === previous ? from[row - 1] : idOf(label);
    previous = label;
    to[row] = idOf(body.text(row, second));
    if (labels.length > most) return undefined;
  }
  return { labels, from, to };
}

/** How many different pairs the first rows give, with or without regard to their order. */
function countPairs({ labels, from, to }: Pairs, rows: number, ordered: boolean): number {
  const key = (i: number, j: number) =>
    ordered || i < j ? i * labels.length + j : j * labels.length + i;
  return new Set(range(rows).map((row) => key(from[row], to[row]))).size;
}

/** How many different items one side of the pairs has. */
export function itemsOn(side: Int32Array, { labels }: Pairs): number {
  const seen = new Uint8Array(labels.length);
  for (const item of side) seen[item] = 1;
  return seen.reduce((a, b) => a + b, 0);
}

/**
 * Names that stand on both sides, while the pairs themselves differ. Under a header, names that
 * never repeat on the left are more likely labels, as of children beside their parents.
 */
function namesRecur(pairs: Pairs, mayBeLabels: boolean): boolean {
  const { labels, from, to } = pairs;
  const [left, right] = [from, to].map((side) => itemsOn(side, pairs));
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

/** The first two columns of text or, failing those, the first two if they are full. */
function sidesOf({ body, census, names = [] }: Sheet, start: number): number[] {
  const columns = range(census.width).slice(start);
  const texts = columns.filter((j) => census.words(j) > census.numbers(j));
  const isTitled = ([a, b]: number[]) => namePair(names[a] ?? '', names[b] ?? '');
  // skani names each file and then each sequence, and compares the sequences under -i.
  const inner = texts.slice(2, 4);
  if (isTitled(inner) && inner.some((j, k) => variety(body, j) > variety(body, texts[k])))
    return inner;
  const first = columns.slice(0, 2);
  const isFull = (j: number) => census.filled(j) === body.height;
  return texts.length > 1 && !isTitled(first) ? texts.slice(0, 2) : first.filter(isFull);
}

/** The column of the values: the one chosen, or one with a telling name, or the first. */
function valueColumn({ roles, names, reasons }: Sheet, others: number[]): number | undefined {
  const columns = others.filter((j) => roles[j] === 'measurement');
  const named = columns.find((j) => kindNamedBy(names?.[j] ?? ''));
  return columns.find((j) => reasons[j] === 'chosen') ?? named ?? columns[0];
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
  // FastANI writes the names of two files, an identity, and perhaps two counts of fragments.
  const isIdentity = (row: number) =>
    body.value(row, column) >= 70 &&
    body.value(row, column) <= 100 &&
    (census.width === 5
      ? body.value(row, 3) <= body.value(row, 4)
      : /\.f\w*a(?:\.gz)?$/.test(body.text(row, 1)));
  const isTool =
    isMash || (!names && column === 2 && body.kind(0, 1) === WORD && body.top.every(isIdentity));
  const isCertain = expected || isTool || (isTitled && isValued);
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

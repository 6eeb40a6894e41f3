import type { Guess } from '../finding.ts';
import type { Grid } from '../grid.ts';
import { MOST_CELLS } from '../limits.ts';
import { numbering } from '../names.ts';
import { WHOLE } from '../number.ts';
import type { Sheet } from '../sheet.ts';
import { LEAST_VARIETY, variety } from './columns.ts';
import { isNameLike } from './names.ts';

/** The different names in a column, and which of them each row has. */
export interface Key {
  names: string[];
  codes: Int32Array;
}

export function keyOf(body: Grid, column: number): Key {
  const { names, numberOf } = numbering();
  const codes = new Int32Array(body.height);
  for (let row = 0; row < codes.length; row++) codes[row] = numberOf(body.text(row, column));
  return { names, codes };
}

/** How many different pairs two keys give. */
function crossings(a: Key, b: Key): number {
  const seen = new Uint8Array(a.names.length * b.names.length);
  let found = 0;
  for (let row = 0; row < a.codes.length; row++) {
    if (seen[a.codes[row] * b.names.length + b.codes[row]]++ === 0) found++;
  }
  return found;
}

/** Long records: two columns whose names each come again, though no pair of them does. */
export function guessPivot(sheet: Sheet): Guess<[number, number] | null> {
  const { body, names, roles, reasons, census, labelColumn } = sheet;
  const all = roles.map((_, j) => j);
  const measured = all.filter((j) => roles[j] === 'measurement');
  const isList = measured.length === 0 && census.width === 2;
  if (body.height < 4 || measured.length > 2 || (measured.length === 0 && !isList))
    return { value: null };
  const isWhole = (j: number) => names && census.count(j, WHOLE) === body.height;
  const mayBeKey = (j: number) =>
    j === labelColumn || roles[j] === 'annotation' || (j === measured.at(-2) && isWhole(j));
  const columns = all.filter(mayBeKey).slice(0, 6);
  if (columns.length < 2 || !columns.some((j) => variety(body, j) < LEAST_VARIETY))
    return { value: null };
  const keys = columns.map((j) => keyOf(body, j));
  const repeats = ({ names: { length } }: Key) => length > 1 && length <= 0.85 * body.height;
  // Rows that have names of their own are the items.
  const own = keys[columns.indexOf(labelColumn ?? -1)];
  if (own && !repeats(own) && census.words(labelColumn ?? 0) > 0) return { value: null };

  let rivals: [number, number][] = [];
  for (const [k, a] of keys.entries()) {
    for (const [l, b] of keys.entries()) {
      const size = a.names.length * b.names.length;
      if (l <= k || !repeats(a) || !repeats(b) || size > MOST_CELLS) continue;
      if (2 * Math.min(a.names.length, b.names.length) > body.height) continue;
      const pair: [number, number] = [columns[k], columns[l]];
      const found = crossings(a, b);
      const hasAmount = pair.some((j) => roles[j] === 'measurement');
      const isSingle = measured.length - Number(hasAmount) <= 1;
      const isNamed = (j: number) => roles[j] !== 'measurement' || isNameLike(names?.[j] ?? '');
      const mayBeSparse = isSingle && pair.every(isNamed);
      if (found < 0.9 * body.height || (!mayBeSparse && found < 0.8 * size)) continue;
      if (found === body.height && isSingle && !isList) {
        const isSure = !hasAmount && reasons[pair[1]] !== 'identifiers' && 2 * found > size;
        return { value: pair, reason: 'records', rivals: isSure ? [] : [null] };
      }
      if (rivals.length === 0) rivals = [pair];
    }
  }
  return { value: null, rivals };
}

import type { Account, Sheet } from '../account.ts';
import { range } from '../grid.ts';
import { checkSize, MOST_PAIRED_ITEMS } from '../limits.ts';
import { WHOLE } from '../number.ts';
import type { Square } from '../square.ts';
import { quoted } from '../wording.ts';
import { countsRows } from './columns.ts';
import { kindNamedBy, namePair } from './names.ts';

/** The items that two columns name, in order of appearance, and each row's two items. */
interface Pairing {
  labels: string[];
  from: Int32Array;
  to: Int32Array;
}

function pairUp({ body }: Sheet, first: number, most: number): Pairing | undefined {
  const ids = new Map<string, number>();
  const [from, to] = [new Int32Array(body.height), new Int32Array(body.height)];
  const idOf = (label: string): number => ids.get(label) ?? ids.set(label, ids.size).size - 1;
  for (let row = 0; row < body.height; row++) {
    from[row] = idOf(body.text(row, first));
    to[row] = idOf(body.text(row, first + 1));
    if (ids.size > most) return undefined;
  }
  return { labels: [...ids.keys()], from, to };
}

/** Names that stand on both sides, with few enough of them that each is in several pairs. */
function namesRecur({ labels, from, to }: Pairing): boolean {
  const [left, right] = [new Set(from), new Set(to)];
  const shared = left.size + right.size - labels.length;
  return (
    shared > 0 &&
    2 * shared >= Math.min(left.size, right.size) &&
    labels.length <= from.length + 1 &&
    (left.size < from.length || right.size < from.length || labels.length === 3)
  );
}

/** Numbers name items only if they list each pair once or twice, unlike the points of a grid. */
function listsAllPairs({ body }: Sheet, { labels, from, to }: Pairing, column: number): boolean {
  const n = labels.length;
  const rows = range(from.length);
  const own = rows.filter((row) => from[row] === to[row]);
  const others = from.length - own.length;
  const keys = rows.map((row) => Math.min(from[row], to[row]) * n + Math.max(from[row], to[row]));
  return (
    n > 2 &&
    (own.length === 0 || own.length === n) &&
    own.every((row) => body.cells.values[body.at(row, column)] === 0) &&
    (others === n * (n - 1) || 2 * others === n * (n - 1)) &&
    2 * (new Set(keys).size - own.length) === n * (n - 1)
  );
}

/** The column of the values: the one chosen, or one with a telling name, or the first. */
function valueColumn({ roles, names, reasons, census }: Sheet, first: number): number | undefined {
  const columns = range(roles.length).filter(
    (j) =>
      j > first + 1 &&
      (roles[j] === 'measurement' || (reasons[j] !== 'as you chose' && census.numbers(j) > 0)),
  );
  return (
    columns.find((j) => reasons[j] === 'as you chose') ??
    columns.find((j) => kindNamedBy(names?.[j] ?? '')) ??
    columns[0]
  );
}

function cellsOf(sheet: Sheet, { labels, from, to }: Pairing, column: number): Square['at'] {
  const { body } = sheet;
  const { values } = body.cells;
  const n = labels.length;
  const cells = new Int32Array(n * n);
  for (let row = 0; row < from.length; row++) {
    const cell = body.at(row, column);
    const slot = from[row] * n + to[row];
    const mirror = to[row] * n + from[row];
    const earlier = cells[slot];
    if (!earlier) cells[slot] = cell;
    else if (Object.is(values[earlier], values[cell])) continue;
    else if (!cells[mirror]) cells[mirror] = cell;
    else {
      const [was, is] = [earlier, cell].map((each) => body.cells.text(each));
      const message = `${quoted(labels[from[row]])} to ${quoted(labels[to[row]])} is given again, as ${is} after ${was}. Keep one of the two lines.`;
      throw body.cellError('asymmetric', cell, message, [
        { label: 'Read as a table', options: { kind: 'observations' } },
      ]);
    }
  }
  return (i, j) => cells[i * n + j];
}

/** Finds rows of two names and a value, as mash, snp-dists, skani and FastANI write them. */
export function findPairs(sheet: Sheet, expected: boolean, account: Account): Square | undefined {
  const { body, names, census } = sheet;
  // R and pandas write row numbers first.
  const first =
    names?.[0] === '' && (countsRows(body, 0) || census.count(0, WHOLE) === body.height) ? 1 : 0;
  const column = valueColumn(sheet, first);
  const sides = [first, first + 1];
  if (
    column === undefined ||
    sides.some(
      (j) => census.words(j) + census.count(j, WHOLE) < body.height * 0.9 && census.words(j) === 0,
    )
  )
    return undefined;
  const isMash = /^\d+\/\d+$/.test(body.text(0, 4)) && census.width === 5 && !names;
  const areWords = sides.every((j) => census.words(j) > 0);
  const isTitled = namePair(names?.[first] ?? '', names?.[first + 1] ?? '');
  const isValued = kindNamedBy(names?.[column] ?? '') !== undefined;
  const isCertain =
    expected ||
    isMash ||
    (isTitled &&
      (isValued ||
        (areWords &&
          census.width === first + 3 &&
          /^(from|source|ref|query|origin)/i.test(names?.[first] ?? ''))));
  const isBare = census.width === first + 3 && (!names || isTitled || isValued);
  if (!isCertain && !areWords && !isBare) return undefined;

  const likely = areWords
    ? Math.min(MOST_PAIRED_ITEMS, body.height + 1)
    : 2 + Math.sqrt(2 * body.height);
  const pairing = pairUp(sheet, first, isCertain ? MOST_PAIRED_ITEMS : likely);
  if (!pairing && isCertain && areWords) checkSize(Infinity, MOST_PAIRED_ITEMS, 'items in pairs');
  if (!pairing) return undefined;
  if (!isCertain && !(areWords ? namesRecur(pairing) : listsAllPairs(sheet, pairing, column)))
    return undefined;

  account.sheet = {
    ...sheet,
    labelColumn: first,
    roles: sheet.roles.map((_, j) => (j === column ? 'measurement' : 'ignored')),
  };
  return {
    n: pairing.labels.length,
    labels: pairing.labels,
    at: cellsOf(sheet, pairing, column),
    columns: [column],
    reason: 'each row gives two names and a value',
    heading: isMash ? 'distance' : (names?.[column] ?? ''),
    isList: true,
  };
}

import type { Account, Sheet } from './account.ts';
import type { Pairs } from './guess/pairs.ts';
import { checkRows } from './rows.ts';
import type { Square } from './square.ts';
import { AS_TABLE, quoted } from './wording.ts';

/** Lays a list of pairs out as a square. A pair may come twice, as its two directions. */
export function squareOfPairs(pairs: Pairs, sheet: Sheet, account: Account): Square {
  const { labels, from, to, sides, column, heading } = pairs;
  const { body } = sheet;
  const roles = sheet.roles.map((_, j) =>
    j === column ? 'measurement' : sides.includes(j) ? 'annotation' : 'ignored',
  );
  account.sheet = { ...sheet, labelColumn: sides[0], roles };
  checkRows(sheet, true);
  const { values } = body.cells;
  const n = labels.length;
  const cells = new Int32Array(n * n);
  for (let row = 0; row < from.length; row++) {
    const [slot, mirror] = [from[row] * n + to[row], to[row] * n + from[row]];
    const cell = body.at(row, column);
    const earlier = cells[slot];
    if (earlier && Object.is(values[earlier], values[cell])) continue;
    if (earlier && cells[mirror]) {
      const pair = `${quoted(labels[from[row]])} to ${quoted(labels[to[row]])}`;
      const [was, is] = [earlier, cell].map((each) => body.cells.text(each));
      const message = `${pair} is given again, as ${is} after ${was}. Keep one of the two lines.`;
      throw body.cellError('asymmetric', cell, message, [AS_TABLE]);
    }
    cells[earlier ? mirror : slot] = cell;
  }
  const reason = 'each row gives two names and a value';
  return {
    n,
    labels,
    at: (i, j) => cells[i * n + j],
    columns: [column],
    reason,
    heading,
    isList: true,
  };
}

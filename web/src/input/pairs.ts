import type { ParseOptions } from '../model/reading.ts';
import type { Context, Stage } from './finding.ts';
import { itemsOn, type Pairs } from './guess/pairs.ts';
import { checkRows } from './rows.ts';
import type { Sheet } from './sheet.ts';
import type { Square } from './square.ts';
import { AS_TABLE, listed, quoted } from './wording.ts';

/** Refuses queries against references, which leave the queries without distances to each other. */
function checkCrossed(pairs: Pairs, { body }: Sheet): void {
  const { labels, from, to, sides, column } = pairs;
  if (labels.length < 3 || itemsOn(from, pairs) + itemsOn(to, pairs) > labels.length) return;
  const [left, right] = [from, to].map((side) =>
    listed([...new Set(side)].map((i) => quoted(labels[i]))),
  );
  const message = `this list compares ${left} with ${right}, but not the items of one side with each other. Compare all with all.`;
  const options: ParseOptions = {
    kind: 'observations',
    pivot: [sides[0], sides[1]],
    columns: { [column]: 'measurement' },
    otherColumns: 'ignored',
  };
  throw body.cellError('missing-pair', body.at(0, sides[0]), message, [
    { label: 'Cluster the first side by these values', options },
  ]);
}

/** Lays a list of pairs out as a square. A pair may come twice, as its two directions. */
export function* squareOfPairs(pairs: Pairs, sheet: Sheet, { given }: Context): Stage<Square> {
  const { labels, from, to, sides, column, heading } = pairs;
  const { body } = sheet;
  const roles = sheet.roles.map((_, j) =>
    j === column ? 'measurement' : sides.includes(j) ? 'annotation' : 'ignored',
  );
  yield { sheet: { ...sheet, labelColumn: sides[0], roles } };
  checkRows(sheet, true);
  if (given.absentPairs === undefined) checkCrossed(pairs, sheet);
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
      throw body.cellError('asymmetric', cell, message, [AS_TABLE], {
        mirror: body.cells.span(earlier),
      });
    }
    cells[earlier ? mirror : slot] = cell;
  }
  return {
    n,
    labels,
    at: (i, j) => cells[i * n + j],
    columns: [column],
    reason: 'records',
    heading,
    isList: true,
  };
}

import { range } from '../grid.ts';
import { BLANK, WORD } from '../number.ts';
import type { Sheet } from '../sheet.ts';
import { AS_MISSING, AS_TABLE, counted, quoted, rowName } from '../wording.ts';
import { share } from './series.ts';

/** Refuses rows that step by one as a triangle's do, but for a few with a cell too few or too many. */
export function checkSteps(sheet: Sheet, remarks = ''): void {
  const { body, census, labelColumn, roles } = sheet;
  const { height } = body;
  if (height < 3 || height > census.width + 2 || (labelColumn ?? census.first) !== census.first)
    return;
  if (census.isSparse(height)) return;
  let start = labelColumn === null ? census.first : labelColumn + 1;
  while (roles[start] === 'annotation' && census.words(start) > 2) start++;
  const rows = range(height);
  const ends = rows.map((row) => Math.max(start, body.extent(row)));
  const firsts = rows.map((row) => {
    let first = start;
    while (first < ends[row] && body.kind(row, first) === BLANK) first++;
    return first;
  });
  // Three rows show little, unless they end in zeros, or an empty first row stood above them.
  const areZeros = share(rows, (row) => body.value(row, ends[row] - 1) === 0) > 0.5;
  const hadFourth = sheet.names ? sheet.names.length > census.width : remarks !== '';
  if (height === 3 && !areZeros && !hadFourth) return;
  for (const step of height > 3 ? [1, -1] : [1]) {
    const lengths = rows.map((row) => ends[row] - (step > 0 ? start : firsts[row]));
    // The shortest row has nothing, its diagonal, or that and a number for its label.
    for (const least of [0, 1, 2]) {
      const wanted = (row: number) => least + (step > 0 ? row : height - 1 - row);
      const odd = rows.filter((row) => lengths[row] !== wanted(row));
      const isOutermost = (row: number) => {
        const column = step > 0 ? ends[row] - 1 : firsts[row];
        return body.kind(row, column) < WORD || body.value(row, column) === 0;
      };
      // A triangle with no diagonal may have it written in a row or two.
      const isExcused = (row: number) =>
        lengths[row] === wanted(row) + 1 && isOutermost(row) && share(rows, isOutermost) < 0.5;
      // Where named rows start with two values, those above them had none and passed for titles.
      if (odd.length === 0 && least === 2 && labelColumn !== null && !sheet.names && step > 0) {
        const message = `the triangle starts at ${rowName(sheet, 0)} with 2 values. Look for a lost cell above it.`;
        throw body.rowError(0, message, [AS_TABLE]);
      }
      if (odd.length > Math.max(1, height / 5) || (least === 2 && height === 3)) continue;
      const row = odd.find((each) => !isExcused(each));
      if (row === undefined) return;
      const message = `${rowName(sheet, row)} has ${counted(lengths[row], 'value')}, where the triangle needs ${wanted(row)}. Look for a lost or a stray cell or separator.`;
      throw body.rowError(
        row,
        message,
        lengths[row] < wanted(row) ? [AS_MISSING, AS_TABLE] : [AS_TABLE],
      );
    }
  }
}

/** Refuses a sheet that is no matrix, though most of its rows meet their own column in a zero. */
export function checkNames({ body, names, labelColumn }: Sheet): void {
  if (!names || labelColumn === null || body.height < 4 || body.height > 2 * names.length) return;
  const labels = body.column(labelColumn);
  const columnOf = new Map(names.map((name, j) => [name, j]));
  const rows = range(body.height);
  const isZero = (row: number) => body.value(row, columnOf.get(labels[row]) ?? -1) === 0;
  const row = rows.find((each) => !isZero(each));
  if (row === undefined || share(rows, isZero) < 0.6 || body.height < 0.7 * names.length) return;
  const message = `the names are those of a matrix, but ${quoted(labels[row])} does not meet a column of its own name in a zero. Look for a lost cell or heading.`;
  throw body.rowError(row, message, [AS_TABLE]);
}

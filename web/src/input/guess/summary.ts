import type { Columns } from '../account.ts';
import { type Grid, range } from '../grid.ts';
import { COMMA_OR_GROUP, POINT_OR_GROUP, WHOLE, WORD } from '../number.ts';

const SUMMARY =
  /^\W*(?:(?:grand |column )?(?:totals?|sums?)|all|mean|average|avg|totale?|totaal|summe|gesamt\w*|somme|suma|moyenne|mittelwert|итого|合計|合计|总计)\W*$/i;
/** Rows that stand with a total or a mean, and are taken on its word. */
const STATISTIC =
  /^(?:s\.?[de]\.?m?|std|st(?:d|andard)?\.? ?(?:dev|err)[\w.]*|var(?:iance)?|median|m(?:in|ax)(?:imum)?|count|n|cv)$/i;
/** HTSeq ends its counts with the reads that it gave to no gene. */
const UNASSIGNED = /^__(?:no_feature|ambiguous|too_low_aQual|not_aligned|alignment_not_unique)$/;
const MOST_SUMMARIES = 8;
const MOST_COLUMNS_TRIED = 20;

/** Whether the last of some cells is, within rounding, the sum or the mean of the others. */
function endsInSummary({ cells: { kinds, values } }: Grid, cells: number[]): boolean {
  return [1, 1000].some((thousand) => {
    const all = cells.map(
      (cell) =>
        values[cell] *
        (kinds[cell] === POINT_OR_GROUP || kinds[cell] === COMMA_OR_GROUP ? thousand : 1),
    );
    const stated = all.pop() as number;
    const parts = all.filter(Number.isFinite);
    const sum = parts.reduce((a, b) => a + b, 0);
    return [sum, sum / parts.length].some((x) => Math.abs(x - stated) <= 0.01 * Math.abs(stated));
  });
}

/** Whether a row is the total or the mean of the rows before `above`. */
function isSummary(body: Grid, row: number, above: number): boolean {
  const sumsUp = (j: number) =>
    endsInSummary(
      body,
      [...range(above), row].map((i) => body.at(i, j)),
    );
  const numeric = range(body.widths[row]).filter((j) => body.kind(row, j) >= WHOLE);
  const tried = numeric.slice(0, MOST_COLUMNS_TRIED);
  return 2 * tried.filter(sumsUp).length >= Math.max(1, tried.length);
}

/** Where the data end, and their total or mean begins, with any other statistics beside it. */
export function endOfData(body: Grid): number {
  const { height } = body;
  const name = (row: number) => body.texts(row).find(Boolean) ?? '';
  const isTotal = (row: number) =>
    SUMMARY.test(name(row)) || (row > 2 && !body.text(row, 0) && body.kind(row - 1, 0) === WORD);
  let end = height;
  while (end > 0 && UNASSIGNED.test(name(end - 1))) end--;
  if (end < height) return end;
  while (
    end > Math.max(2, height - MOST_SUMMARIES) &&
    (isTotal(end - 1) || STATISTIC.test(name(end - 1)))
  )
    end--;
  for (; end < height; end++) {
    const totals = range(height - end)
      .map((step) => end + step)
      .filter(isTotal);
    if (totals.length > 0 && totals.every((row) => isSummary(body, row, end))) break;
  }
  return end;
}

/** Whether the last column of numbers is called a total or a mean, and is that of the others. */
export function sumsColumns({ body, names, census }: Columns, column: number): boolean {
  const { numeric } = census;
  if (column !== numeric.at(-1) || !SUMMARY.test(names?.[column] ?? '')) return false;
  // A column of identifiers may come first.
  const from = (start: number) =>
    numeric.length > start + 2 &&
    body.top.every((row) =>
      endsInSummary(
        body,
        numeric.slice(start).map((j) => body.at(row, j)),
      ),
    );
  return from(0) || from(1);
}

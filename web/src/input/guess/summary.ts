import { type Grid, range } from '../grid.ts';
import { COMMA_OR_GROUP, POINT_OR_GROUP, WHOLE } from '../number.ts';

const SUMMARY =
  /^\W*(?:(?:grand |column )?(?:totals?|sums?)|all|mean|average|avg|totale?|totaal|summe|gesamt\w*|somme|suma|moyenne|mittelwert|итого|合計|合计|总计)\W*$/i;
export const MOST_SUMMARIES = 4;
const MOST_COLUMNS_TRIED = 20;

/** Whether a row is called a total or a mean and, within rounding, is that of the rows above. */
export function isSummary(body: Grid, row: number): boolean {
  const cells = body.texts(row);
  if (!SUMMARY.test(cells.find(Boolean) ?? '')) return false;
  let above = row;
  while (above > 2 && above > row - MOST_SUMMARIES && SUMMARY.test(body.text(above - 1, 0)))
    above--;
  const { kinds, values } = body.cells;
  const sumsUp = (column: number, thousand: number): boolean => {
    const value = (cell: number) =>
      values[cell] *
      (kinds[cell] === POINT_OR_GROUP || kinds[cell] === COMMA_OR_GROUP ? thousand : 1);
    const parts = range(above)
      .map((i) => value(body.at(i, column)))
      .filter(Number.isFinite);
    const sum = parts.reduce((a, b) => a + b, 0);
    const stated = value(body.at(row, column));
    return [sum, sum / parts.length].some((x) => Math.abs(x - stated) <= 0.01 * Math.abs(stated));
  };
  const numeric = range(cells.length).filter((j) => body.kind(row, j) >= WHOLE);
  const tried = numeric.slice(0, MOST_COLUMNS_TRIED);
  return (
    2 * tried.filter((j) => sumsUp(j, 1) || sumsUp(j, 1000)).length >= Math.max(1, tried.length)
  );
}

import { type Grid, range } from '../grid.ts';

const LAST_RANK = / *[|;>/][^|;>/]*$/;

/**
 * The rows whose lower ranks are listed too, as in "k__A" beside "k__A|p__B". Each must have at
 * least the values of the rows within it.
 */
export function nestedRows(body: Grid, labelColumn: number, columns: number[]): number[] {
  const isRanked = (row: number) => /\D[|;>/]/.test(body.text(row, labelColumn).slice(0, 1000));
  if (columns.length === 0 || ![...body.top, body.height - 1].some(isRanked)) return [];
  const labels = body.column(labelColumn).map((label) => label.slice(0, 1000).replace(/[|;]$/, ''));
  const rowOf = new Map(labels.map((label, row) => [label, row]));
  if (rowOf.size < 0.9 * labels.length) return [];
  const parents = new Set<number>();
  let [within, beyond] = [0, 0];
  for (const row of range(body.height)) {
    const above = labels[row].replace(LAST_RANK, '');
    // A rank may be left out.
    const parent = rowOf.get(above) ?? rowOf.get(above.replace(LAST_RANK, ''));
    if (parent === undefined || above === labels[row]) continue;
    parents.add(parent);
    if (columns.some((j) => body.value(row, j) > 1.01 * body.value(parent, j))) beyond++;
    else within++;
  }
  return within > 1 && within > 10 * beyond ? [...parents].sort((a, b) => a - b) : [];
}

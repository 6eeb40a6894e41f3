import type { Observations } from '../../model/dataset.ts';
import type { Census } from '../census.ts';
import { type Grid, range } from '../grid.ts';
import { WORD } from '../number.ts';
import { findCell } from './mark.ts';
import { share, spread } from './series.ts';

/** What chewBBACA writes for a new allele, and for a locus that it could not call. */
export const NEW_ALLELE = /^(?:INF-\*?|\*)(\d+)$/;
export const NO_CALL = /^(?:LNF|PLOT[35]?|PLNF|LOTSC|NIPH(?:EM)?|A[LS]M|PAMA|EXC)$/;

/** One of chewBBACA's codes, if they are the words among a table's whole numbers. */
export function alleleCode(body: Grid, census: Census): string | undefined {
  const columns = census.numeric.filter((j) => j > census.first);
  const isFraction = (row: number) => columns.some((j) => body.value(row, j) % 1 > 0);
  if (body.top.some(isFraction)) return undefined;
  const words = range(census.width)
    .filter((j) => j > census.first && census.words(j) > 0)
    .slice(-20)
    .map((j) => body.cells.text(findCell(body, [j], (cell) => body.cells.kinds[cell] === WORD)));
  const codes = words.filter((word) => /^INF-\*?\d+$/.test(word) || NO_CALL.test(word));
  return columns.length > 1 && 2 * codes.length >= words.length ? codes[0] : undefined;
}

/** Whole numbers, seldom 0, that near relatives share exactly however large they are. */
export function resemblesAlleles({ n, d, values }: Observations, headings: string[] = []): boolean {
  if (d < 5 || n < 3) return false;
  const columns = spread(d, 200);
  const rows = range(Math.min(n, 40)).map((i) => columns.map((k) => values[i * d + k] || 0));
  const cells = rows.flat();
  if (!cells.every((v) => Number.isInteger(v) && v >= 0) || share(cells, Boolean) < 0.75)
    return false;
  if (headings.slice(0, 3).some((name) => /^#?(?:FILE|(?:cg)?ST|SCHEME)$/.test(name))) return true;
  const byColumn = columns.map((_, k) => rows.map((row) => row[k]).sort((a, b) => a - b));
  const highest = (column: number[]) => column[column.length - 1];
  const isWild = (column: number[]) =>
    highest(column) > 20 * Math.max(1, column[column.length >> 1]);
  // A new scheme numbers its alleles as it meets them, so most are 1.
  const isYoung = d >= 50 && share(cells, (value) => value === 1) > 0.4 && cells.some((v) => v > 2);
  const isWide =
    isYoung || share(byColumn, (column) => highest(column) > 10) > 0.4 || byColumn.some(isWild);
  const areKin = (a: number[], b: number[]) =>
    a !== b && a.filter((value, k) => value && value === b[k]).length >= 0.65 * a.length;
  return isWide && share(rows, (row) => rows.some((other) => areKin(row, other))) >= 0.25;
}

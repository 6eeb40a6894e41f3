import type { Layout } from '../formats/format.ts';
import { type Grid, range } from '../grid.ts';
import { BLANK, WORD } from '../number.ts';

/** Whether a row is the bare name that opens a lower triangle, and not the header or title of one. */
export function opensTriangle(grid: Grid, row: number): boolean {
  const below = range(Math.min(3, grid.height - row - 1)).map((step) => row + 1 + step);
  const grows = (next: number) => grid.kind(next, 0) === WORD && grid.values(next) === next - row;
  const [first, second] = [1, 2].map((step) => grid.texts(row).indexOf(grid.text(row + step, 0)));
  const isHeader = first > 0 || (first === 0 && second > 0) || /\s\s/.test(grid.line(row));
  const endsInZero = (next: number) =>
    grid.cells.values[grid.at(next, grid.extent(next) - 1)] === 0;
  const isTitle = below.every(endsInZero) || grid.followsBlankLine(row + 1);
  return grid.values(row) === 0 && !isHeader && !isTitle && below.every(grows);
}

/** Drops the first rows, and keeps their words as remarks. */
export function skipRows(layout: Layout, count: number): Layout {
  if (count <= 0) return layout;
  const { grid, remarks = '', findings } = layout;
  const names = range(count).map((row) => grid.texts(row).join(' ').trim().slice(0, 200));
  return {
    ...layout,
    grid: grid.slice(count),
    remarks: [remarks, ...names].join(' '),
    findings: [...findings, { fact: 'above', names }],
  };
}

/** Of the rows of words above the data, the one with a name for the most columns. */
function bestHeader(grid: Grid, above: number[], width: number): number | undefined {
  const names = (row: number) =>
    new Set(grid.texts(row).filter((_, j) => j > 0 && grid.kind(row, j) === WORD)).size;
  const isWide = (row: number) => 2 * names(row) >= width - 1;
  const candidates = above.filter((row) => grid.numbers(row) === 0 && isWide(row));
  // A title with commas in it can have more cells than the data.
  const widest = Math.max(...grid.top.slice(above.length).map((row) => grid.widths[row]));
  const score = (row: number) => (grid.extent(row) > widest ? 0 : names(row));
  const outdoes = (row: number, best: number) =>
    score(row) > score(best) || (score(row) === score(best) && grid.followsBlankLine(row));
  return candidates.reduce((best, row) => (outdoes(row, best) ? row : best), candidates[0]);
}

/** Drops titles and export details above the header of delimited text. */
export function withoutTitles(layout: Layout): Layout {
  const { grid } = layout;
  const { top } = grid;
  const width = Math.max(0, ...top.map((row) => grid.filled(row)));
  const isDetail = (row: number) =>
    grid.filled(row) <= 2 && (width > 2 || grid.text(row, 0).endsWith(':'));
  const above = range(top.findIndex((row) => grid.numbers(row) > 0 && !isDetail(row)));
  const header = bestHeader(grid, above, width);
  if (header !== undefined) return skipRows(layout, header);
  // Some programs open with a short line of sizes or settings.
  const isStub =
    3 * grid.widths[0] <= width &&
    top.length > 3 &&
    top.slice(1).every((row) => grid.widths[row] === grid.widths[1]);
  if (isStub && grid.numbers(0) > 0) return skipRows(layout, 1);
  const isCount = (row: number) => grid.line(row) === String(grid.height - 1);
  // A lone O or l is the mistyped digit that opens a triangle.
  const isTitle = (row: number) =>
    !/^(?:[Ool]|\d[OolI])$/.test(grid.name(row)) &&
    grid.filled(row) <= width / 2 &&
    (grid.values(row) === 0 ? grid.kind(row, 0) !== BLANK : isCount(row) && grid.words(1) > 0) &&
    !opensTriangle(grid, row);
  return skipRows(
    layout,
    top.findIndex((row) => !isTitle(row)),
  );
}

import { Census } from '../census.ts';
import type { Layout } from '../formats/format.ts';
import { range } from '../grid.ts';
import { BLANK } from '../number.ts';

/** Drops what stands to the right of a table: notes, a key, or a small table of results. */
export function withoutMargin(layout: Layout): Layout {
  const { grid, findings } = layout;
  const { top } = grid;
  // The table ends at the first blank of its first row after two cells that have something.
  const start = range(grid.widths[0]).findIndex((j) => grid.kind(0, j) !== BLANK);
  const gap = range(grid.widths[0]).findIndex((j) => j > start && grid.kind(0, j) === BLANK);
  const width = gap < 0 ? grid.widths[0] : gap;
  const isWider = grid.widest > width;
  if (width < 2 || !isWider || !top.some((row) => grid.numbers(row) > 0)) return layout;
  const census = new Census(grid);
  const beyond = range(census.width).slice(width);
  const total = (count: (j: number) => number) => beyond.reduce((sum, j) => sum + count(j), 0);
  const [words, numbers] = [total((j) => census.words(j)), total((j) => census.numbers(j))];
  const isApart = census.filled(width) === 0;
  const isFull = (j: number) =>
    census.filled(j) + Number(grid.kind(0, j) === BLANK) >= census.filled(width - 1);
  // Columns of a sparse table or of a triangle have numbers, and few words if any.
  const areNotes = isApart ? words > 0 : words > 0 && numbers === 0 && grid.extent(0) === gap;
  if (!areNotes || beyond.some(isFull) || 2 * census.numbers(width - 1) < grid.height - 1)
    return layout;
  const row = range(grid.height).find((each) => grid.extent(each) > width) ?? 0;
  const names = grid.texts(row).slice(width).filter(Boolean).slice(0, 1);
  const narrow = grid.slice(0);
  narrow.widths = narrow.widths.map((own) => Math.min(own, width));
  const kept = narrow.filter((each) => narrow.extent(each) > 0);
  return { ...layout, grid: kept, findings: [...findings, { fact: 'beside', names }] };
}

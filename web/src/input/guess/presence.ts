import type { Guess } from '../finding.ts';
import { range } from '../grid.ts';
import type { Columns } from '../items.ts';
import { WORD } from '../number.ts';
import { hasAmounts, isText } from './columns.ts';
import { distinct, share, spread } from './series.ts';

const TICK = /^[-x+✓✔√*•●]?$/i;
/** A locus tag or an accession: no spaces, and a number. */
const TAG = /^[^\s\d]*\w*\p{L}[\w.|-]*\d[^ ]*$/u;

/** Columns in which a filled cell means "present": ticks, or the locus tags of a pangenome. */
export function guessPresence(
  columns: Columns,
  free: number[],
): Guess<boolean> & { marked: number[] } {
  const { body, census, names } = columns;
  const texts = free.filter((j) => isText(columns, j));
  const isTicked = (j: number) => range(body.height).every((row) => TICK.test(body.text(row, j)));
  const ticked = texts.length > 0 && !hasAmounts(columns) ? texts.filter(isTicked) : [];
  if (ticked.length > 0) return { value: true, marked: ticked };

  const rows = spread(body.height, 200);
  const isTagged = (j: number) => {
    const cells = rows.filter((row) => body.kind(row, j) === WORD).map((row) => body.text(row, j));
    const areTags = cells.length === 0 || share(cells, (cell) => TAG.test(cell.slice(0, 60))) > 0.9;
    return census.numbers(j) === 0 && areTags && distinct(cells) >= 0.9 * cells.length;
  };
  const marked = free
    .slice(free.findLastIndex((j) => !isTagged(j)) + 1)
    .filter((j) => census.words(j) > 0);
  const hasGaps = marked.some((j) => census.words(j) < body.height);
  // Roary's own table has columns of statistics before its genomes.
  const outnumber = marked.length > census.numeric.length + 1 || names?.includes('No. isolates');
  return hasGaps && marked.length > 1 && outnumber
    ? { value: true, rivals: [false], marked }
    : { value: false, marked: [] };
}

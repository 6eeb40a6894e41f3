import { FarlinkError } from '../../model/error.ts';
import { Grid, range } from '../grid.ts';
import { TRUNCATED, withoutComments, withoutFootnotes } from '../guess/comments.ts';
import { opensTriangle, skipRows } from '../guess/titles.ts';
import { checkSize, MOST_CELLS } from '../limits.ts';
import { split } from '../split.ts';
import { withoutPrintMarks } from './console.ts';
import { blankOut, type Layout, opening } from './format.ts';
import { cutAtGutters, overhangs } from './gutters.ts';
import { withQuantities } from './spaced-units.ts';
import { joinWords } from './words.ts';

/** R's table() prints the name of its columns' variable on a line of its own, over the header. */
const CROSSED = /^ {2,}[\w.]+ *\r?\n[a-z][\w.]* .*\r?\n {2,}\S/i;

/** pandas prints the name of an index on a line of its own, under the header. */
function isIndexName(words: Grid, row: number): boolean {
  const values = words.values(row + 1);
  const isUnderHeader = overhangs(words, row - 1) || words.widths[row] < values;
  return (
    isUnderHeader &&
    words.values(row) === 0 &&
    values > 0 &&
    values === words.values(row + 2) &&
    words.widths[row] <= words.widths[row + 1] - Number(!overhangs(words, row - 1)) &&
    words.widths[row - 1] >= values - 1 &&
    words.indent(row) === words.indent(row + 1) &&
    !words.texts(row - 1).includes(words.text(row, 0))
  );
}

/** Drops the lines of prose above the data, but for the last if it can be their header. */
function withoutTitles(layout: Layout): Layout {
  const { grid: words } = layout;
  const { top } = words;
  const counts = top.map((row) => words.values(row)).filter(Boolean);
  const usual = counts.sort((a, b) => a - b)[counts.length >> 1];
  const isHeader = (row: number) => overhangs(words, row) || isIndexName(words, row + 1);
  const standsAlone = (row: number) =>
    words.values(row + 1) === 0 || words.followsBlankLine(row + 1) || overhangs(words, row + 1);
  const isProse = (row: number) =>
    words.values(row) < usual &&
    (words.values(row) === 0 || (words.words(row) >= words.values(row) && standsAlone(row)));
  const end = top.findIndex((row) => !isProse(row) || isHeader(row) || opensTriangle(words, row));
  const last = end - 1;
  const isAbove =
    isHeader(end) || words.followsBlankLine(end) || words.widths[last] < words.values(end) - 1;
  const headsTriangle = words.texts(last).includes(words.text(end, 0));
  const isTitle = (isAbove || opensTriangle(words, end)) && !headsTriangle;
  return skipRows(layout, isTitle ? end : last);
}

/** The blocks in which R and pandas print a table that is wider than the console. */
function blocksOf(words: Grid): Grid[] {
  const margin = words.indent(1);
  const starts = [0];
  let labels: Set<string> | undefined;
  for (let row = 2; row < words.height - 1; row++) {
    if (words.indent(row) <= margin) continue;
    labels ??= new Set(words.column(0, row).slice(1));
    if (!labels.has(words.text(row + 1, 0)) || !overhangs(words, row)) break;
    starts.push(row);
  }
  return starts.length > 1 ? starts.map((start, i) => words.slice(start, starts[i + 1])) : [words];
}

function columnsOf(block: Grid): Grid {
  const words = isIndexName(block, 1) ? block.filter((row) => row !== 1) : block;
  return cutAtGutters(words) ?? joinWords(words);
}

/** Sets blocks side by side. A later block of a triangle may leave out its empty first rows. */
function joinBlocks(blocks: Grid[]): Grid {
  const [first] = blocks;
  const joined = new Grid(first.cells.source);
  checkSize(
    first.height * blocks.reduce((sum, { widths }) => sum + widths[0], 0),
    MOST_CELLS,
    'cells',
  );
  for (const row of range(first.height)) {
    for (const block of blocks) {
      const own = row && (row + block.height - first.height || -1);
      const isStray =
        own > 0 &&
        (block.text(own, 0) !== first.text(row, 0) || block.extent(own) > block.widths[0]);
      if (isStray)
        throw block.rowError(
          own,
          'this row does not fit the blocks of the printout. Paste all of it, as it was printed.',
        );
      for (let j = Number(block !== first); j < block.widths[0]; j++)
        joined.copy(block, block.at(own, j));
    }
    joined.endRow();
  }
  return joined;
}

/** Columns with spaces between them, as R, pandas and NumPy print them or as people type them. */
export function readAligned(text: string): Layout {
  const factor = /^ +(1\.0e[-+]\d+) \*\s*$/m.exec(opening(text))?.[1];
  if (factor) {
    throw new FarlinkError(
      'bad-row',
      `MATLAB has taken a factor of ${factor} out of these numbers, and rounded them. Print them after “format long g”.`,
    );
  }
  const isCrossed = CROSSED.test(opening(text));
  const bare = withoutPrintMarks(isCrossed ? blankOut(text, /\S+/) : text);
  const uncommented = withoutComments({ grid: split(bare, ' '), findings: [] });
  const all = uncommented.grid;
  const hasValues = all.top.some((row) => all.values(row) > 0);
  const isProse = (row: number) =>
    hasValues && (all.values(row) === 0 || /^\[\d+ rows|dtype: /.test(all.line(row)));
  const { grid: words, remarks, findings } = withoutTitles(withoutFootnotes(uncommented, isProse));
  if (words.texts(0).includes('...')) throw words.rowError(0, TRUNCATED);
  // An index of numbers names the rows, unless a column of words does.
  const hasIndex = isCrossed || (isIndexName(words, 1) && words.words(2) === 0);
  const layout = { remarks, implied: hasIndex ? { header: true, labelColumn: 0 } : {} };
  const blocks = blocksOf(words).map((block) => withQuantities(block, columnsOf));
  if (blocks.length === 1) return { ...layout, grid: blocks[0], findings };
  const joined = { fact: 'blocks', count: blocks.length } as const;
  return { ...layout, grid: joinBlocks(blocks), findings: [...findings, joined] };
}

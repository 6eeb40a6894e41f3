import type { Account } from '../account.ts';
import { Grid, range } from '../grid.ts';
import {
  opensTriangle,
  skipRows,
  TOP_ROWS,
  withoutComments,
  withoutFootnotes,
} from '../guess/margins.ts';
import { MISSING } from '../number.ts';
import { split } from '../split.ts';
import { blankOut, opening } from './format.ts';
import { cutAtGutters, indentOf } from './gutters.ts';
import { joinWords } from './words.ts';

const valuesIn = (words: Grid, row: number): number => words.tally(row, MISSING) - words.words(row);

/** Blanks out what consoles print around a table. */
function withoutDecoration(text: string): string {
  const start = opening(text);
  const patterns = [
    // The "1:" before each row of a data.table or a Clustal identity matrix.
    /^ *1: .*[\r\n]+ *2: /m.test(start) && /^ *\d+:(?= )/gm,
    // NumPy's savetxt writes a header as a comment.
    /^# [^\r\n]*[\r\n]+-?\d/.test(start) && namesEachColumn(start) && /^#/g,
    // pandas ends the header of a wrapped block with a backslash.
    / \\ *$/m.test(start) && / \\ *$/gm,
    // The row of types in a tibble or a data.table.
    /^ *<\w+>/m.test(start) && /^(?: *<(?!NA)[a-zA-Z]\w*>)+ *$/gm,
  ];
  return patterns.reduce(
    (rest: string, pattern) => (pattern ? blankOut(rest, pattern) : rest),
    text,
  );
}

function namesEachColumn(start: string): boolean {
  const words = split(start, ' ', 2);
  return words.widths[0] - 1 === words.widths[1] && words.numbers(0) === 0;
}

/** pandas prints the name of an index on a line of its own, under the header. */
function isIndexName(words: Grid, row: number): boolean {
  const values = valuesIn(words, row + 1);
  if (valuesIn(words, row) > 0 || values === 0 || indentOf(words, row) > 0) return false;
  const tooShort = words.widths[row] < (indentOf(words, row - 1) ? words.widths[row + 1] : values);
  return (
    tooShort &&
    words.widths[row - 1] >= values - 1 &&
    values === valuesIn(words, words.height - 1) &&
    !words
      .line(row - 1)
      .split(/\s+/)
      .includes(words.text(row, 0))
  );
}

/** Drops the lines above the header, and the name of a pandas index below it. */
function withoutTitles(words: Grid, account: Account): Grid {
  const top = range(Math.min(TOP_ROWS, words.height));
  const usual = top.map((row) => valuesIn(words, row)).sort((a, b) => a - b)[top.length >> 1];
  const isProse = (row: number) =>
    words.words(row) > valuesIn(words, row) && valuesIn(words, row) < usual;
  const isHeader = (row: number) => indentOf(words, row) > indentOf(words, row + 1);
  const opens = (row: number) =>
    opensTriangle(words, row) && !words.line(row).includes(words.text(row + 1, 0));
  const data = top.findIndex(
    (row) => !isProse(row) || isHeader(row) || opens(row) || isIndexName(words, row + 1),
  );
  const last = data - 1;
  const isTitle =
    data > 0 &&
    (isProse(data) || isHeader(data) || words.widths[last] < valuesIn(words, data) - 1) &&
    !(opens(data) && words.line(last).includes(words.text(data + 1, 0)));
  const header = isTitle ? data : Math.max(0, last);
  const titled = skipRows(words, (row) => row < header, account);
  return isIndexName(words, header + 1) ? titled.filter((row) => row !== 1) : titled;
}

/** The blocks in which R and pandas print a table that is wider than the console. */
function blocksOf(words: Grid): Grid[] {
  const starts = [0];
  if (words.height > 3 && indentOf(words, 1) === 0) {
    let labels: Set<string> | undefined;
    for (let row = 2; row < words.height - 1; row++) {
      if (indentOf(words, row) === 0) continue;
      labels ??= new Set(words.column(0, row).slice(1));
      const repeats = labels.has(words.text(row + 1, 0)) && indentOf(words, row + 1) === 0;
      if (!repeats) break;
      starts.push(row);
    }
  }
  return starts.length > 1 ? starts.map((start, i) => words.slice(start, starts[i + 1])) : [words];
}

/** Sets blocks side by side. A later block of a triangle may leave out its empty first rows. */
function joinBlocks(blocks: Grid[]): Grid {
  const [first] = blocks;
  const joined = new Grid(first.cells.source);
  const widths = blocks.map((block) => block.widths[0]);
  for (const row of range(first.height)) {
    blocks.forEach((block, b) => {
      const own = row && (row + block.height - first.height || -1);
      if (own > 0 && block.text(own, 0) !== first.text(row, 0)) {
        throw block.rowError(own, 'This block has other rows than the first. Paste all the table.');
      }
      for (let j = b ? 1 : 0; j < widths[b]; j++) joined.copy(block, block.at(own, j));
    });
    joined.endRow();
  }
  return joined;
}

/** Columns with spaces between them, as R, pandas and NumPy print them or as people type them. */
export function readAligned(text: string, account: Account): Grid {
  const all = withoutTitles(withoutComments(split(withoutDecoration(text), ' '), account), account);
  const hasValues = range(Math.min(all.height, 3)).some((row) => valuesIn(all, row) > 0);
  const isProse = (row: number) =>
    hasValues && (valuesIn(all, row) === 0 || /^\[\d+ rows|dtype: /.test(all.line(row)));
  const words = withoutFootnotes(all, account, isProse);
  if (words.texts(0).includes('...')) {
    throw words.rowError(0, 'The printout leaves data out. Write it all to a CSV file instead.');
  }
  const blocks = blocksOf(words).map((block) => cutAtGutters(block) ?? joinWords(block));
  if (blocks.length === 1) return blocks[0];
  account.note(`Joined the ${blocks.length} blocks of a wrapped printout.`);
  return joinBlocks(blocks);
}

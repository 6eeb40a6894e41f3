import type { Account } from '../account.ts';
import { type Grid, range } from '../grid.ts';
import { BLANK, MISSING, WHOLE, WORD } from '../number.ts';
import { counted, quoted } from '../wording.ts';

/** Titles, notes and the header are looked for within this many rows of the top. */
export const TOP_ROWS = 40;

const COMMENT = /^(?:#(?!N\/?[AVBD]\b)|\/\/|```|~~~|"?sep=|>+ |(?:In |Out)\[\d+\]:)/;
const RULE = /^(?=.*(?:---|===|:-|-:|──))[-=+:|─┼\s]+$/;
const TRUNCATION =
  /^(?:\.\.\.?\s+\.\.\.|\[ reached |# .{0,12}[\d,]+ more (?:row|variable)|---$|[…⋮]\s)/;
const FOOTNOTE = /^(?:[[(*†©]|(?:sources?|notes?|name|dtype|length)\s*:|(?:\S+ ){4})/i;

/** Marks the characters that can open a comment, a rule or the sign of a truncated printout. */
const OPENERS = Uint8Array.from(range(128), (code) =>
  Number('#/`~s>IO-=+:|.["'.includes(String.fromCharCode(code))),
);

/** The start of a row's line, if it could be anything but data. */
function oddOpening(grid: Grid, row: number): string {
  const { source, starts, kinds } = grid.cells;
  const first = grid.at(row, 0);
  if (kinds[first] >= WHOLE || OPENERS[source.charCodeAt(starts[first])] === 0) return '';
  // Labels often start with a letter or a quote, and prompts stand near the top.
  if (row > TOP_ROWS && /[\w"]/.test(source[starts[first]])) return '';
  return grid.line(row).slice(0, 200);
}

export function isComment(grid: Grid, row: number): boolean {
  const line = oddOpening(grid, row);
  if (line === '' || RULE.test(line)) return line !== '';
  // A row of data can have a label such as "#12".
  const isData = /^#[^\s#]/.test(line) && grid.tally(row, WHOLE, 255, 1) > grid.words(row, 1);
  return COMMENT.test(line) && !isData;
}

/** A comment just above the data is their header if it has a name for each column. */
function commentedHeader(grid: Grid, first: number): boolean {
  if (first < 1 || grid.line(first - 1)[0] !== '#' || grid.followsBlankLine(first)) return false;
  const width = grid.extent(first - 1);
  const isData = grid.numbers(first) > 0 && grid.kind(first, 0) !== BLANK;
  const isCut = /[\t,;|]/.test(grid.line(first - 1));
  return (
    isCut && isData && width > 1 && width === grid.widths[first] && grid.numbers(first - 1) === 0
  );
}

/** Drops comments, prompts, code fences and ruled lines, and refuses a printout with gaps. */
export function withoutComments(grid: Grid, account: Account): Grid {
  let first = 0;
  while (first < grid.height && isComment(grid, first)) first++;
  const header = commentedHeader(grid, first) ? first - 1 : -1;
  let comments = 0;
  const kept = grid.filter((row) => {
    const line = row === header ? '' : oddOpening(grid, row);
    if (line === '') return true;
    if (TRUNCATION.test(line) && row > first + 2 && (line !== '---' || row < grid.height - 1)) {
      throw grid.rowError(row, 'The printout leaves data out. Write it all to a CSV file instead.');
    }
    if (!isComment(grid, row)) return true;
    if (row < TOP_ROWS) account.remarks += ` ${line}`;
    if (/^[#/]/.test(line)) comments++;
    return false;
  });
  if (comments > 0) account.note(`Skipped ${counted(comments, 'comment line')}.`);
  return kept;
}

/** Whether a row is the bare name that opens a lower triangle. */
export function opensTriangle(grid: Grid, row: number): boolean {
  const below = range(Math.min(3, grid.height - row - 1)).map((step) => row + 1 + step);
  const grows = (next: number) =>
    grid.kind(next, 0) === WORD && grid.tally(next, MISSING) - grid.words(next) === next - row;
  return below.length > 0 && below.every(grows);
}

export function skipRows(grid: Grid, isSkipped: (row: number) => boolean, account: Account): Grid {
  const skipped = range(Math.min(TOP_ROWS, grid.height)).filter(isSkipped);
  if (skipped.length === 0) return grid;
  const first = quoted(grid.line(skipped[0]));
  const more = skipped.length > 1 ? ` and ${counted(skipped.length - 1, 'more line')}` : '';
  account.note(`Skipped ${first}${more} above the data.`);
  account.remarks += ` ${skipped.map((row) => grid.line(row)).join(' ')}`;
  return grid.filter((row) => row >= TOP_ROWS || !isSkipped(row));
}

/** A row under the header that holds units or types, not data. */
function isSubheading(grid: Grid, row: number): boolean {
  const cells = grid.texts(row).slice(1);
  if (grid.numbers(row) > 0 || cells.some((cell) => /^[-<>~]?\d/.test(cell))) return false;
  const bracketed = cells.some((cell) => /^[([]/.test(cell));
  const unnamed = grid.kind(row, 0) === BLANK && grid.kind(grid.height - 1, 0) !== BLANK;
  const overNumbers = cells.filter(
    (_, j) => grid.kind(row, j + 1) === WORD && grid.kind(row + 1, j + 1) >= WHOLE,
  );
  return unnamed || (bracketed && overNumbers.length > 0) || overNumbers.length > 1;
}

/** Drops titles and export details above the header, and units below it. */
export function withoutTitles(grid: Grid, account: Account): Grid {
  const top = range(Math.min(TOP_ROWS, grid.height));
  const width = Math.max(0, ...top.map((row) => grid.filled(row)));
  const isNarrow = (row: number) => grid.filled(row) < Math.min(width, Math.max(2, width / 2));
  const isDetail = (row: number) =>
    grid.filled(row) <= 2 && (width > 2 || grid.text(row, 0).endsWith(':'));
  const data = top.findIndex((row) => grid.numbers(row) > 0 && !isDetail(row));
  const names = (row: number) =>
    new Set(grid.texts(row).filter((_, j) => j > 0 && grid.kind(row, j) === WORD)).size;
  let header = -1;
  for (const row of range(data).filter((above) => grid.numbers(above) === 0)) {
    if (names(row) < (width - 1) / 2 && grid.filled(row) < width - 1) continue;
    const gain = header < 0 ? 1 : names(row) - names(header);
    const afterGap = gain === 0 && names(row) + 1 >= grid.filled(row) && grid.followsBlankLine(row);
    if (gain > 0 || afterGap) header = row;
  }
  if (header >= 0 && names(header) + grid.filled(header) > 1 === width > 1) {
    const isUnits = (row: number) => row > header && row < data && isSubheading(grid, row);
    return skipRows(grid, (row) => row < header || isUnits(row), account);
  }
  const isTitle = (row: number) =>
    grid.words(row) === grid.filled(row) &&
    isNarrow(row) &&
    grid.kind(row, 0) !== BLANK &&
    !opensTriangle(grid, row);
  const titles = top.findIndex((row) => !isTitle(row));
  return skipRows(grid, (row) => row < titles, account);
}

/** Drops lines of prose under the data, such as a source or a count of rows. */
export function withoutFootnotes(grid: Grid, account: Account, isProse: (row: number) => boolean) {
  let end = grid.height;
  for (let row = end - 1; row > 1 && row > grid.height - TOP_ROWS && isProse(row); row--) {
    if (grid.followsBlankLine(row) || FOOTNOTE.test(grid.line(row))) end = row;
  }
  if (end === grid.height) return grid;
  account.note(`Skipped ${quoted(grid.line(end))} below the data.`);
  return grid.slice(0, end);
}

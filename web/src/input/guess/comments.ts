import type { Layout } from '../formats/format.ts';
import { type Grid, range, TOP_ROWS } from '../grid.ts';
import { BLANK, WHOLE } from '../number.ts';

const COMMENT = /^(?:#(?!N\/?[AVBD]\b)|\/\/|```|~~~|"?sep=|>+(?: [a-z(]|$)|(?:In |Out)\[\d+\]:)/i;
const RULE = /^(?=.*(?:---|===|:-|-:|──))[-=+:|─┼\s]+$/;
const TRUNCATION = /^(?:\.\.\.?\s+\.\.\.|\[ reached |# .{0,12}\d more (?:row|variable)|[…⋮]\s)/;
const FOOTNOTE = /^(?:[[(*†©]|(?:sources?|notes?|name|dtype|length)\s*:|(?:\S+ ){4})/i;

const LONGEST_REMARK = 200;
const opensWithAny = (signs: string) =>
  range(128).map((code) => signs.includes(String.fromCharCode(code)));
/** The characters that can open a line that is not data. Prompts stand only near the top. */
const OPENERS = opensWithAny('#/`~>-=+:|.[');
const TOP_OPENERS = opensWithAny('sIO"');

export const TRUNCATED = 'this printout leaves data out. Write it all to a CSV file instead.';

/** The start of a row's line, if it could be anything but data. */
function oddOpening(grid: Grid, row: number): string {
  const { source, starts, kinds } = grid.cells;
  const first = grid.at(row, 0);
  if (kinds[first] >= WHOLE) return '';
  const code = source.charCodeAt(starts[first]);
  const isOdd =
    OPENERS[code] || (code >= 0x2000 && code < 0x2600) || (row < TOP_ROWS && TOP_OPENERS[code]);
  return isOdd ? grid.line(row).slice(0, LONGEST_REMARK) : '';
}

export function isComment(grid: Grid, row: number): boolean {
  const line = oddOpening(grid, row);
  if (line === '') return false;
  // A row of data can have a label such as "#12". It has the cells of a row next to it.
  const isLike = (other: number) =>
    grid.widths[other] === grid.widths[row] && grid.widths[row] > 1 && grid.numbers(other) > 0;
  const isData =
    /^#[^\s#]/.test(line) &&
    (grid.numbers(row) > grid.words(row, 1) ||
      ((/^# ?\d/.test(line) ||
        (row > 0 && grid.numbers(row) > 0 && /^#[^\t,;|]*[\t,;|]/.test(line))) &&
        (isLike(row - 1) || isLike(row + 1))));
  return RULE.test(line) || (COMMENT.test(line) && !isData);
}

/** A comment just above the data is their header if it has a name for each column. */
function headsData(grid: Grid, row: number): boolean {
  const next = row + 1;
  return (
    /^#[^\t,;|]*[\t,;|]/.test(grid.line(row)) &&
    grid.numbers(row) === 0 &&
    grid.extent(row) === grid.widths[next] &&
    grid.numbers(next) > 0 &&
    grid.kind(next, 0) !== BLANK &&
    !grid.followsBlankLine(next)
  );
}

/** Drops comments, prompts, code fences and ruled lines, and refuses a printout with gaps. */
export function withoutComments(layout: Layout): Layout {
  const { grid } = layout;
  let { remarks = '', findings } = layout;
  let first = 0;
  while (first < grid.height && isComment(grid, first)) first++;
  const header = headsData(grid, first - 1) ? first - 1 : -1;
  let comments = 0;
  const kept = grid.filter((row) => {
    const line = row === header ? '' : oddOpening(grid, row);
    if (line === '') return true;
    // data.table puts a short rule where it leaves rows out.
    const isGap = TRUNCATION.test(line) || (line === '---' && row > first + 5);
    if (isGap && row > first) throw grid.rowError(row, TRUNCATED);
    if (!isComment(grid, row)) return true;
    if (row < TOP_ROWS) remarks += ` ${line}`;
    if (/^[#/]/.test(line)) comments++;
    return false;
  });
  if (comments > 0) findings = [...findings, { fact: 'comments', count: comments }];
  return { ...layout, grid: kept, remarks, findings };
}

/** Drops lines of prose under the data, such as a source or a count of rows. */
export function withoutFootnotes(layout: Layout, isProse: (row: number) => boolean): Layout {
  const { grid, findings } = layout;
  let end = grid.height;
  for (let row = end - 1; row > 1 && row > grid.height - TOP_ROWS && isProse(row); row--) {
    if (grid.followsBlankLine(row) || FOOTNOTE.test(grid.line(row))) end = row;
  }
  if (end === grid.height) return layout;
  const skipped = { fact: 'below' as const, names: [grid.line(end)] };
  return { ...layout, grid: grid.slice(0, end), findings: [...findings, skipped] };
}

import type { Separator } from '../model/reading.ts';
import { Cells, isSpace, QUOTE } from './cells.ts';
import { Grid, range } from './grid.ts';
import { checkSize, MOST_CELLS } from './limits.ts';
import { isDigit, scanPlain } from './number.ts';

const isBreak = (code: number, separator: number): boolean =>
  code === separator || code === 10 || code === 13;

/** The offset after the quote that closes the one at `start`, or 0 if none does. */
function afterQuotes(text: string, start: number): number {
  for (let at = start + 1; ; at++) {
    at = text.indexOf('"', at) + 1;
    if (at === 0) return 0;
    const next = text.charAt(at);
    if (text.charAt(at - 2) === '\\' && /[^\t\r\n,;|]/.test(next)) at--;
    else if (next !== '"') return at;
  }
}

/** The offset of the separator or the line end after the cell that starts at `start`. */
function cellEnd(text: string, start: number, separator: number): number {
  const { length } = text;
  const isEnd = (at: number) => at >= length || isBreak(text.charCodeAt(at), separator);
  let at = start;
  while (at < length && (text.charCodeAt(at) === 32 || text.charCodeAt(at) === 0xfeff)) at++;
  if (at < length && text.charCodeAt(at) === QUOTE) {
    // A quote that is not closed at the end of a cell is an ordinary character.
    let end = afterQuotes(text, at);
    while (end > 0 && end < length && text.charCodeAt(end) === 32) end++;
    if (end > 0 && isEnd(end)) return end;
  }
  while (!isEnd(at)) at++;
  return at;
}

function splitAtCharacter(grid: Grid, text: string, separator: number, mostRows: number): void {
  const { cells } = grid;
  const { length } = text;
  const comma = separator === 44 ? -1 : 44;
  for (let at = 0; at < length; at++) {
    const start = at;
    // Most cells are plain numbers, which one pass both reads and finds the end of.
    at = scanPlain(text, start, length, comma, cells.scanned);
    if (at > 0 && at < length && isBreak(text.charCodeAt(at), separator)) cells.push(start, at);
    else {
      at = cellEnd(text, start, separator);
      cells.add(start, at);
    }
    const code = at < length ? text.charCodeAt(at) : 10;
    if (code === separator) continue;
    grid.endRow();
    if (grid.height >= mostRows) return;
    if (code === 13 && at + 1 < length && text.charCodeAt(at + 1) === 10) at++;
  }
  if (text.charCodeAt(length - 1) === separator) cells.add(length, length);
  grid.endRow();
}

/** The offset after the word that starts at `start`. */
function wordEnd(text: string, start: number): number {
  const end = text.charCodeAt(start) === QUOTE ? afterQuotes(text, start) : 0;
  let at = end > 0 && !/[\r\n]/.test(text.slice(start, end)) ? end : start;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    // Between digits, a no-break space groups thousands.
    const groups =
      code === 160 && isDigit(text.charCodeAt(at - 1)) && isDigit(text.charCodeAt(at + 1));
    if (isSpace(code) && !groups) break;
  }
  return at;
}

function splitAtSpaces(grid: Grid, text: string, mostRows: number): void {
  const { cells } = grid;
  const { length } = text;
  for (let at = 0; at < length && grid.height < mostRows; ) {
    const start = at;
    const code = text.charCodeAt(at++);
    if (code === 10 || code === 13) grid.endRow();
    if (isSpace(code)) continue;
    at = scanPlain(text, start, length, 44, cells.scanned);
    if (at > 0 && at < length && text.charCodeAt(at) <= 32) cells.push(start, at);
    else {
      at = wordEnd(text, start);
      cells.add(start, at);
    }
  }
  grid.endRow();
}

const WINDOWS = 64;
const WINDOW = 1024;

/** About how many cells a text has, from windows all along it. */
function expectedCells(text: string, separator: Separator): number {
  if (text.length < 2 * WINDOWS * WINDOW) return text.length >> 2;
  const cell = separator === ' ' ? /\s+/ : new RegExp(`[${separator}\n]`);
  const pieces = range(WINDOWS).map((i) => {
    const start = Math.floor((i * text.length) / WINDOWS);
    return text.slice(start, start + WINDOW).split(cell).length - 1;
  });
  const expected = (pieces.reduce((a, b) => a + b) * text.length) / (WINDOWS * WINDOW);
  // A text that is well past the limit is refused unread.
  checkSize(expected / 1.1, MOST_CELLS, 'cells');
  return Math.ceil(1.1 * expected);
}

/** Cuts a text into rows and cells, with the quoting of RFC 4180 and any mix of line ends. */
export function split(text: string, separator: Separator, mostRows = Infinity): Grid {
  const expected = mostRows === Infinity ? expectedCells(text, separator) : 0;
  const grid = new Grid(new Cells(text, expected));
  if (separator === ' ') splitAtSpaces(grid, text, mostRows);
  else splitAtCharacter(grid, text, separator.charCodeAt(0), mostRows);
  return grid;
}

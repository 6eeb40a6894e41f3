import type { Separator } from '../model/reading.ts';
import { isSpace, QUOTE } from './cells.ts';
import { Grid } from './grid.ts';

const isLineEnd = (code: number): boolean => code === 10 || code === 13;
const isDigit = (code: number): boolean => code >= 48 && code <= 57;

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

function splitAtCharacter(grid: Grid, text: string, separator: number, mostRows: number): void {
  const { cells } = grid;
  const { length } = text;
  for (let at = 0; at <= length; at++) {
    const start = at;
    let code = at < length ? text.charCodeAt(at) : 10;
    while ((code === 32 || code === 0xfeff) && ++at < length) code = text.charCodeAt(at);
    if (code === QUOTE) {
      // A quote that is not closed at the end of a cell is an ordinary character.
      let end = afterQuotes(text, at);
      while (end > 0 && text.charCodeAt(end) === 32) end++;
      const next = end < length ? text.charCodeAt(end) : 10;
      if (end > 0 && (next === separator || isLineEnd(next))) at = end;
    }
    for (; at < length; at++) {
      code = text.charCodeAt(at);
      if (code === separator || isLineEnd(code)) break;
    }
    cells.add(start, at);
    if (at < length && code === separator) continue;
    grid.endRow();
    if (grid.height >= mostRows) return;
    if (code === 13 && at + 1 < length && text.charCodeAt(at + 1) === 10) at++;
  }
}

function splitAtSpaces(grid: Grid, text: string, mostRows: number): void {
  const { length } = text;
  for (let at = 0; at < length && grid.height < mostRows; ) {
    const start = at;
    let code = text.charCodeAt(at++);
    if (isLineEnd(code)) grid.endRow();
    if (isSpace(code)) continue;
    if (code === QUOTE) {
      const end = afterQuotes(text, start);
      if (end > 0 && !/[\r\n]/.test(text.slice(start, end))) at = end;
    }
    for (; at < length; at++) {
      code = text.charCodeAt(at);
      // Between digits, a no-break space groups thousands.
      const groups =
        code === 160 && isDigit(text.charCodeAt(at - 1)) && isDigit(text.charCodeAt(at + 1));
      if (isSpace(code) && !groups) break;
    }
    grid.cells.add(start, at);
  }
  grid.endRow();
}

/** Cuts a text into rows and cells, with the quoting of RFC 4180 and any mix of line ends. */
export function split(text: string, separator: Separator, mostRows = Infinity): Grid {
  const grid = new Grid(text);
  if (separator === ' ') splitAtSpaces(grid, text, mostRows);
  else splitAtCharacter(grid, text, separator.charCodeAt(0), mostRows);
  return grid;
}

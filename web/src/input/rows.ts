import type { Sheet } from './sheet.ts';
import { AS_MISSING, counted, rowName } from './wording.ts';

/** The header's width or, without one, the commonest among the first rows. */
function expectedWidth({ body, names, census }: Sheet): number {
  if (names) return names.length;
  const widths = body.top.map((row) => Math.min(body.widths[row], census.width));
  const frequency = (width: number) => widths.filter((other) => other === width).length;
  return widths.reduce((a, b) => (frequency(b) > frequency(a) ? b : a));
}

/** Refuses a row with too many cells and, unless it `mayBeShort`, one with too few. */
export function checkRows(sheet: Sheet, mayBeShort: boolean): void {
  const { body, names } = sheet;
  const width = expectedWidth(sheet);
  for (let row = 0; row < body.height; row++) {
    const isShort = body.widths[row] < width;
    if (body.widths[row] === width || (isShort ? mayBeShort : body.extent(row) <= width)) continue;
    const found = counted(isShort ? body.widths[row] : body.extent(row), 'cell');
    const advice = isShort
      ? 'Add what it lacks, or NA for a missing value.'
      : 'Look for a stray separator, or put a name or a number that holds one in quotes.';
    const message = `${rowName(sheet, row)} has ${found}, but ${names ? 'the header has' : 'the others have'} ${width}. ${advice}`;
    throw body.rowError(row, message, isShort ? [AS_MISSING] : []);
  }
}

import Papa from 'papaparse';

export type Cell = string | number | null;

/**
 * The start of text that a spreadsheet would run, in syntax that R and Python share. Such text gets
 * an apostrophe in front. The pattern takes in earlier apostrophes, so that this can be undone.
 */
export const FORMULA_START = String.raw`['\s]*[-=+@]`;

/** A number, however it is written, is harmless. */
export const FORMULA = new RegExp(
  String.raw`^(?![-+]?[\d.,]*\d([eE][-+]?\d+|%)?$)${FORMULA_START}`,
);
const CELLS_PER_PIECE = 10_000;

/** Excel reads a CSV file as UTF-8 only after this mark, which plain ASCII is better without. */
function encodingMark(texts: readonly (readonly string[])[]): string {
  return texts.some((list) => list.some((text) => /\P{ASCII}/u.test(text))) ? '\uFEFF' : '';
}

function csvLines(rows: Cell[][], delimiter = ','): string {
  const text = Papa.unparse(rows, {
    delimiter,
    newline: '\n',
    escapeFormulae: FORMULA,
    // Where Excel splits at semicolons or tabs, the rest of a bare label would start a new cell.
    quotes: (cell) => typeof cell === 'string' && /[;\t]/.test(cell),
  });
  return `${text}\n`;
}

export interface Table {
  header: string[];
  length: number;
  row(index: number): Cell[];
  /** The columns of text among the rows. */
  texts: string[][];
  /** Default: a comma. */
  separator?: string;
}

/** A table as CSV, in pieces between which a page can draw. */
export function* csvPieces({ header, length, row, texts, separator }: Table): Generator<string> {
  yield encodingMark([header, ...texts]) + csvLines([header], separator);
  const step = Math.ceil(CELLS_PER_PIECE / header.length);
  for (let start = 0; start < length; start += step) {
    const rows: Cell[][] = [];
    for (let index = start; index < Math.min(start + step, length); index++) rows.push(row(index));
    yield csvLines(rows, separator);
  }
}

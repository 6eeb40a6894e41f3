import { type ErrorCode, FarlinkError, type Place, type Remedy } from '../model/error.ts';
import { capitalised } from '../model/names.ts';
import { Cells, enlarged } from './cells.ts';
import { BLANK, WHOLE, WORD } from './number.ts';

export const LINE_END = /\r\n?|\n/g;

/** Guesses about the layout of a text look at this many rows. */
export const TOP_ROWS = 40;

/** The whole numbers from 0 up to, but without, `length`. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < length; i++) numbers.push(i);
  return numbers;
}

/** Rows of cells, as every format gives them. No row of a text is wholly blank. */
export class Grid {
  readonly cells: Cells;
  height = 0;
  /** Where each row starts. It tells a row apart in any part of the grid. */
  firsts: Int32Array = new Int32Array(16);
  /** The number of cells in each row, blank ones at its end included. */
  widths: Int32Array = new Int32Array(16);
  private next = 1;
  /** Where most cells are absent, the rows run over these numbers of cells, not over the cells. */
  slots?: Int32Array;

  constructor(source: string | Cells) {
    this.cells = typeof source === 'string' ? new Cells(source) : source;
  }

  /** Rows of one width, whose blank cells take next to no time or room. */
  static sparse(cells: Cells, slots: Int32Array, width: number): Grid {
    const grid = new Grid(cells);
    grid.slots = slots;
    for (let first = 0; first < slots.length; first += width) grid.addRow(first, width);
    return grid;
  }

  /** The first rows, on which guesses rest. */
  get top(): number[] {
    return range(Math.min(TOP_ROWS, this.height));
  }

  get widest(): number {
    let width = 0;
    for (let row = 0; row < this.height; row++) width = Math.max(width, this.widths[row]);
    return width;
  }

  /** Makes a row of the cells added since the last one. */
  endRow(): void {
    const { size, kinds } = this.cells;
    let cell = this.next;
    while (cell < size && kinds[cell] === BLANK) cell++;
    if (cell < size) this.addRow(this.next, size - this.next);
    this.next = size;
  }

  private addRow(first: number, width: number): void {
    if (this.height === this.firsts.length) {
      this.firsts = enlarged(this.firsts, 4 * this.height);
      this.widths = enlarged(this.widths, 4 * this.height);
    }
    this.firsts[this.height] = first;
    this.widths[this.height++] = width;
  }

  /** Adds one cell that runs from the start of one cell of the same source to the end of another. */
  copy({ cells }: Grid, first: number, last = first): void {
    this.cells.add(cells.starts[first], cells.ends[last]);
  }

  /** The cell at a place, or the blank cell 0 where there is none. */
  at(row: number, column: number): number {
    if (!(column >= 0 && column < this.widths[row])) return 0;
    const slot = this.firsts[row] + column;
    return this.slots ? this.slots[slot] : slot;
  }

  kind(row: number, column: number): number {
    return this.cells.kinds[this.at(row, column)];
  }

  text(row: number, column: number): string {
    return this.cells.text(this.at(row, column));
  }

  value(row: number, column: number): number {
    return this.cells.values[this.at(row, column)];
  }

  /** The first cell of a row that has anything in it. */
  name(row: number): string {
    let column = 0;
    while (column < this.widths[row] && this.kind(row, column) === BLANK) column++;
    return this.text(row, column);
  }

  texts(row: number): string[] {
    return range(this.widths[row] ?? 0).map((column) => this.text(row, column));
  }

  column(column: number, height = this.height): string[] {
    const texts = new Array<string>(Math.min(height, this.height));
    for (let row = 0; row < texts.length; row++) texts[row] = this.text(row, column);
    return texts;
  }

  /** How many cells of a row, from a column on, have a kind from `lowest` to `highest`. */
  tally(row: number, lowest: number, highest = 255, from = 0): number {
    let found = 0;
    for (let column = from; column < this.widths[row]; column++) {
      const kind = this.kind(row, column);
      if (kind >= lowest && kind <= highest) found++;
    }
    return found;
  }

  numbers(row: number): number {
    return this.tally(row, WHOLE);
  }

  words(row: number, from = 0): number {
    return this.tally(row, WORD, WORD, from);
  }

  /** How many numbers and marks of missing values a row has. */
  values(row: number): number {
    return this.filled(row) - this.words(row);
  }

  filled(row: number): number {
    return this.tally(row, BLANK + 1);
  }

  /** The width of a row without the blank cells at its end. */
  extent(row: number): number {
    let width = this.widths[row] ?? 0;
    while (width > 0 && this.kind(row, width - 1) === BLANK) width--;
    return width;
  }

  /** Where a row starts and ends in the source. */
  span(row: number): [number, number] {
    const { starts, ends } = this.cells;
    let first = this.at(row, 0);
    // A blank that a format has put in has no place in the source.
    while (first > 0 && ends[first] === 0) first++;
    return [starts[first], ends[this.at(row, this.extent(row) - 1)]];
  }

  line(row: number): string {
    return this.cells.source.slice(...this.span(row));
  }

  /** The number of spaces before a row's first cell. */
  indent(row: number): number {
    const [start] = this.span(row);
    let at = start;
    while (at > 0 && /[ \t\u00a0]/.test(this.cells.source[at - 1])) at--;
    return start - at;
  }

  followsBlankLine(row: number): boolean {
    if (row === 0) return false;
    const between = this.cells.source.slice(this.span(row - 1)[1], this.span(row)[0]);
    return between
      .split(LINE_END)
      .slice(1, -1)
      .some((line) => !/[^\s,;"]/.test(line));
  }

  slice(from: number, to = this.height): Grid {
    const part = new Grid(this.cells);
    part.slots = this.slots;
    part.firsts = this.firsts.subarray(from, to);
    part.widths = this.widths.subarray(from, to);
    part.height = part.firsts.length;
    return part;
  }

  filter(keep: (row: number) => boolean): Grid {
    let row = 0;
    while (row < this.height && keep(row)) row++;
    const part = this.slice(0);
    if (row === this.height) return part;
    part.firsts = part.firsts.slice();
    part.widths = part.widths.slice();
    part.height = row;
    while (++row < this.height) if (keep(row)) part.addRow(this.firsts[row], this.widths[row]);
    return part.slice(0);
  }

  /** An error at a cell. The message follows "Line 3: ", so it starts in lower case. */
  cellError(code: ErrorCode, cell: number, message: string, remedies?: Remedy[], place?: Place) {
    const span = cell ? this.cells.span(cell) : undefined;
    return this.error(code, message, { ...place, span }, remedies);
  }

  rowError(row: number, message: string, remedies?: Remedy[]): FarlinkError {
    return this.error('bad-row', message, { span: this.span(row) }, remedies);
  }

  private error(
    code: ErrorCode,
    message: string,
    { span, mirror, ...place }: Place,
    remedies?: Remedy[],
  ) {
    const { source, original } = this.cells;
    if (!span || !original) return new FarlinkError(code, capitalised(message), place, remedies);
    const line = 1 + (source.slice(0, span[0]).match(LINE_END)?.length ?? 0);
    const found = { ...place, line, span, ...(mirror && { mirror }) };
    return new FarlinkError(code, `Line ${line}: ${message}`, found, remedies);
  }
}

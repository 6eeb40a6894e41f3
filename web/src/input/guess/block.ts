import { range } from '../grid.ts';
import { nameKey } from '../names.ts';
import { BLANK, MISSING, WHOLE } from '../number.ts';
import type { Reason } from '../sentences.ts';
import type { Sheet } from '../sheet.ts';
import { levelOf, type Square } from '../square.ts';

/** Symmetry and range are judged from this many items. */
export const SAMPLE_ITEMS = 60;

/** A sheet's rows, and those of its columns that could hold a matrix. */
export class Block {
  readonly sheet: Sheet;
  readonly rows: number;
  readonly columns: number[];
  readonly labels?: string[];
  readonly heads?: string[];

  constructor(sheet: Sheet, labelColumn: number | null) {
    const { body, names, roles, reasons, census } = sheet;
    this.sheet = sheet;
    this.rows = body.height;
    this.labels = labelColumn === null ? undefined : body.column(labelColumn);
    const known = new Set(this.labels?.map(nameKey));
    const holdsValues = (j: number): boolean => {
      const isMeasured = roles[j] === 'measurement' || reasons[j] === 'sum';
      if (reasons[j] === 'chosen') return isMeasured;
      // A triangle has a column with nothing in it, and another with one cell, which may be a slip.
      const isEmpty = reasons[j] === 'empty';
      if (names && census.filled(j) === 1 && j < names.length) return true;
      if (names)
        return (
          j < names.length &&
          (names[j] ? isMeasured || isEmpty || known.has(nameKey(names[j])) : isMeasured)
        );
      if (isEmpty) return j > (labelColumn ?? census.width) || census.count(j, MISSING) > 0;
      return isMeasured || census.words(j) === 1;
    };
    this.columns = range(roles.length).filter((j) => j !== labelColumn && holdsValues(j));
    this.heads = names && this.columns.map((j) => names[j] ?? '');
  }

  /** The cell at a row and at one of the block's columns. */
  at = (row: number, k: number): number => this.sheet.body.at(row, this.columns[k] ?? -1);

  isBlank(row: number, k: number): boolean {
    return this.sheet.body.cells.kinds[this.at(row, k)] === BLANK;
  }

  /** The labels or the headings, whichever has n names. */
  names(n: number): string[] | undefined {
    return [this.labels, this.heads].find((names) => names?.length === n);
  }

  /** Whether the cells are those of a diagonal. Ones are not, where other values are larger. */
  isDiagonal(cells: number[], exempt: number[] = []): boolean {
    const level = levelOf(this.sheet.body, cells);
    if (!level) return level !== undefined;
    const { values } = this.sheet.body.cells;
    const sample = range(Math.min(this.rows, SAMPLE_ITEMS));
    const exceeds = (cell: number) => values[cell] > 1.001 * level && !exempt.includes(cell);
    return !sample.some((row) => sample.some((k) => exceeds(this.at(row, k))));
  }

  /** Whether there are numbers only where `inside` holds, and that region is mostly written in. */
  isConfined(inside: (row: number, k: number) => boolean): boolean {
    const { kinds } = this.sheet.body.cells;
    let balance = 0;
    for (let row = 0; row < this.rows; row++) {
      for (let k = 0; k < this.columns.length; k++) {
        const kind = kinds[this.at(row, k)];
        if (inside(row, k)) balance += kind === BLANK ? -1 : 1;
        else if (kind >= WHOLE) return false;
      }
    }
    return balance > 0;
  }

  square(n: number, at: Square['at'], reason: Reason, labels = this.names(n)): Square {
    const { columns, sheet } = this;
    const heading = sheet.names?.[sheet.labelColumn ?? -1] ?? '';
    const isText = (j: number) => sheet.roles[j] === 'annotation' && !columns.includes(j);
    const annotated = n === this.rows ? range(sheet.roles.length).filter(isText) : undefined;
    return { n, at, reason, labels, columns, heading, annotated };
  }
}

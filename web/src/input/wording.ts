import type { Remedy } from '../model/error.ts';
import type { DecimalMark } from '../model/reading.ts';
import { count } from './limits.ts';
import type { Sheet } from './sheet.ts';

export const AS_TABLE: Remedy = { label: 'Read as a table', options: { kind: 'observations' } };
export const AS_MISSING: Remedy = {
  label: 'Treat such cells as missing',
  options: { badCells: 'missing' },
};

export const MARK_NAMES: Record<DecimalMark, string> = { '.': 'point', ',': 'comma' };

const LONGEST_QUOTATION = 120;

export function quoted(text: string): string {
  return `“${text.length > LONGEST_QUOTATION ? `${text.slice(0, LONGEST_QUOTATION)}…` : text}”`;
}

export const counted = (amount: number, noun: string): string =>
  `${count(amount)} ${noun}${amount === 1 ? '' : 's'}`;

/** The first few of some names, as they stand in a sentence. */
export function listed(names: string[]): string {
  const more = names.length - 3;
  return more > 1 ? `${names.slice(0, 3).join(', ')} and ${count(more)} more` : names.join(', ');
}

export function columnName(names: string[] | undefined, column: number): string {
  return `column ${names?.[column] ? quoted(names[column]) : column + 1}`;
}

/** A column's heading in quotes or, without one, "column 3". */
export const titleOf = (names: string[] | undefined, column: number): string =>
  names?.[column] ? quoted(names[column]) : columnName(names, column);

export function rowName({ body, labelColumn }: Sheet, row: number): string {
  const label = labelColumn === null ? '' : body.text(row, labelColumn);
  return `row ${label ? quoted(label) : row + 1}`;
}

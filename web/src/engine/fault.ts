import type { Dataset } from '../model/dataset.ts';
import { FarlinkError, type Place } from '../model/error.ts';
import { capitalised } from '../model/names.ts';
import type { Fault } from './protocol.ts';

const MOST_ROWS_NAMED = 5;

function nameRows(rows: number[], labels?: string[]): string {
  const names = rows
    .slice(0, MOST_ROWS_NAMED)
    .map((row) => (labels?.[row] ? `“${labels[row]}”` : `row ${row + 1}`));
  if (rows.length > MOST_ROWS_NAMED) names.push(`${rows.length - MOST_ROWS_NAMED} more`);
  return new Intl.ListFormat('en-GB').format(names);
}

export function outOfMemory(): FarlinkError {
  const message = 'There is not enough memory for this job. Use fewer rows or columns.';
  return new FarlinkError('too-large', message);
}

/** Puts the user's labels into an error from the core. */
export function errorFrom(fault: Fault, data?: Dataset): FarlinkError {
  const rows = Array.from(fault.rows);
  const columnName = data?.kind === 'observations' ? data.columns?.[fault.column] : undefined;
  const words: Record<string, string> = {
    rows: nameRows(rows, data?.labels),
    column: columnName ? `column “${columnName}”` : `column ${fault.column + 1}`,
    value: fault.code === 'too-large' ? fault.value.toLocaleString('en') : String(fault.value),
    bytes: `${(fault.bytes / 1e9).toFixed(1)} GB`,
  };
  const message = fault.message.replace(/\{(\w+)\}/g, (_, name: string) => words[name]);
  const place: Place = {};
  if (rows.length > 0) place.rows = rows;
  if (fault.column >= 0) place.column = fault.column;
  return new FarlinkError(fault.code, capitalised(message), place);
}

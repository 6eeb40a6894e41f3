import { FarlinkError } from '../../model/error.ts';
import type { Account } from '../account.ts';
import { range } from '../grid.ts';
import { checkSize, MOST_CELLS } from '../limits.ts';
import { split } from '../split.ts';
import { opening, type Reader } from './format.ts';

type Fields = Record<string, unknown>;

/** A string, or else what Python and hand editing leave in JSON: NaN, comments, a last comma. */
const LENIENCIES = /("(?:[^"\\\n]|\\.)*"?)|(-?Infinity|NaN)|\/\/.*|,(?=\s*[\]}])|^```.*/gm;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function decode(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    const strict = text.replace(LENIENCIES, (_, string, odd) => string ?? (odd ? `"${odd}"` : ''));
    // The brackets and commas let JSON Lines through.
    const values = JSON.parse(`[${strict.trim().replace(/(?<=[\]}])\s+(?=[[{])(?<=\n)/g, ',')}]`);
    return values.length > 1 ? values : values[0];
  }
}

/** A record's fields, with those of a nested array or object beside them. */
const flattened = (record: Fields): [string, unknown][] =>
  Object.entries(record).flatMap(([key, value]): [string, unknown][] =>
    isFields(value) ? Object.entries(value).map(([k, v]) => [`${key}.${k}`, v]) : [[key, value]],
  );

function fromRecords(records: Fields[], labels?: string[]): unknown[][] {
  const rows = records.map((record) => new Map(flattened(record)));
  const keys = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  checkSize(rows.length * keys.length, MOST_CELLS, 'cells');
  const table = [keys, ...rows.map((row) => keys.map((key) => row.get(key)))];
  return labels ? table.map((row, i) => [labels[i - 1], ...row]) : table;
}

/** An object's members are columns, as pandas writes them, unless they outnumber their own. */
function fromMembers(object: Fields, account: Account): unknown[][] {
  const keys = Object.keys(object);
  const members = Object.values(object).map((value) => (isFields(value) ? value : [value]));
  const inner = Object.values(members[0] ?? []);
  const isMixed = new Set(inner.filter((v) => v !== null).map((v) => typeof v)).size > 1;
  const hasText = members.some((member) => typeof Object.values(member)[0] === 'string');
  const rows = fromRecords(members as Fields[], keys);
  const isList = Array.isArray(members[0]);
  const areRows = isMixed || (!hasText && keys.length > inner.length);
  account.note(`Each member of the JSON object is a ${areRows ? 'row' : 'column'}.`);
  if (areRows) return rows;
  return range(rows[0].length).map((j) => rows.slice(isList ? 1 : 0).map((row) => row[j]));
}

function rowsOf(value: unknown, account: Account): unknown[][] {
  if (Array.isArray(value)) {
    if (value.length === 0 || !isFields(value[0]) || Array.isArray(value[0])) {
      return value.map((row) => (Array.isArray(row) ? row.flat() : [row]));
    }
    account.implied.header = true;
    return fromRecords(value.map((record) => (isFields(record) ? record : {})));
  }
  const object = isFields(value) ? value : {};
  const { columns, index, labels } = object;
  const [rows, ...others] = Object.values(object).filter((v) => Array.isArray(v) && isFields(v[0]));
  if (!Array.isArray(rows) || others.length > 0) {
    account.implied.header = true;
    return fromMembers(object, account);
  }
  // The rows are one member, beside their names as in pandas' "split" form.
  let table = rowsOf(rows, account);
  if (!Array.isArray(rows[0])) return table;
  const names = index ?? labels;
  if (Array.isArray(names)) table = table.map((row, i) => [names[i], ...row]);
  if (!Array.isArray(columns)) return table;
  account.implied.header = true;
  return [Array.isArray(names) ? ['', ...columns] : columns, ...table];
}

function written(value: unknown): string {
  if (typeof value === 'number') return String(value);
  const text = isFields(value) ? '…' : String(value ?? '');
  return text && `"${text.replaceAll('"', '""')}"`;
}

/** Arrays of rows, arrays of records, JSON Lines, and each form that pandas writes. */
export const readJson: Reader = (text, account) => {
  const start = opening(text).replace(/^\ufeff|^(?:```|\/\/).*/gm, '');
  if (!/^\s*(?:\[\s*(?:[[{"\]]|-?[\d.]+\s*,\s*-?\d)|\{\s*["}])/.test(start)) return undefined;
  let value: unknown;
  try {
    value = decode(text.replace('\ufeff', ''));
  } catch (error) {
    if (!/[{"]/.test(start)) return undefined;
    throw new FarlinkError('bad-row', `The JSON is broken: ${(error as Error).message}`);
  }
  account.implied = { decimal: '.' };
  account.note('The text is JSON.');
  // A blank row would be dropped, so a row of nulls is written as missing values.
  const lines = rowsOf(value, account).map((row) =>
    row.every((cell) => cell == null) ? row.map(() => 'NA') : row.map(written),
  );
  const grid = split(lines.map((cells) => cells.join('\t')).join('\n'), '\t');
  grid.cells.original = false;
  return grid;
};

import { FarlinkError } from '../../model/error.ts';
import { biomLayout } from './biom.ts';
import { type Entry, gridOfEntries } from './entries.ts';
import { formatted, type Layout, opening, type Reader } from './format.ts';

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

/** The cells of a JSON value. */
interface Table {
  entries: Entry[];
  header?: true;
  /** The rows are records, which may leave fields out. */
  isKeyed?: true;
  /** What the members of an object were taken for. */
  members?: 'row' | 'column';
  mayBeTurned?: boolean;
}

const fromArrays = (rows: unknown[][]): Entry[] =>
  rows.flatMap((row, i) => row.map((cell, j): Entry => [i, j, cell]));

/** Each field of a record is a column, and so is each of a nested array or object. */
function fromRecords(records: Fields[], labels?: string[]): Entry[] {
  const columns = new Map<string, number>();
  const entries = (labels ?? []).map((label, i): Entry => [i + 1, 0, label]);
  const add = (row: number, key: string, value: unknown) => {
    let column = columns.get(key);
    if (column === undefined) {
      column = columns.size + (labels ? 1 : 0);
      columns.set(key, column);
      entries.push([0, column, key]);
    }
    entries.push([row, column, value]);
  };
  records.forEach((record, i) => {
    for (const key of Object.keys(record)) {
      const value = record[key];
      if (!isFields(value)) add(i + 1, key, value);
      else for (const inner of Object.keys(value)) add(i + 1, `${key}.${inner}`, value[inner]);
    }
  });
  return entries;
}

/** An object's members are columns, as pandas writes them, unless they outnumber their own. */
function fromMembers(object: Fields): Table {
  const keys = Object.keys(object);
  const members = Object.values(object).map((value) => (isFields(value) ? value : [value]));
  const [first = []] = members;
  const inner = Object.values(first);
  const isList = Array.isArray(first);
  const isMixed = new Set(inner.filter((v) => v !== null).map((v) => typeof v)).size > 1;
  const hasText = members.some((member) => typeof Object.values(member)[0] === 'string');
  // pandas numbers the rows from 0 where they have no names.
  const counts = (names: string[]) => names.every((name, i) => name === String(i));
  const isIndexed = !isList && counts(Object.keys(first)) && !counts(keys);
  const entries = fromRecords(members as Fields[], keys);
  if (isMixed || (!hasText && !isIndexed && keys.length > inner.length)) {
    const mayBeTurned = !isMixed && inner.length > 1 && !counts(keys);
    return { entries, header: true, isKeyed: true, members: 'row', mayBeTurned };
  }
  const turned = entries.map(
    ([row, column, value]): Entry => [column, row - Number(isList), value],
  );
  return {
    entries: turned.filter((entry) => entry[1] >= 0),
    header: true,
    isKeyed: true,
    members: 'column',
  };
}

function tableOf(value: unknown): Table {
  const arrays = (rows: unknown[]) => rows.map((row) => (Array.isArray(row) ? row.flat() : [row]));
  if (Array.isArray(value)) {
    return isFields(value[0]) && !Array.isArray(value[0])
      ? {
          entries: fromRecords(value.map((each) => (isFields(each) ? each : {}))),
          header: true,
          isKeyed: true,
        }
      : { entries: fromArrays(arrays(value)) };
  }
  const object = isFields(value) ? value : {};
  const { columns, index, labels } = object;
  const [rows, ...others] = Object.values(object).filter((v) => Array.isArray(v) && isFields(v[0]));
  if (!Array.isArray(rows) || others.length > 0) return fromMembers(object);
  if (!Array.isArray(rows[0])) return tableOf(rows);
  // The rows are one member, beside their names as in pandas' "split" form.
  const names = index ?? labels;
  const isNamed = Array.isArray(names);
  const table = arrays(rows).map((row, i) => (isNamed ? [names[i], ...row] : row));
  if (!Array.isArray(columns)) return { entries: fromArrays(table) };
  return { entries: fromArrays([isNamed ? ['', ...columns] : columns, ...table]), header: true };
}

function layoutOf(value: unknown): Layout {
  const { entries, header, isKeyed, members, mayBeTurned } = tableOf(value);
  const findings = formatted('JSON');
  if (members) findings.push({ fact: 'members', names: [members] });
  const grid = gridOfEntries(entries);
  if (!isKeyed) {
    // Arrays keep their own lengths, so that a short one is seen.
    grid.widths.fill(0);
    for (const [row, column] of entries) grid.widths[row] = column + 1;
  }
  return {
    grid: grid.filter((row) => grid.widths[row] > 0),
    implied: { decimal: '.', header },
    findings,
    mayBeTurned,
  };
}

/** Arrays of rows, arrays of records, JSON Lines, each form that pandas writes, and BIOM. */
export const readJson: Reader = (text) => {
  const start = opening(text).replace(/^\ufeff|^(?:```|\/\/).*/gm, '');
  if (!/^\s*(?:\[\s*(?:[[{"\]]|-?[\d.]+\s*,\s*-?\d)|\{\s*["}])/.test(start)) return undefined;
  let value: unknown;
  try {
    value = decode(text.replace('\ufeff', ''));
  } catch (error) {
    if (!/[{"]/.test(start)) return undefined;
    throw new FarlinkError('bad-row', `The JSON is broken: ${(error as Error).message}`);
  }
  return (isFields(value) && biomLayout(value)) || layoutOf(value);
};

import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { parse } from '../../../web/src/input/parse.ts';
import type { Dataset } from '../../../web/src/model/dataset.ts';
import { FarlinkError } from '../../../web/src/model/error.ts';
import type { ParseOptions } from '../../../web/src/model/reading.ts';

export const fixture = (name: string): string =>
  readFileSync(new URL(`../../fixtures/inputs/${name}`, import.meta.url), 'utf8');

/** A null value is missing. Null labels mean that the text has none. */
export interface Expected {
  labels: string[] | null;
  rows?: (number | null)[][];
  condensed?: number[];
  columns?: string[];
}

export function expectReading(data: Dataset, { labels, rows, condensed, columns }: Expected): void {
  expect(data.kind).toBe(rows ? 'observations' : 'distances');
  expect(data.labels ?? null).toEqual(labels);
  if (rows) expect(data).toMatchObject({ n: rows.length, d: rows[0].length });
  if (columns) expect(data).toMatchObject({ columns });
  const values = rows?.flat().map((value) => value ?? Number.NaN);
  expect([...data.values]).toEqual(values ?? condensed?.map((value) => expect.closeTo(value, 12)));
}

export function errorOf(text: string, options?: ParseOptions): FarlinkError {
  try {
    parse(text, options);
  } catch (error) {
    if (error instanceof FarlinkError) return error;
    throw error;
  }
  throw new Error('The text was read without an error.');
}

/** A reading in one line: "labels | row; row" for a table, "labels | distances" for a matrix. */
export function brief(text: string, options?: ParseOptions): string {
  const data = parse(text, options);
  const values = [...data.values].map((value) => Number(value.toPrecision(12)));
  const labels = data.labels?.join(',') ?? '-';
  if (data.kind === 'distances') return `${labels} | distances ${values.join(' ')}`;
  const row = (i: number) => values.slice(i * data.d, (i + 1) * data.d).join(' ');
  return `${labels} | ${Array.from({ length: data.n }, (_, i) => row(i)).join('; ')}`;
}

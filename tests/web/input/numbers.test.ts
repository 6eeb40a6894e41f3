import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { range } from '../../../web/src/input/grid.ts';
import { parse } from '../../../web/src/input/parse.ts';
import { split } from '../../../web/src/input/split.ts';

const SEEDED = { seed: 4, numRuns: 300 };

const readAll = (cells: string[], decimal: '.' | ',' = '.') => [
  ...parse(cells.join('\n'), { kind: 'observations', header: false, separator: '\t', decimal })
    .values,
];

const digits = (minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...'0123456789'), minLength, maxLength, size: 'max' });

test('any decimal gives the double that Number gives, under either mark', () => {
  const decimal = fc
    .tuple(
      fc.constantFrom('', '-', '+'),
      digits(1, 12),
      digits(1, 14),
      fc.option(fc.integer({ min: -30, max: 30 })),
    )
    .map(
      ([sign, whole, part, power]) => `${sign}${whole}.${part}${power === null ? '' : `e${power}`}`,
    );
  const property = fc.property(fc.array(decimal, { minLength: 50, maxLength: 50 }), (cells) => {
    expect(readAll(cells)).toEqual(cells.map(Number));
    expect(
      readAll(
        cells.map((cell) => cell.replace('.', ',')),
        ',',
      ),
    ).toEqual(cells.map(Number));
  });
  fc.assert(property, SEEDED);
});

test('a double comes back bit for bit, as JavaScript, R or NumPy writes it', () => {
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
  const usual = fc.integer().map((whole) => Math.sin(whole) * 10 ** (whole % 7) + 0);
  const property = fc.property(
    fc.array(fc.oneof(finite, usual), { minLength: 50, maxLength: 50 }),
    (values) => {
      expect(readAll(values.map(String))).toEqual(values);
      expect(readAll(values.map((value) => value.toPrecision(17)))).toEqual(values);
      expect(readAll(values.map((value) => value.toExponential(18)))).toEqual(values);
    },
  );
  fc.assert(property, SEEDED);
});

test('numbers at and beside the midpoint of two doubles round as Number does', () => {
  const midpoints = range(400).map((i) => 2n ** 53n + 2n * BigInt(i * 7919) + 1n);
  const cells = midpoints.flatMap((middle) => [
    `${middle}`,
    `${middle}.000001`,
    `${middle - 1n}.999999`,
    `${middle * 125n}e-3`,
    `${middle * 125n + 1n}e-3`,
  ]);
  expect(readAll(cells)).toEqual(cells.map(Number));
});

test('quoted cells are cut as Papa Parse cuts them', () => {
  const cell = fc
    .string({ unit: fc.constantFrom(...'ab1.,;"\n\t é'), maxLength: 6 })
    .map((text) => `x${text}y`);
  const rows = fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 5,
  });
  const property = fc.property(
    rows,
    fc.constantFrom(...([',', ';', '\t'] as const)),
    (table, delimiter) => {
      const text = Papa.unparse(table, { delimiter });
      const grid = split(text, delimiter);
      const cells = range(grid.height).map((row) => grid.texts(row));
      expect(cells).toEqual(Papa.parse(text, { delimiter, newline: '\r\n' }).data);
    },
  );
  fc.assert(property, SEEDED);
});

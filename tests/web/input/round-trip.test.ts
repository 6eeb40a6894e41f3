import fc from 'fast-check';
import { test } from 'vitest';
import { range } from '../../../web/src/input/grid.ts';
import { parse } from '../../../web/src/input/parse.ts';
import { condensedIndex } from '../../../web/src/model/dataset.ts';
import { type Cell, type Dialect, dialects, names, write } from './dialects.ts';
import { expectReading } from './expect.ts';

const SEEDED = { seed: 4, numRuns: 1000 };

const exactly = <Item>(length: number, item: fc.Arbitrary<Item>) =>
  fc.array(item, { minLength: length, maxLength: length });

/** Hundredths from 1.01 to 69.99, which no rule takes for a diagonal, a year or an identity. */
const amount = fc.integer({ min: 101, max: 6999 }).map((hundredths) => hundredths / 100);
const measurement = fc.oneof(
  { weight: 8, arbitrary: amount },
  amount.map((value) => -value),
  fc.constant(null),
);

/** Names with spaces need quotes, or a header to line up under. */
const suits = ({ separator }: Dialect, hasHeader: boolean) =>
  hasHeader || !['markdown', 'aligned'].includes(separator);

const tables = fc
  .record({ n: fc.integer({ min: 3, max: 9 }), d: fc.integer({ min: 2, max: 6 }) })
  .chain(({ n, d }) =>
    fc.record({
      // One whole row keeps each column in use, and keeps the gaps from forming a triangle.
      rows: fc
        .tuple(exactly(d, amount), exactly(n - 2, exactly(d, measurement)), exactly(d, amount))
        .map(([first, middle, last]) => [first, ...middle, last]),
      labels: fc.option(names(n)),
      corner: fc.option(fc.constantFrom('name', 'tree', '')),
      columns: fc.constant(['len', 'wid', 'age', 'pH', 'x2', 'mass'].slice(0, d)),
    }),
  );

test('a random table in a random dialect is read back', () => {
  const property = fc.property(tables, dialects, ({ rows, labels, corner, columns }, dialect) => {
    fc.pre(suits(dialect, corner !== null));
    const body: Cell[][] = rows.map((row, i) => (labels ? [labels[i], ...row] : row));
    const header = corner === null ? [] : [labels ? [corner || undefined, ...columns] : columns];
    const data = parse(write([...header, ...body], dialect));
    expectReading(data, { labels, rows, columns: corner === null ? undefined : columns });
  });
  fc.assert(property, SEEDED);
});

const matrices = fc
  .integer({ min: 3, max: 8 })
  .chain((n) => fc.record({ labels: names(n), condensed: exactly((n * (n - 1)) / 2, amount) }));

/** Which cells each layout of a matrix writes. */
const LAYOUTS: Record<string, (i: number, j: number) => boolean> = {
  square: () => true,
  'square with a blank diagonal': (i, j) => i !== j,
  lower: (i, j) => j <= i,
  'lower without a diagonal': (i, j) => j < i,
  upper: (i, j) => j >= i,
  'upper without a diagonal': (i, j) => j > i,
};

const distanceIn = (condensed: number[], n: number) => (i: number, j: number) =>
  i === j ? 0 : condensed[condensedIndex(n, Math.min(i, j), Math.max(i, j))];

test.each(Object.entries(LAYOUTS))('a random %s matrix is read back', (layout, isWritten) => {
  const property = fc.property(
    matrices,
    dialects,
    fc.boolean(),
    ({ labels, condensed }, dialect, hasHeader) => {
      // Single spaces cannot show a blank cell within a row.
      fc.pre(suits(dialect, hasHeader) && !(dialect.separator === ' ' && layout.includes('blank')));
      const distance = distanceIn(condensed, labels.length);
      const rows = labels.map((label, i) => [
        label,
        ...labels.map((_, j) => (isWritten(i, j) ? distance(i, j) : undefined)),
      ]);
      const text = write(hasHeader ? [[undefined, ...labels], ...rows] : rows, dialect);
      expectReading(parse(text), { labels, condensed });
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 400 });
});

test('a random list of pairs is read back', () => {
  const property = fc.property(
    matrices,
    dialects,
    fc.boolean(),
    fc.boolean(),
    ({ labels, condensed }, dialect, hasHeader, both) => {
      fc.pre(suits(dialect, hasHeader) && dialect.separator !== 'aligned');
      // With no header, a lone "B 1,5" is rightly asked about.
      fc.pre(hasHeader || dialect.separator !== ' ' || dialect.decimal === '.');
      const n = labels.length;
      const distance = distanceIn(condensed, n);
      const rows = range(n).flatMap((i) =>
        range(n)
          .filter((j) => both || j > i)
          .map((j) => [labels[i], labels[j], distance(i, j)]),
      );
      const text = write(hasHeader ? [['from', 'to', 'value'], ...rows] : rows, dialect);
      expectReading(parse(text), { labels, condensed });
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 400 });
});

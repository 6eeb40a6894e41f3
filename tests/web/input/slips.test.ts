import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../web/src/input/grid.ts';
import { report } from '../../../web/src/input/report.ts';

const LAYOUTS: Record<string, (i: number, j: number) => boolean> = {
  square: () => true,
  lower: (i, j) => j <= i,
  'lower without a diagonal': (i, j) => j < i,
  upper: (i, j) => j >= i,
  'upper without a diagonal': (i, j) => j > i,
};

/** Each gives the cells that stand in place of one, and of the next. */
const SLIPS: Record<string, (cell: string, next: string[]) => string[]> = {
  'a lost cell': (_, next) => next,
  'a lost separator': (cell, next) => (next.length ? [cell + next[0]] : []),
  'a letter for a digit': (cell, next) => [`l${cell.slice(1)}`, ...next],
  'a letter after a digit': (cell, next) => [`${cell[0]}O`, ...next],
  'a stray cell': (cell, next) => [cell, '44', ...next],
  'a wrong diagonal': (cell, next) => (cell === '0' ? ['9', ...next] : next),
};

const NAMES = ['ash', 'elm', 'fir', 'oak', 'yew', 'box', 'bay'];
const distance = (i: number, j: number) => (i === j ? 0 : 11 + 7 * Math.max(i, j) + Math.min(i, j));

const slipped = fc.record({
  n: fc.integer({ min: 5, max: NAMES.length }),
  layout: fc.constantFrom(...Object.keys(LAYOUTS)),
  slip: fc.constantFrom(...Object.keys(SLIPS)),
  separator: fc.constantFrom(',', '\t', ' '),
  hasLabels: fc.boolean(),
  hasHeader: fc.boolean(),
  isPadded: fc.boolean(),
  place: fc.nat(),
});

test('a slip in a matrix is an error, and never gives a table or another matrix', () => {
  const property = fc.property(slipped, (options) => {
    const { n, layout, slip, separator, hasLabels, hasHeader, isPadded, place } = options;
    const all = range(n);
    const isWritten = LAYOUTS[layout];
    const places = all.flatMap((i) => all.filter((j) => isWritten(i, j)).map((j) => [i, j]));
    const textOf = ([row, column]: number[]) => {
      const rows = all.map((i) => {
        const cells = all.map((j) => (isWritten(i, j) ? String(distance(i, j)) : ''));
        while (cells.at(-1) === '') cells.pop();
        const next = cells.slice(column + 1, column + 2);
        if (i === row) cells.splice(column, 2, ...SLIPS[slip](cells[column], next));
        while (isPadded && cells.length < n) cells.push('');
        return hasLabels ? [NAMES[i], ...cells] : cells;
      });
      const header = [...(hasLabels ? [''] : []), ...NAMES.slice(0, n)];
      return [...(hasHeader ? [header] : []), ...rows].map((row) => row.join(separator)).join('\n');
    };
    const [row, column] = places[place % places.length];
    // A slip in a first row with no name makes it a header of numbered items, or loses it.
    fc.pre(hasLabels || (row > 0 && places.filter(([i]) => i === row).length > 1));
    const right = report({ text: textOf([-1, -1]) }).data;
    fc.pre(right?.kind === 'distances');
    const text = textOf([row, column]);
    const { data } = report({ text });
    if (data) expect([text, data.kind, data.values]).toEqual([text, 'distances', right?.values]);
  });
  fc.assert(property, { seed: 4, numRuns: 3000 });
});

test('an asymmetric pair marks both its cells', () => {
  const text = ',A,B,C\nA,0,2,6\nB,2,0,5\nC,61,5,0';
  expect(report({ text }).fault?.spans.map((span) => text.slice(...span))).toEqual(['61', '6']);
});

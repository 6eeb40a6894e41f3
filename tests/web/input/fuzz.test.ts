import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from '../../../web/src/input/parse.ts';
import { withRemedy } from '../../../web/src/input/remedies.ts';
import { report } from '../../../web/src/input/report.ts';
import { FarlinkError } from '../../../web/src/model/error.ts';
import {
  DECIMAL_MARKS,
  KINDS,
  type ParseOptions,
  ROLES,
  SEPARATORS,
} from '../../../web/src/model/reading.ts';

const SEEDED = { seed: 4, numRuns: 2000 };

const folder = join(import.meta.dirname, '../../fixtures/inputs');
const samples = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => /-.*\.(?!xlsx)\w+$/.test(name))
  .sort()
  .map((name) => readFileSync(join(folder, name), 'utf8'));

const piece = fc.constantFrom(
  ...[
    ...',;|\t\n\r "#[]{}:-.%$e\\',
    '\n',
    '\n',
    '  ',
    '\u00a0',
    '\ufeff',
    '---',
    '1',
    '0',
    '2',
    '3',
  ],
  ...['100', '1,200', '1.5', '1e999', 'NA', 'A', 'B', 'id', 'Total', 'null', '__proto__', '#mega'],
);

const damaged = fc
  .tuple(
    fc.constantFrom(...samples),
    fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { maxLength: 4 }),
  )
  .map(([sample, edits]) =>
    edits.reduce((text, [place, length, inserted]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + inserted + text.slice(at + length);
    }, sample),
  );

const options: fc.Arbitrary<ParseOptions> = fc.oneof(
  fc.constant({}),
  fc.record(
    {
      kind: fc.constantFrom(...KINDS),
      transpose: fc.boolean(),
      header: fc.boolean(),
      labelColumn: fc.option(fc.nat(3)),
      separator: fc.constantFrom(...SEPARATORS),
      decimal: fc.constantFrom(...DECIMAL_MARKS),
      columns: fc.record({ 1: fc.constantFrom(...ROLES) }),
      omitRows: fc.array(fc.nat(3), { maxLength: 2 }),
      badCells: fc.constant('missing' as const),
      halves: fc.constantFrom(...(['average', 'lower', 'upper'] as const)),
      absentPairs: fc.constantFrom(...(['largest', 0, 70] as const)),
      annotationRows: fc.array(fc.nat(3), { maxLength: 2 }),
      pivot: fc.option(fc.tuple(fc.nat(2), fc.nat(2))),
      repeats: fc.constant('mean' as const),
      presence: fc.boolean(),
    },
    { requiredKeys: [] },
  ),
);

function expectSound(text: string, given: ParseOptions): void {
  const { reading } = report({ text, options: given });
  let data: ReturnType<typeof parse>;
  try {
    data = parse(text, given);
  } catch (error) {
    if (!(error instanceof FarlinkError)) throw error;
    expect(error.message).not.toMatch(/undefined|\[object/);
    return;
  }
  const { notes: _, doubts, ...dataset } = data;
  const { notes: __, doubts: left, ...again } = parse(text, JSON.parse(JSON.stringify(reading)));
  expect([again, left]).toEqual([dataset, []]);
  for (const { message, remedies } of doubts) {
    const settled = parse(text, withRemedy(given, remedies[remedies.length - 1].options));
    expect(settled.values).toEqual(data.values);
    expect(settled.doubts.map((doubt) => doubt.message)).not.toContain(message);
  }
  const { n, values, labels, annotations = [] } = data;
  expect(values.length).toBe(data.kind === 'distances' ? (n * Math.max(0, n - 1)) / 2 : n * data.d);
  const isValid = (value: number) =>
    Math.abs(value) !== Infinity && (data.kind === 'observations' || value >= 0);
  expect(values.every(isValid)).toBe(true);
  for (const texts of [...(labels ? [labels] : []), ...annotations.map((each) => each.values)]) {
    expect(texts.filter((each) => typeof each === 'string').length).toBe(n);
  }
}

test.each([
  ['a damaged sample', damaged],
  ['a jumble of separators and cells', fc.string({ unit: piece, maxLength: 40, size: 'max' })],
  ['any characters', fc.string({ unit: 'binary' })],
  ['any JSON', fc.json({ maxDepth: 4 })],
])('%s gives a FarlinkError, or a dataset that its stated reading gives again', (_, texts) => {
  fc.assert(fc.property(texts, options, expectSound), SEEDED);
});

// Long runs of one thing are where a pattern overflows the stack, or a search never ends.
const LONG = 60_000;
test.each([
  ...',\t \n"[{#|-1a',
  '1 ',
  'a ',
  'a,',
  '"a',
  '[1',
  '1,\n',
  'a\n',
  '# a\n',
  '| ',
  ' 1\n',
  '\\"',
  ' \n',
  '"\n',
])('a long run of %j is read or refused', (unit) => {
  const run = unit.repeat(LONG / unit.length);
  for (const start of [
    '',
    'name,x\na,1\n',
    '  a  b\nx 1  2\n',
    '3\nA\n',
    '#mega\n',
    '| a |\n|---|\n',
    '[{"a":1,',
  ]) {
    expectSound(`${start}${run}x\n1`, {});
  }
});

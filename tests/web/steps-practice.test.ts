import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cluster } from '../../web/src/engine/cluster.ts';
import { datasetFrom } from '../../web/src/engine/data.ts';
import { parse } from '../../web/src/input/parse.ts';
import { LINKAGES } from '../../web/src/model/method.ts';
import { withoutPoint, withPoint } from '../../web/src/steps/edit.ts';
import { lessonOn } from '../../web/src/steps/lesson.ts';
import { plainTable, rewritten } from '../../web/src/steps/rewrite.ts';
import { AWKWARD_TABLE } from '../support/labels.ts';
import { HIDDEN_TIE } from '../support/steps.ts';

const bacteria = parse(readFileSync('tests/fixtures/reference/bacteria.csv', 'utf8'));
const SEEDED = { seed: 11, numRuns: 40 };
const tenths = fc.integer({ min: 0, max: 30 });
const grids = fc.array(fc.tuple(tenths, tenths), { minLength: 3, maxLength: 8, size: 'max' });
const ranked = ({ table }) => table.rows.map(({ cells }) => cells.map(({ rank }) => Boolean(rank)));

describe('ties on paper', () => {
  test('are marked and explained, and the tree stays R’s', async () => {
    const data = parse(HIDDEN_TIE);
    const lesson = await lessonOn(data, {});
    const marks = lesson
      .step(1)
      .table.rows.flatMap(({ cells }) => cells.filter(({ rank }) => rank));
    expect(marks.map(({ rank }) => rank).sort()).toEqual([
      'rounded',
      'rounded',
      'smallest',
      'smallest',
    ]);
    expect(lesson.step(2).sentence).toMatch(
      /On paper that ties with d\(., .\): the computer’s rounding chose/,
    );
    expect(lesson.step(5).dendrograms[0].tree.left).toEqual((await cluster(data)).left);
  });

  test('are just the ties of the same points in whole numbers', () =>
    fc.assert(
      fc.asyncProperty(grids, async (points) => {
        const start = async (rows) => (await lessonOn(datasetFrom(rows), {})).step(0);
        const decimals = points.map((point) => point.map((value) => value / 10));
        expect(ranked(await start(decimals))).toEqual(ranked(await start(points)));
      }),
      SEEDED,
    ));

  test('an entry that only looks like the smallest gets the digits that tell them apart', async () => {
    const lesson = await lessonOn(datasetFrom([[0], [1.0000123], [5], [6.0000456]]), {});
    const { rows } = lesson.step(0).table;
    expect([rows[0].cells[1].text, rows[2].cells[3].text]).toEqual(['1.00001', '1.00005']);
  });
});

describe('practice', () => {
  test('a wrong entry is explained from the student’s numbers', async () => {
    const { others, judgeEntry } = (await lessonOn(bacteria, {})).exercise(0);
    const words = (typed) => judgeEntry(others[0], typed).words;
    expect(words('21')).toBe(
      '21 is the nearest pair; complete linkage takes the farthest. With d(a, c) = 21 and d(b, c) = 30, work out max(21, 30).',
    );
    expect(words('25,5')).toContain('25,5 is the plain mean');
    expect(words('17')).toContain('the height of the merge');
    expect(words('34')).toContain('the answer for d');
    expect(words('29')).toContain('is not 29');
    for (const typed of ['', 'thirty', '-', '.']) expect(words(typed)).toContain('Type a number');
    expect(judgeEntry(others[0], ' 30.0 ').right).toBe(true);
  });

  test('a wrong pair is told how many are closer, and a tied one is right too', async () => {
    const { pair, others, judgePair } = (await lessonOn(bacteria, {})).exercise(0);
    expect(judgePair(pair[0], others[0])).toEqual({
      right: false,
      words: 'd(a, c) = 21, but one pair is closer. Find the smallest entry.',
    });
    expect(judgePair(others[1], others[2]).words).toContain('is the largest entry');
    const tied = (await lessonOn(parse(HIDDEN_TIE), {})).exercise(1);
    const [b, d, f] = [1, 3, 5].map((row) =>
      [...tied.pair, ...tied.others].find(({ rows }) => rows[0] === row),
    );
    const verdicts = [tied.judgePair(b, d), tied.judgePair(d, f)];
    expect(verdicts.map(({ right }) => right)).toEqual([true, true]);
    expect(verdicts.map(({ words }) => words).join()).toContain('rounding chooses');
  });

  test('the entries that the next step shows are right, and a tenth more is wrong', () =>
    fc.assert(
      fc.asyncProperty(grids, fc.constantFrom(...LINKAGES), async (points, linkage) => {
        const lesson = await lessonOn(datasetFrom(points), { linkage });
        for (let m = 0; m < points.length - 1; m++) {
          const { merged, others, judgeEntry } = lesson.exercise(m);
          const { rows } = lesson.step(m + 1).table;
          const at = ({ rows: [name] }) =>
            rows.findIndex(({ cluster }) => cluster.rows[0] === name);
          for (const other of others) {
            const { text } = rows[at(merged)].cells[at(other)];
            expect(judgeEntry(other, text).right).toBe(true);
            expect(judgeEntry(other, (1.1 * text + 0.1).toFixed(3)).right).toBe(false);
          }
        }
      }),
      SEEDED,
    ));
});

describe('an edited point', () => {
  const text = '# Plot 7\r\nSite;x;Note;y\r\nA;1,5;wet;2\r\nB;1,5;dry;2\r\nC; 4;wet;7,25\r\n';
  const options = { separator: ';', decimal: ',', columns: { 2: 'ignored' } };
  const data = parse(text, options);
  const edit = (after, row) => rewritten(text, options, data, after, row);

  test('changes its own cells, and nothing else in the text', () => {
    expect(edit(withPoint(data, 1, [1.5, 0.5]), 1)).toBe(text.replace('dry;2', 'dry;0,5'));
    expect(edit(withPoint(data, 2, [3, 7.25]), 2)).toBe(text.replace('; 4', '; 3'));
    expect(edit(withoutPoint(data, 1), 1)).toBe(text.replace('B;1,5;dry;2\r\n', ''));
    expect(edit(withPoint(data, 3, [9, -1]), 3)).toBe(`${text}D; 9;;-1\r\n`);
  });

  test('has no place in a text that gives a row no line, and a plain table holds it', () => {
    const json = '[[1, 2], [3, 4], [5, 7]]';
    expect(rewritten(json, {}, parse(json), withPoint(parse(json), 3, [0, 0]), 3)).toBeUndefined();
    const awkward = withPoint(parse(AWKWARD_TABLE), 0, [-1, 0.25]);
    const table = plainTable(awkward);
    expect(parse(table.text, table.options)).toMatchObject({
      labels: awkward.labels,
      values: awkward.values,
    });
  });
});

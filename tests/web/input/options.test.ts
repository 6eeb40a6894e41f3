import { describe, expect, test } from 'vitest';
import { MOST_CHARACTERS, MOST_PAIRED_ITEMS } from '../../../web/src/input/limits.ts';
import { parse } from '../../../web/src/input/parse.ts';
import type { ParseOptions } from '../../../web/src/model/reading.ts';
import { brief, errorOf, fixture } from './expect.ts';

const TREES = 'name,habit,len,wid\noak,broad,1,2\nfir,needle,3,4\nyew,needle,5,7';
const SQUARE = ',A,B,C\nA,0,2,6\nB,2,0,5\nC,6,5,0';

test.each<[string, ParseOptions, string]>([
  [TREES, { transpose: true }, 'len,wid | 1 3 5; 2 4 7'],
  [TREES, { labelColumn: 2 }, '1,3,5 | 2; 4; 7'],
  [TREES, { labelColumn: null }, '- | 1 2; 3 4; 5 7'],
  [TREES, { columns: { 2: 'ignored' } }, 'oak,fir,yew | 2; 4; 7'],
  [TREES, { omitRows: [1] }, 'oak,yew | 1 2; 5 7'],
  [SQUARE, { omitRows: [0] }, 'B,C | distances 5'],
  ['1,2\n3,4\n5,7', { omitRows: [0] }, '2,3 | 3 4; 5 7'],
  ['a,1,2\nb,3,4\nc,5,7', { header: true }, 'b,c | 3 4; 5 7'],
  ['p,2019,2020\nb,3,4\nc,5,7', { header: false }, 'p,b,c | 2019 2020; 3 4; 5 7'],
  ['1,5\n7,25', { separator: '\t' }, '- | 1.5; 7.25'],
  ['id,x\n4,1\n9,2', { columns: { 0: 'measurement' } }, '- | 4 1; 9 2'],
  ['a,1\nb,2\nTotal,3', {}, 'a,b | 1; 2'],
  ['a,1\nb,2\nTotal,3', { totals: true }, 'a,b,Total | 1; 2; 3'],
  ['0,2,6\n3,0,5\n7,9,0', { kind: 'distances', halves: 'average' }, '- | distances 2.5 6.5 7'],
  ['A,B,0.9\nA,C,0.5\nB,C,0.25', { kind: 'similarities' }, 'A,B,C | distances 0.1 0.5 0.75'],
  ['A,B,1,7\nA,C,2,8\nB,C,3,9', { columns: { 3: 'measurement' } }, 'A,B,C | distances 7 8 9'],
  ['name,p,q\na,TRUE,FALSE\nb,FALSE,NA', {}, 'a,b | 1 0; 0 NaN'],
])('%j with %j gives %s', (text, options, outcome) => {
  expect(brief(text, options)).toBe(outcome);
});

test('text columns are annotations, beside a table or a matrix', () => {
  expect(parse(TREES).annotations).toEqual([
    { name: 'habit', values: ['broad', 'needle', 'needle'] },
  ]);
  const matrix = parse('name,group,A,B,C\nA,x,0,2,6\nB,NA,2,0,5\nC,x,6,5,0');
  expect(matrix).toMatchObject({
    kind: 'distances',
    annotations: [{ name: 'group', values: ['x', '', 'x'] }],
  });
});

test('the notes give each decision and its reason', () => {
  expect(parse(fixture('table-pandas-index.csv')).notes).toEqual([
    'Cells are separated by commas.',
    'The first row is a header: it has words over numbers.',
    'The labels are in column “name”: it holds names.',
    'The rows are clustered.',
    'The decimal mark is a point: the text has “1.5”.',
    'The numbers are measurements: they form no distance matrix or list of pairs.',
    'Left out (identifiers): column 1.',
  ]);
  expect(parse(fixture('matrix-correlations.csv')).notes).toContain(
    'Each distance is 1 minus the similarity.',
  );
  expect(parse(fixture('table-counting-measurement.csv')).notes).toContain(
    'Measured (though it counts the rows): “x”.',
  );
});

describe('an error', () => {
  test.each([
    ['bad-typo-in-number.csv', 3, '1.2S'],
    ['bad-extra-cell.csv', 4, 'yew,2,8,4,9'],
    ['bad-asymmetric.csv', 4, '50'],
    ['ask-comma-thousands-or-decimal.tsv', 2, '1,200'],
  ])('in %s points at line %i, at %s', (name, line, cell) => {
    const text = fixture(name);
    const { place } = errorOf(text);
    expect([place.line, text.slice(...(place.span ?? []))]).toEqual([line, cell]);
  });

  test.each([
    ['bad-asymmetric.csv', 0, 'A,B,C,D | distances 2 6 10 27.5 9 4'],
    ['bad-absent-pair.csv', 0, 'Alba,Bree,Cork,Dale | distances 2 6 10 5 20 4'],
    ['bad-typo-in-number.csv', 0, 'oak,red fir,yew,elm | 1.5 3 10; 7 NaN 12; 2 4 9; 6.5 0.5 15'],
    ['ask-comma-thousands-or-decimal.tsv', 0, 'P,Q,R | 1200; 3450; 9875'],
    ['ask-comma-thousands-or-decimal.tsv', 1, 'P,Q,R | 1.2; 3.45; 9.875'],
    ['ask-identity-triangle.txt', 1, 'A,B,C | distances 98 94 95.5'],
  ])('in %s is cured by remedy %i', (name, remedy, outcome) => {
    const text = fixture(name);
    expect(brief(text, errorOf(text).remedies[remedy].options)).toBe(outcome);
  });

  test('asks whether a lone comma separates cells', () => {
    const text = 'oak 1,5\nfir 2,25';
    const readings = errorOf(text).remedies.map(({ options }) => brief(text, options));
    expect(readings).toEqual(['oak 1,fir 2 | 5; 25', 'oak,fir | 1.5; 2.25']);
  });

  test.each(['NA', '0.00'])('finds no distance where identity is %s', (noHit) => {
    const error = errorOf(`3\nA\nB\t98.00\nC\t${noHit}\t95.50`, { kind: 'similarities' });
    expect(error).toMatchObject({ code: 'missing-pair', place: { rows: [0, 2] } });
  });

  test.each([
    { kind: 'table' },
    { header: 1 },
    { labelColumn: 9 },
    { omitRows: [3] },
    { sheet: 1 },
  ])('refuses the options %j', (options) =>
    expect(errorOf(TREES, options as ParseOptions).code).toBe('bad-option'),
  );

  test('is a FarlinkError where a chosen column lies past the header', () => {
    const options: ParseOptions = { header: true, columns: { 1: 'measurement' } };
    expect(errorOf('3\nA\nB\t98.00\nC\t94.00\t95.50\n', options).code).toBe('bad-row');
  });

  test('refuses too long a text, and too many items in pairs', () => {
    expect(errorOf('1'.repeat(MOST_CHARACTERS + 1)).code).toBe('too-large');
    const pairs = Array.from({ length: MOST_PAIRED_ITEMS }, (_, i) => `g${i},g${i + 1},1`);
    expect(errorOf(`from,to,distance\n${pairs.join('\n')}`).code).toBe('too-large');
  });
});

test('a long preamble of comments does not hide the separator', () => {
  expect(brief(`${'# a remark, at length\n'.repeat(200)}n;x\na;1,5\nb;2`)).toBe('a,b | 1.5; 2');
});

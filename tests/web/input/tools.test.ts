import { expect, test } from 'vitest';
import { parse } from '../../../web/src/input/parse.ts';
import { brief, errorOf, fixture } from './expect.ts';

const output = (name: string) => fixture(`tools/${name}`);
const GENOMES = 'g0.fna,g1.fna,g2.fna,g3.fna';

test.each(['mash-dist.tsv', 'mash-table.tsv', 'mash-triangle.txt'])(
  '%s gives the distances',
  (name) => {
    const distances = '0.0156702 0.047688 0.0867434 0.0634394 0.102997 0.13538';
    expect(brief(output(name))).toBe(`${GENOMES} | distances ${distances}`);
  },
);

test('the edges of mash triangle give the items in order of appearance', () => {
  expect(brief(output('mash-edges.tsv'))).toBe(
    'g1.fna,g0.fna,g2.fna,g3.fna | distances 0.0156702 0.0634394 0.102997 0.047688 0.0867434 0.13538',
  );
});

test('the two directions of FastANI are averaged, as in its own matrix', () => {
  const list = parse(output('fastani.tsv'));
  const matrix = parse(output('fastani.tsv.matrix'), { kind: 'similarities' });
  expect(list.labels).toEqual(matrix.labels);
  expect([...list.values]).toEqual([...matrix.values].map((value) => expect.closeTo(value, 3)));
  expect(list.notes).toContain('Averaged the two values of 6 pairs.');
  expect(errorOf(output('fastani.tsv.matrix')).code).toBe('ambiguous');
});

test('the wrapped square and triangle of dnadist agree, with spaces and numbers in names', () => {
  const square = brief(output('dnadist-square.txt'));
  expect(square).toMatch(/^Homo sapie,Pan_troglo,Gorilla,Pongo,Macaca 12,.* 0.020276 .* 0.356372$/);
  expect(brief(output('dnadist-lower.txt'))).toBe(square);
});

test.each([
  ['clustalo.txt', '2 5.5 7 8 9.5 10.5'],
  ['clustalw.pim', '2 5 6 7 8 10'],
  ['clustalw.dst', '0.02 0.05 0.065 0.07 0.085 0.1'],
])('%s keeps the bars in its names', (name, distances) => {
  const labels = 'sp|P01234|Homo_sapie,sp|P11234|Pan_troglo,sp|P21234|Gorilla,sp|P31234|Pongo';
  expect(brief(output(name))).toBe(`${labels} | distances ${distances}`);
});

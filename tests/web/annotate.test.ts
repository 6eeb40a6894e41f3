import fc from 'fast-check';
import { expect, test } from 'vitest';
import { annotate, cluster, parse, transform } from '../../web/src/index.ts';

const counts = parse('gene,S1,S2,Zoë\ng1,1,2,3\ng2,4,6,5\ng3,9,8,9\ng4,0,1,0\n');
const added = (list) => Object.fromEntries(list.map(({ name, values }) => [name, values]));
const DEX = { dex: ['no', 'yes', 'both'] };

test.each([
  ['in another order', 'id,dex\nZoë,both\nS1,no\nS2,yes'],
  ['in another Unicode form', 'id,dex\nZoe\u0308,both\nS1,no\nS2,yes'],
  ['with the names last', 'dex\tid\nno\tS1\nyes\tS2\nboth\tZoë\n'],
  ['from Excel, under a title', '\ufeffSamples;\r\n;\r\nid;dex\r\nS1;no\r\nS2;yes\r\nZoë;both\r\n'],
  ['from R’s write.table', '"dex"\n"S1" "no"\n"S2" "yes"\n"Zoë" "both"\n'],
  ['from R’s write.csv', '"","dex"\n"S1","no"\n"S2","yes"\n"Zoë","both"\n'],
  ['in Markdown', '| id | dex |\n|---|---|\n| S1 | no |\n| S2 | yes |\n| Zoë | both |'],
  ['with the names across', 'id,S2,S1,Zoë\ndex,yes,no,both'],
  ['with the names of files', 'id,dex\nout/S1.bam,no\nout/s2.bam,yes\nZOË,both'],
  ['with a row twice', 'id,dex\nS1,no\nS2,yes\nS1,no\nZoë,both'],
  ['with an empty column', 'id,dex,note\nS1,no,\nS2,yes,NA\nZoë,both'],
])('a sheet %s annotates the columns', (_, text) => {
  const joined = annotate(counts, text);
  expect(added(joined.columnAnnotations)).toEqual(DEX);
  expect(joined.join).toMatchObject({ of: 'columns', unmatched: [], unused: [] });
  expect(joined.values).toBe(counts.values);
});

test('a sheet with no header loses no row', () => {
  const { columnAnnotations } = annotate(counts, 'S1,no\nS2,yes\nZoë,both');
  expect(columnAnnotations[0].values).toEqual(DEX.dex);
});

test('numbers and codes stay as they were typed', () => {
  const { annotations } = annotate(
    counts,
    'gene,code,year\ng1,007,2020\ng2,1e3,2021\ng3,1.50,2021\ng4,8,2022',
  );
  expect(added(annotations).code).toEqual(['007', '1e3', '1.50', '8']);
});

test('it says which names found no match, on either side', () => {
  const { annotations, notes, join } = annotate(counts, 'gene,kind\ng4,a\ng9,b\ng1,c');
  expect(added(annotations)).toEqual({ kind: ['c', '', '', 'a'] });
  expect(join).toMatchObject({ of: 'rows', unmatched: ['g2', 'g3'], unused: ['g9'] });
  expect(notes.slice(-3)).toEqual([
    'Added “kind” to 2 of 4 rows.',
    'No match in the second table: “g2”, “g3”.',
    'No match in the data: “g9”.',
  ]);
});

test('a name is never guessed between two spellings', () => {
  const data = parse('id,x\nab,1\nAB,2\ncd,3\nef,4');
  expect(annotate(data, 'id,k\nAb,p\ncd,q\nCD,r\nEF,s').annotations[0].values).toEqual([
    '',
    '',
    'q',
    's',
  ]);
});

test('rows that disagree about a name give only what they share', () => {
  const { annotations, notes } = annotate(counts, 'gene,a,b\ng1,x,p\ng1,x,q\ng2,y,r');
  expect(added(annotations)).toEqual({ a: ['x', 'y', '', ''], b: ['', 'r', '', ''] });
  expect(notes.at(-1)).toContain('disagree: “g1”');
});

test('old annotations and Gower’s distance stay as they were', async () => {
  const data = parse('id,x,kind\na,1,p\nb,2,q\nc,4,p');
  const joined = annotate(data, 'id,kind\na,u\nb,u\nc,v');
  expect(added(joined.annotations)).toEqual({ kind: ['p', 'q', 'p'], 'kind (2)': ['u', 'u', 'v'] });
  expect(await cluster(joined, { metric: 'gower' })).toEqual(
    await cluster(data, { metric: 'gower' }),
  );
});

test('given distances are annotated too', () => {
  const { annotations } = annotate(
    parse(',a,b,c\na,0,1,2\nb,1,0,3\nc,2,3,0'),
    'n,k\nc,z\na,x\nb,y',
  );
  expect(added(annotations)).toEqual({ k: ['x', 'y', 'z'] });
});

test('a table that fits nowhere is refused, with a name from each side', () => {
  expect(() => annotate(counts, 'id,k\nP1,a\nP2,b')).toThrow(/“g1” and “S1”.*“P1”/);
  expect(() => annotate(parse('1,2\n3,4\n5,7'), 'id,k\n1,a\n2,b')).toThrow('no names');
  expect(() => annotate(counts, 'gene\ng1\ng2')).toThrow('nothing to say');
});

test('any part of a sheet, in any order, reaches its own rows, before or after a filter', async () => {
  const filter = [{ name: 'variable', of: 'rows', top: 2 }];
  const property = fc.asyncProperty(
    fc.shuffledSubarray(counts.labels, { minLength: 1 }),
    async (names) => {
      const text = `gene,k\n${names.map((name) => `${name},of ${name}`).join('\n')}`;
      const { labels, annotations } = await transform(annotate(counts, text), filter);
      expect(annotations[0].values).toEqual(
        labels.map((name) => (names.includes(name) ? `of ${name}` : '')),
      );
    },
  );
  await fc.assert(property, { seed: 1 });
});

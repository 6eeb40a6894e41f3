import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bootstrapSupport, cluster, parse, silhouette } from '../../../web/src/index.ts';
import { letterOf } from '../../../web/src/model/dataset.ts';
import { errorOf } from './expect.ts';

const lettersOf = (data) =>
  Array.from({ length: data.n }, (_, row) =>
    Array.from(data.values.slice(row * data.d, (row + 1) * data.d), (x) => letterOf(data, x)).join(
      '',
    ),
  );
const fasta = (...rows) => rows.map((row, i) => `>s${i}\n${row}\n`).join('');
const heights = async (text, options = {}) => [...(await cluster(parse(text), options)).height];

/** The lines of each block of `width` sites. */
const blocks = (rows, width, line) =>
  Array.from({ length: Math.ceil(rows[0].length / width) }, (_, block) =>
    rows.map((row, i) => line(`s${i}`, row.slice(block * width, (block + 1) * width))).join('\n'),
  );

const WRITERS = {
  FASTA: (rows, width) => fasta(...rows.map((row) => blocks([row], width, (_, x) => x).join('\n'))),
  Clustal: (rows, width) =>
    `CLUSTAL W (1.83) multiple sequence alignment\n\n\n${blocks(rows, width, (name, x) => `${name}    ${x} ${width}`).join('\n      *:. *\n\n')}\n`,
  MAFFT: (rows, width) =>
    `CLUSTAL format alignment by MAFFT (v7.505)\n\n${blocks(rows, width, (name, x) => `${name} ${x}`).join('\n\n')}`,
  MUSCLE: (rows, width) =>
    `MUSCLE (3.8) multiple sequence alignment\n\n${blocks(rows, width, (name, x) => `${name}\t${x}`).join('\n    \n')}\n`,
  MEGA: (rows, width) =>
    `#mega\n!Title A #1 [test];\n!Format DataType=DNA indel=-;\n[a [nested] #comment!]\n${blocks(rows, width, (name, x) => `#${name} ${x.replace(/.../g, '$& ')} [${width}]`).join('\n!Label __+;\n')}\n`,
  'old MEGA': (rows) => `#MEGA\nTITLE: of 1993!\n${rows.map((x, i) => `#s${i}\n${x}\n`).join('')}`,
};

test.each(Object.keys(WRITERS))('%s gives back the letters that were written', (format) => {
  const alignments = fc.integer({ min: 1, max: 40 }).chain((length) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(...'ACGTacgtuN-'), minLength: length, maxLength: length }),
      {
        minLength: 2,
        maxLength: 6,
      },
    ),
  );
  const check = (made, width, newline) => {
    const rows = made.map((row) => `A${row}`);
    const data = parse(WRITERS[format](rows, width).replaceAll('\n', newline));
    expect(data).toMatchObject({ holds: 'nucleotides', labels: rows.map((_, i) => `s${i}`) });
    const plain = (row) => row.toUpperCase().replaceAll('U', 'T').replaceAll('N', '-');
    expect(lettersOf(data)).toEqual(rows.map(plain));
  };
  const widths = fc.integer({ min: 1, max: 50 });
  fc.assert(fc.property(alignments, widths, fc.constantFrom('\n', '\r\n', '\r'), check), {
    seed: 1,
  });
});

describe('differences', () => {
  test('count the sites that both have, and are never rescaled', async () => {
    expect(await heights(fasta('ACGTACGTAC', 'acgtacgtat', 'ACGAACCTGT', 'AC-TRCGTNC'))).toEqual([
      0, 1, 4,
    ]);
    expect(await heights(fasta('ACGT--', 'AGGTAA'), { metric: 'hamming' })).toEqual([0.25]);
  });

  test('count the twenty residues of proteins', async () => {
    expect(parse(fasta('MKVLNX*', 'MRVIDB-')).holds).toBe('proteins');
    expect(await heights(fasta('MKVLNX*', 'MRVIDB-'))).toEqual([3]);
  });

  test.each([9, 65_535, 65_536, 2 ** 40])('take alleles numbered up to %d', async (last) => {
    const values = Float64Array.of(last, 2, NaN, 1, 2, 5, last, 3, 6);
    const tree = await cluster({ kind: 'observations', n: 3, d: 3, values, holds: 'alleles' });
    expect([...tree.height]).toEqual([1, 3]);
  });

  test('give the evidence that the same codes give as plain numbers', async () => {
    const data = parse(fasta('AAAACCGT', 'AAAACCGA', 'TTAAGGCT', 'TTA-GGCC', 'TTTTGGCC'));
    const plain = { ...data, holds: undefined, values: Float64Array.from(data.values) };
    const tree = await cluster(data);
    const options = { metric: 'differences' };
    const groups = [1, 1, 2, 2, 2];
    expect(await bootstrapSupport(data, tree)).toEqual(
      await bootstrapSupport(plain, tree, options),
    );
    expect(await silhouette(data, groups)).toEqual(await silhouette(plain, groups, options));
  });

  test.each([
    [['ACGT', 'NN--', 'ACGA'], [1]],
    [
      ['ACGT', 'AC--', '--GA'],
      [1, 2],
    ],
  ])('are undefined in %j', async (rows, faulty) => {
    await expect(heights(fasta(...rows))).rejects.toMatchObject({
      code: 'undefined-distance',
      place: { rows: faulty },
    });
  });

  test.each([{ metric: 'euclidean' }, { linkage: 'ward' }])('refuse %j', async (method) => {
    await expect(heights(fasta('AC', 'AG'), method)).rejects.toMatchObject({ code: 'bad-option' });
  });
});

test.each([
  [
    ['MN908947.3 Wuhan-Hu-1', 'MT020781.2 Finland'],
    ['MN908947.3', 'MT020781.2'],
  ],
  [
    ['A/New York/392/2004 segment 4', 'A/Ohio/1/83'],
    ['A/New York/392/2004', 'A/Ohio/1/83'],
  ],
  [
    ['Homo sapiens', 'Pan'],
    ['Homo sapiens', 'Pan'],
  ],
  [
    ['ward_3 bed 1', 'ward_3 bed 2'],
    ['ward_3 bed 1', 'ward_3 bed 2'],
  ],
])('the headers %j give the labels %j', (headers, labels) => {
  expect(parse(`;old\n${headers.map((x) => `>${x}\nAC\n`).join('')}`).labels).toEqual(labels);
});

test('names that Clustal cut short stay two sequences', () => {
  const data = parse('CLUSTAL O(1.2.4)\n\nsame AC\nsame AG\n\nsame TT\nsame TA\n');
  expect(lettersOf(data)).toEqual(['ACTT', 'AGTA']);
});

test('dots repeat the first sequence, unless they look like gaps', () => {
  expect(lettersOf(parse(fasta('AC-T', '..AA')))).toEqual(['AC-T', 'ACAA']);
  expect(lettersOf(parse(fasta('ACGT', '.CGA')))).toEqual(['ACGT', '-CGA']);
  expect(lettersOf(parse('#mega\n#a ACGT\n#b .CGA'))).toEqual(['ACGT', 'ACGA']);
});

test("MEGA's groups and fields are annotations, and its type is believed", () => {
  const data = parse(
    '#mega\n!Format DataType=Protein;\n#a_{wild} GAN\n#b_{group=farm|year=2020} GAT',
  );
  expect(data).toMatchObject({
    holds: 'proteins',
    labels: ['a', 'b'],
    annotations: [
      { name: 'group', values: ['wild', 'farm'] },
      { name: 'year', values: ['', '2020'] },
    ],
  });
});

test.each([
  [
    fasta('ACG', 'ACGT', 'ACGA'),
    'bad-row',
    /^Line 1: .*not aligned: “s0” has 3 sites, and “s1” has 4/,
  ],
  [fasta('ACGT', '', 'ACGA'), 'bad-row', /^Line 3: .*“s1” has 0 sites/],
  [fasta('ACGT', 'AC–T'), 'bad-cell', /^Line 4: sequence “s1” has “–”/],
  ['CLUSTAL\n\na AC\nb AG\n\na TT\n', 'bad-row', /not aligned: “b” has 2/],
])('%j is refused by name', (text, code, message) => {
  expect(errorOf(text)).toMatchObject({ code, message: expect.stringMatching(message) });
});

test.each([
  '> x\n      len wid\nalpha   1   2\nbeta    3   5\n',
  'Clustal score,rank\na 1,1\nb 2,5\n',
  '#mega\n#A\n#B\n#C\n1\n2 3\n',
])('%j is no alignment', (text) => expect(parse(text).holds).toBeUndefined());

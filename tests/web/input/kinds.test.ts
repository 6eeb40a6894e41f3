import { describe, expect, test } from 'vitest';
import { asInFormat1 } from '../../../web/src/input/format1.ts';
import { range } from '../../../web/src/input/grid.ts';
import { originalTable } from '../../../web/src/input/original.ts';
import { parse } from '../../../web/src/input/parse.ts';
import { withRemedy } from '../../../web/src/input/remedies.ts';
import { brief, errorOf } from './expect.ts';

const REGIONS = 'n1,n2,s1,s2 | 2 9; 5 11; 8 4; 1 1';
const TREES = 'oak,yew,elm | 12 3; 7 2; 9 4';
const GENES = 'gA,0.3,-0.1,0.2,0.9\ngB,-0.9,0.4,0.6,-0.2';
const THREE = 'A,B,C | distances 0.1 0.2 0.25';

test.each([
  ['Lfd. Nr.;a\n1;5,5\n2;9\n3;6', '1,2,3 | 5.5; 9; 6'],
  ['Numéro,a\n1,5\n2,90\n3,6', '1,2,3 | 5; 90; 6'],
  ['Site,Species,Cover\ns1,9,4\ns2,12,7\ns3,25,2', 's1,s2,s3 | 9 4; 12 7; 25 2'],
  ['Art;Masse;Höhe\noak;12 kg;3,0 m\nyew;7 kg;2 m\nelm;9 kg;4 m', TREES],
  ['oak,12 kg,3 (0.1)\nyew,7 kg,2 (0.2)\nelm,9 kg,4 (0.5)', TREES],
  ['name mass len\noak 12kg 3m\nyew 7kg 2m\nelm 9kg 4m', TREES],
  ['name  mass   len\noak   12 kg  3 m\nyew    7 kg  2 m\nelm    9 kg  4 m', TREES],
  ['p,q,r,gene\nX,X,Y,study\n0.3,1,2,gA\n0.5,2,4,gB', 'gA,gB | 0.3 1 2; 0.5 2 4'],
  ['a,b,\n12,3,oak\n7,2,yew\n9,4,elm', TREES],
  ['FILE,a,b\ni1,1.0,INF-2\ni2,3.0,LNF\ni3,1.0,2.0', 'i1,i2,i3 | 1 2; 3 NaN; 1 2'],
  ['dose,x\n10 mg,1\n20 mg,5\n40 mg,2', '10 mg,20 mg,40 mg | 1; 5; 2'],
  ['name,a,b\noak,12,3\nyew,7,2,,a note\nelm,9,4', TREES],
  [
    '3,2\noak,12,3,1,1,1\nyew,7,2,1,1,1\nelm,9,4,1,1,1',
    'oak,yew,elm | 12 3 1 1 1; 7 2 1 1 1; 9 4 1 1 1',
  ],
  ['Tree name Mass Leaf size\noak 12 3\nyew 7 2\nelm 9 4', TREES],
  ['r,a,b\nn1,2,9\nn2,5,11\nYhteensä,16,25\ns1,8,4\ns2,1,1', REGIONS],
  [
    'r,a,b\nn1,2,9\nn2,5,11\nSubtotal,7,20\ns1,8,4\ns2,1,1\nSubtotal,9,5\nGrand Total,16,25',
    REGIONS,
  ],
  ['g,r,a,b\nN,n1,2,9\nN,n2,5,11\nN Total,,7,20\nS,s1,8,4\nS,s2,1,1\nS Total,,9,5', REGIONS],
  ['n,Total,x,y\na,3,1,2\nb,6,2,4', 'a,b | 1 2; 2 4'],
  ['A,1,1\nB,2,2\nC,3,3\nD,6,6', 'A,B,C,D | 1 1; 2 2; 3 3; 6 6'],
  ['x,y\n1,1\n2,1\n4,3\n5,4', '- | 1 1; 2 1; 4 3; 5 4'],
  ['Gen;Probe;Wert\ng1;s1;1,2\ng2;s1;1\ng1;s2;4\ng2;s2;5', 'g1,g2 | 1.2 4; 1 5'],
  ['{"a":{"0":1,"1":2},"b":{"0":3,"1":5},"c":{"0":7,"1":1}}', '0,1 | 1 3 7; 2 5 1'],
  [
    'Title: x\n\n[1] A\n[2] B\n[3] C\n\n[  1  2  3 ]\n[1] [0.01][0.02]\n[2] 0.1 [0.03]\n[3] 0.2 0.25\n\nTable. Of 3',
    THREE,
  ],
  [
    'Ref_file\tQuery_file\tANI\tRef_name\tQuery_name\na.fa\ta.fa\t98\tA\tB\na.fa\ta.fa\t94\tA\tC\na.fa\ta.fa\t95\tB\tC',
    'A,B,C | distances 2 6 5',
  ],
  [',Vise\u0301,B\nVis\u00e9,0,2\nB,2,0', 'Vis\u00e9,B | distances 2'],
])('%j gives %s, with no doubt', (text, outcome) => {
  expect([brief(text), parse(text).doubts]).toEqual([outcome, []]);
});

test.each([
  [
    'r,a,b\nItalia,16,25\nNord,7,20\nn1,2,9\nn2,5,11\nSud,9,5\ns1,8,4\ns2,1,1',
    REGIONS,
    /^Italia,Nord/,
  ],
  [
    'Schüler,a\n7,5\n12,9\n31,6\n44,3\n58,2',
    '- | 7 5; 12 9; 31 6; 44 3; 58 2',
    /^7,12,31,44,58 \| 5;/,
  ],
  ['Ort,Vuosi,N\na,2019,1.5\nb,2021,2', 'a,b | 2019 1.5; 2021 2', /^a,b \| 1.5; 2$/],
  [
    'plot,species,cover\n1,ling,4\n1,iris,9\n2,iris,2\n2,reed,1',
    '1,2 | 4 9 0; 0 2 1',
    /^ling,iris,iris/,
  ],
  [',A,B,C\nA,,0.01,0.02\nB,0.1,,0.03\nC,0.2,0.25,', THREE, /0.01 0.02 0.03$/],
  ['4 3 1\n3 9 0\n1 0 1', '- | distances 0.5 0.5 1', /^- \| 4 3 1;/],
  ['Art,A,B,C\na,ja,nein,ja\nb,nein,nein,ja', 'a,b | ; ', /1 0 1; 0 0 1$/],
  [
    'ST,adk,fumC,gyrB,icd\n10,10,11,4,8\n131,53,40,0,13\n73,36,24,9,13',
    '- | 10 10 11 4 8; 131 53 40 0 13; 73 36 24 9 13',
    /^10,131,73 \| 10 11 4 8; 53 40 NaN/,
  ],
])('%j gives %s, with a doubt', (text, outcome, other) => {
  expect(brief(text)).toBe(outcome);
  expect(brief(text, parse(text).doubts[0].remedies[0].options)).toMatch(other);
});

test.each([
  ['r,a\nTotal,15\nn,2\ns,5\ne,8', 'Total,n,s,e | 15; 2; 5; 8'],
  ['r,a\nn,2\ns,5\nTotal,7', 'n,s | 2; 5'],
  ['g,s,v\na,p,1\nb,p,2\na,q,3\nb,q,5', 'a,b,a,b | 1; 2; 3; 5'],
  ['n,mass,x\na,12 kg,1\nb,7 kg,2', 'a,b | 1; 2'],
  [',A,B\nA,4,3\nB,3,9', 'A,B | 4 3; 3 9'],
  [
    'Extract,400,450,500\ne1,1,4,2\ne2,3,9,5\ne3,2,2,7',
    'Extract,e1,e2,e3 | 400 450 500; 1 4 2; 3 9 5; 2 2 7',
  ],
])('%j stored in format 1 still gives %s', (text, outcome) => {
  expect(brief(text, asInFormat1({ text, options: {} }))).toBe(outcome);
});

test('a quantity in another unit is an error at its cell', () => {
  const text = 'name,mass\noak,12 kg\nyew,700 g\nelm,9 kg';
  expect(text.slice(...(errorOf(text).place.span ?? []))).toBe('700 g');
});

test('rows above and under the header describe the columns, and turn with them', () => {
  const text = `batch,x,,y,\ngene,p1,p2,p3,p4\nsex,M,F,M,F\n${GENES}`;
  const described = [
    { name: 'batch', values: ['x', 'x', 'y', 'y'] },
    { name: 'sex', values: ['M', 'F', 'M', 'F'] },
  ];
  expect(parse(text)).toMatchObject({ n: 2, columnAnnotations: described });
  expect(parse(text, { transpose: true })).toMatchObject({ n: 4, annotations: described });
});

test('a latitude and a longitude alone are places, but a length and a breadth are not', () => {
  const rows = '\nA,5.1,3.5\nB,4.9,3';
  expect(parse(`name,lon,lat${rows}`)).toMatchObject({ holds: 'places' });
  expect(parse(`name,Länge,Breite${rows}`)).not.toHaveProperty('holds');
});

test('repeated records are an error, or are combined', () => {
  const text = 'site,taxon,n\na,x,1\na,x,3\na,y,2\nb,x,5\nb,y,7';
  const { remedies } = errorOf(text, { pivot: [0, 1] });
  const readings = remedies.map(({ options }) => brief(text, { pivot: [0, 1], ...options }));
  expect(readings).toEqual(['a,b | 4 2; 5 7', 'a,b | 2 2; 5 7']);
});

test('pairs with no hit are set farther apart than every hit', () => {
  const text = ',A,B,C\nA,100,98,0\nB,98,100,66\nC,0,66,100';
  const data = parse(text, errorOf(text).remedies[0].options);
  expect(data).toMatchObject({ absentPairs: { count: 1, similarity: 60, distance: 40 } });
  expect(brief(text, { absentPairs: 'largest' })).toBe('A,B,C | distances 2 34 34');
});

describe('length changes nothing', () => {
  test('of named points', () => {
    const text = range(6000).map((i) => `Point${i} = (${i % 97}.25, ${i % 89}.5)`);
    expect(parse(text.join('\n'))).toMatchObject({ n: 6000, d: 2 });
  });

  test('of a wide Markdown table', () => {
    const line = (cell: (j: number) => unknown) => `| ${range(1500).map(cell).join(' | ')} |`;
    const text = [(j: number) => `v${j}`, () => '---', (j: number) => j % 7, () => 2].map(line);
    expect(parse(text.join('\n'))).toMatchObject({ n: 2, d: 1500 });
  });

  test('of sparse records', () => {
    const text = JSON.stringify(range(1000).map((i) => ({ name: `r${i}`, [`k${i}`]: 2 })));
    const data = parse(text, withRemedy({}, errorOf(text).remedies[0].options));
    expect([data.n, data.values.reduce((a, b) => a + b)]).toEqual([1000, 2000]);
  });
});

describe('the original table', () => {
  const text = 'Survey\n\nname;kind;x\noak;a;1,50\nyew;b;2\nelm;a;4\nTotal;;7,5';

  test('has every cell as typed, and the item of each row', () => {
    expect(originalTable({ text, options: { omitRows: [1] } })).toEqual({
      headings: ['name', 'kind', 'x'],
      rows: [
        ['oak', 'a', '1,50'],
        ['yew', 'b', '2'],
        ['elm', 'a', '4'],
        ['Total', '', '7,5'],
      ],
      itemOfRow: [0, -1, 1, -1],
      separator: ';',
      decimal: ',',
    });
  });

  test('follows columns, records and matrices, but not pairs', () => {
    const items = (each: string) => originalTable({ text: each })?.itemOfRow;
    expect(originalTable({ text, options: { transpose: true } })?.itemOfColumn).toEqual([
      -1, -1, 0,
    ]);
    expect(items('g,s,v\na,p,1\nb,p,2\na,q,3\nb,q,5')).toEqual([0, 1, 0, 1]);
    expect(items(',A,B\nA,0,2\nB,2,0')).toEqual([0, 1]);
    expect(items('A,B,2\nA,C,6\nB,C,5')).toBeUndefined();
  });
});

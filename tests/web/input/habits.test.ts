import { describe, expect, test } from 'vitest';
import { brief, errorOf } from './expect.ts';

const ABC = 'a,b,c | 1 2; 2 4; 3 9';
const POINTS = 'A,B,C | 1 2; 3 4; 5 1';
const PAIRS = 'A,B,C | distances 5 7 3';

test.each([
  ['n,x,y,Total\na,1,2,3\nb,2,4,6\nc,3,9,12\nTotal,6,15,21', ABC],
  ['a\t1\t2\nb\t2\t4\nc\t3\t9\n__no_feature\t90\t80\n__ambiguous\t7\t5', ABC],
  [
    'Geneid,Chr,Start,End,Strand,Length,x,y\na,1,100,250,+,151,1,2\nb,1;1,300;400,350;480,-;-,132,2,4\nc,X,900,990,+,91,3,9',
    ABC,
  ],
  ['n,Length,Width\na,1,2\nb,2,4\nc,3,9', ABC],
  ['n,x,y,Mean\na,1,2,1.5\nb,2,4,3\nc,3,9,6', ABC],
  ['plot,x,y,Sum\n7,1,2,3\n9,2,4,6', '7,9 | 1 2; 2 4'],
  ['n,x,y,Total\na,1,2,8\nb,2,4,6', 'a,b | 1 2 8; 2 4 6'],
  ['n,x,y\na,1,2\nb,2,4\nc,3,9\nMean,2,5\nSD,1,3.61', ABC],
  ['n,x,y\na,1,2\nb,2,4\nc,3,9\nMin,1,2\nAverage,2,5\nStd. dev.,1,3.61', ABC],
  ['n,x\nNC,1\nND,2\nSC,4\nSD,8', 'NC,ND,SC,SD | 1; 2; 4; 8'],
  ['n,x\nNC,1\nND,2\nSD,4\nTotal,7', 'NC,ND,SD | 1; 2; 4'],
  ['sp,p,q,r\na,x,,x\nb,,X,x\nc,x,x,', 'a,b,c | 1 0 1; 0 1 1; 1 1 0'],
  ['strain,cat,oxi\na,+,-\nb,-,+\nc,+,+', 'a,b,c | 1 0; 0 1; 1 1'],
  ['n,x,y,seen\na,1,2,x\nb,2,4,\nc,3,9,x', ABC],
  ['n,x,y\na,1,2\nb,2,4\nc,3,9\n,6,15', ABC],
  [',Population,\nCountry,2019,2020\na,1,2\nb,2,4\nc,3,9', ABC],
  ['Group,ctl,ctl\nGene,r1,r2\na,1,2\nb,2,4\nc,3,9', ABC],
  [',ctl,ctl\n,1,2\na,1,2\nb,2,4\nc,3,9', ABC],
  ['Protein,126,127,128\na,1.5,2.5,3.1\nb,0.5,2.1,3.3', 'a,b | 1.5 2.5 3.1; 0.5 2.1 3.3'],
  ['Quadrat,x,y\n1,1,2\n2,2,4', '1,2 | 1 2; 2 4'],
  ['      species\nsite   Carex Poa\n  a        1   2\n  b        2   4\n  c        3   9', ABC],
  ['    cyl\ngear  4  6\n   3  1  2\n   5  8  4', '3,5 | 1 2; 8 4'],
  ['cyl   4  6\ngear      \n3     1  2\n5     8  4', '3,5 | 1 2; 8 4'],
  ["[('a', 1, 2), ('b', 2, 4), ('c', 3, 9)]", ABC],
  ['[1 2; 3 4]', '- | 1 2; 3 4'],
  ['{{1,2},{3,4}}', '- | 1 2; 3 4'],
  ['Seq->,A,B,C\nA,ID,0.9,0.8\nB,0.9,ID,0.7\nC,0.8,0.7,ID', 'A,B,C | distances 0.1 0.2 0.3'],
  ['zip,x\n01234,50\n90210,70', '01234,90210 | 50; 70'],
  ['A (1, 2)\nB (3, 4)\nC (5, 1)', POINTS],
  ['A = (1,2)\nB = (3,4)\nC = (5,1)', POINTS],
  ['A(1,2), B(3,4), C(5,1).', POINTS],
  ['A-B 5\nA-C 7\nB-C 3', PAIRS],
  ['d(A,B) = 5\nd(A, C) = 7\nd(B,C) = 3', PAIRS],
  ['A-x 5\nA-y 7\nB-x 3', 'A-x,A-y,B-x | 5; 7; 3'],
  ['[1] #A\n[2] #B\n[3] #C\n\n[ 1 2 3 ]\n[1]\n[2] 5\n[3] 7 3', PAIRS],
  ['Taxon\t1\t2\t3\nA\t-\nB\t5\t-\nC\t7\t3\t-', PAIRS],
  ['Dissimilarities :\n  A B\nB 5  \nC 7 3\n\nMetric :  mixed\nNumber of objects : 3', PAIRS],
  ['  x y\na 1 2\nb 2 4\nc 3 9\nattr(,"scaled:center")\nx y \n2 3 ', ABC],
  ['+---+---+\n| n | x |\n+---+---+\n| a | 1 |\n| b | 2 |\n+---+---+\n2 rows in set', 'a,b | 1; 2'],
  [
    'shape: (2, 2)\n┌─┬─┐\n│ n ┆ x │\n│ --- ┆ --- │\n│ str ┆ f64 │\n╞═╪═╡\n│ double bass ┆ 1 │\n│ b ┆ 2 │\n└─┴─┘',
    'double bass,b | 1; 2',
  ],
])('%j gives %s', (text, outcome) => {
  expect(brief(text)).toBe(outcome);
});

test.each([
  [',A,B,C\nA,-\nB,.45,-\nC,.12,.30,-', 'ambiguous'],
  [',A,B,C\nA,-\nB,0.45,-\nC,-0.2,0.3,-', 'ambiguous'],
  ['X =\n\n   1.0e+03 *\n\n    1.2000    0.0030\n    0.5000    0.0040', 'bad-row'],
  ['┌─┬─┐\n│ n ┆ x │\n╞═╪═╡\n│ a ┆ 1 │\n│ … ┆ … │\n│ b ┆ 2 │\n└─┴─┘', 'bad-row'],
])('%j is refused as %s', (text, code) => {
  expect(errorOf(text).code).toBe(code);
});

describe('a species table with its zeros left out', () => {
  const text = 'site,p,q,r,s,t,u\na,5,,,1,,2\nb,,3,,,,4\nc,2,,7,,1,';

  test('is asked about, and read either way', () => {
    const { code, remedies } = errorOf(text);
    expect(code).toBe('ambiguous');
    expect(remedies.map(({ options }) => brief(text, options))).toEqual([
      'a,b,c | 5 0 0 1 0 2; 0 3 0 0 0 4; 2 0 7 0 1 0',
      'a,b,c | 5 NaN NaN 1 NaN 2; NaN 3 NaN NaN NaN 4; 2 NaN 7 NaN 1 NaN',
    ]);
  });

  test('has missing values if it also has a zero, or calls them so', () => {
    expect(brief(text.replace('5', '0'))).toContain('| 0 NaN NaN 1');
    expect(brief(text.replace('5,', '5,NA'))).toContain('| 5 NaN NaN 1');
  });
});

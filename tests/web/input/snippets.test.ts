import { describe, expect, test } from 'vitest';
import { codeBlocks } from '../../support/manual.ts';
import { brief, errorOf, fixture } from './expect.ts';

const topics: Record<string, [text: string, outcome: string][]> = JSON.parse(
  fixture('snippets.json'),
);

describe.each(Object.entries(topics))('%s', (_, snippets) => {
  test.each(snippets)('%j gives %s', (text, outcome) => {
    expect(outcome.includes(' | ') ? brief(text) : errorOf(text).code).toBe(outcome);
  });
});

test('each example in the manual is read', () => {
  const readings = codeBlocks('docs/input.md').map(({ code }) => brief(code));
  expect(readings).toEqual([
    'oak,red fir,yew | 1.5 3; 7 NaN; 2 4',
    'bog,fen | 4 9 0; 0 2 11',
    'oak,red fir | 1.5 3; 7 1.25',
    'oak,yew | 1.5 3; 2 4',
    'oak,yew | 1.5; 2',
    'g1,g2 | 1.5 3; 7 1',
    'otu1,otu2 | 12 0; 3 8',
    ...Array(6).fill('A,B,C | distances 2 6 5'),
  ]);
});

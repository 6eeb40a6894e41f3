import { describe, expect, test } from 'vitest';
import { brief, errorOf, fixture } from './expect.ts';

const topics: Record<string, [text: string, outcome: string][]> = JSON.parse(
  fixture('snippets.json'),
);

describe.each(Object.entries(topics))('%s', (_, snippets) => {
  test.each(snippets)('%j gives %s', (text, outcome) => {
    expect(outcome.includes(' | ') ? brief(text) : errorOf(text).code).toBe(outcome);
  });
});

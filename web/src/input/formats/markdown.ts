import { Grid } from '../grid.ts';
import { withoutComments } from '../guess/comments.ts';
import { formatted, opening, type Reader } from './format.ts';

const RULED_HEADER = /^(?=.*\|).*\r?\n[ \t]*(?=.*\|)(?:\| ?)?:?-[-:|+ \t]*$/m;

/** A pipe table of GitHub Flavored Markdown. Lines without a bar are prose around it. */
export const readMarkdown: Reader = (text) => {
  if (!RULED_HEADER.test(opening(text))) return undefined;
  const grid = new Grid(text);
  let lines = 0;
  for (const { 0: line, index } of text.matchAll(/^[^|\r\n]*\|.*/gm)) {
    // The line under the header is its rule, which may have single hyphens.
    if (++lines === 2 && /^[-:|+\s]+$/.test(line)) continue;
    const bars = [...line.matchAll(/(?<!\\)\|/g)].map((bar) => bar.index);
    if (!line.trimStart().startsWith('|')) bars.unshift(-1);
    if (!line.trimEnd().endsWith('|')) bars.push(line.length);
    for (let j = 1; j < bars.length; j++) grid.cells.add(index + bars[j - 1] + 1, index + bars[j]);
    grid.endRow();
  }
  const findings = formatted('a Markdown table');
  return withoutComments({ grid, implied: { header: true }, findings });
};

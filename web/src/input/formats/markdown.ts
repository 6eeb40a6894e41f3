import { Grid } from '../grid.ts';
import { withoutComments } from '../guess/margins.ts';
import { opening, type Reader } from './format.ts';

const RULED_HEADER = /\|.*\r?\n[ \t]*(?=.*\|)[|:]? ?:?-[-:|+ \t]*[\r\n]/;

/** A pipe table of GitHub Flavored Markdown. Lines without a bar are prose around it. */
export const readMarkdown: Reader = (text, account) => {
  if (!RULED_HEADER.test(opening(text))) return undefined;
  const grid = new Grid(text);
  for (const { 0: line, index } of text.matchAll(/^.*\|.*$/gm)) {
    if (
      grid.height === 1 &&
      /^[-:|+\s]+$/.test(line) &&
      line.includes('-') &&
      !account.implied.header
    ) {
      account.implied = { header: true };
      continue;
    }
    const bars = [...line.matchAll(/(?<!\\)\|/g)].map((bar) => bar.index);
    if (!line.trimStart().startsWith('|')) bars.unshift(-1);
    if (!line.trimEnd().endsWith('|')) bars.push(line.length);
    for (let j = 1; j < bars.length; j++) grid.cells.add(index + bars[j - 1] + 1, index + bars[j]);
    grid.endRow();
  }
  account.note('The text is a Markdown table.');
  return withoutComments(grid, account);
};

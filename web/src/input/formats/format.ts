import type { Account } from '../account.ts';
import type { Grid } from '../grid.ts';

/** Gives the header and the rows of data, or nothing if the text is not in this format. */
export type Reader = (text: string, account: Account) => Grid | undefined;

/** Blanks out what a pattern matches, so that the rest of the text keeps its offsets and lines. */
export const blankOut = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (match) => match.replace(/[^\r\n]/g, ' '));

/** Enough of the start of a text to recognise its format by. */
export const opening = (text: string): string => text.slice(0, 5000);

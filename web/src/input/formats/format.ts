import type { ParseOptions } from '../../model/reading.ts';
import type { Context, Finding } from '../finding.ts';
import type { Grid } from '../grid.ts';

/** The header and the rows of data of a text, and what its format tells of them. */
export interface Layout extends Omit<Context, 'given'> {
  grid: Grid;
  findings: Finding[];
  /** The members of a JSON object were taken for rows, on little evidence. */
  mayBeTurned?: boolean;
}

/** Gives nothing if the text is not in this format. */
export type Reader = (text: string, given: ParseOptions) => Layout | undefined;

export const formatted = (name: string): Finding[] => [{ fact: 'format', names: [name] }];

/** Blanks out what a pattern matches, so that the rest of the text keeps its offsets and lines. */
export const blankOut = (text: string, pattern: RegExp): string =>
  text.replace(pattern, (match) => match.replace(/[^\r\n]/g, ' '));

const [LEAST_OPENING, MOST_OPENING] = [5000, 200_000];

/** Enough of the start of a text to recognise its format by: its comments, and a few whole lines. */
export function opening(text: string): string {
  const start = text.slice(0, MOST_OPENING);
  let end = 0;
  for (let lines = 0; lines < 3 && end < start.length; ) {
    if (start[end] !== '#') lines++;
    end = start.indexOf('\n', end) + 1 || start.length;
  }
  return start.slice(0, Math.max(end, LEAST_OPENING));
}

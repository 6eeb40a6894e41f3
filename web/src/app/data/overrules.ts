import { range } from '../../input/grid.ts';
import { withRemedy } from '../../input/remedies.ts';
import { counted } from '../../input/wording.ts';
import type { Remedy } from '../../model/error.ts';
import type { ParseOptions } from '../../model/reading.ts';

/** The options for an edited text. Another text altogether starts afresh. */
export function carriedOver(before: string, after: string, options: ParseOptions): ParseOptions {
  const firstLine = (text: string) => /.*/.exec(text.slice(0, 1000))?.[0];
  const isKeystroke = Math.abs(before.length - after.length) === 1;
  return isKeystroke || firstLine(before) === firstLine(after)
    ? withRemedy(options, { omitRows: undefined })
    : {};
}

/** Finds rows of a dataset of n among those that the text has, some of which are left out. */
export function rowsInText(rows: number[], n: number, { omitRows = [] }: ParseOptions): number[] {
  const gone = new Set(omitRows);
  const kept = range(n + gone.size).filter((row) => !gone.has(row));
  return rows.map((row) => kept[row]);
}

export function omission(rows: number[], { omitRows = [], transpose }: ParseOptions): Remedy[] {
  const noun = transpose ? 'column' : 'row';
  const label = `Leave out ${rows.length > 1 ? `these ${counted(rows.length, noun)}` : `this ${noun}`}`;
  return [{ label, options: { omitRows: [...omitRows, ...rows] } }];
}

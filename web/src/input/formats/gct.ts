import type { ParseOptions } from '../../model/reading.ts';
import { range } from '../grid.ts';
import { split } from '../split.ts';
import { counted } from '../wording.ts';
import { formatted, opening, type Reader } from './format.ts';

/** GCT 1.2 and 1.3: a version, the sizes, then a table with descriptions of rows and columns. */
export const readGct: Reader = (text) => {
  const separator = /^\s*#1\.[23][\t,; ]*[\r\n]+\d+([\t,; ])/.exec(opening(text))?.[1];
  if (!separator) return undefined;
  const all = split(text, separator === ',' || separator === ';' ? separator : '\t');
  const [rows, columns, described = 1, headings = 0] = (all.line(1).match(/\d+/g) ?? []).map(
    Number,
  );
  const grid = all.slice(2);
  const found = [Math.max(0, grid.height - 1 - headings), grid.extent(0) - 1 - described];
  if (found[0] !== rows || found[1] !== columns) {
    const message = `this GCT file announces ${rows} × ${columns} values, but has ${counted(found[0], 'row')} and ${counted(found[1], 'column')}. Correct the sizes, or check that the file is whole.`;
    throw all.rowError(1, message);
  }
  const hasText = (j: number) =>
    range(rows).some((row) => !/^(?:na|)$/i.test(grid.text(row + 1 + headings, j)));
  const roles = range(described).map((j) => [j + 1, hasText(j + 1) ? 'annotation' : 'ignored']);
  const implied: ParseOptions = {
    kind: 'observations',
    header: true,
    labelColumn: 0,
    annotationRows: range(Math.min(headings, grid.height)),
    pivot: null,
    columns: Object.fromEntries(roles),
  };
  return { grid, implied, findings: formatted('a GCT file') };
};

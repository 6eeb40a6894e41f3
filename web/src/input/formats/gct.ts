import { range } from '../grid.ts';
import { split } from '../split.ts';
import { counted } from '../wording.ts';
import { opening, type Reader } from './format.ts';

/** GCT 1.2 and 1.3: a version, the sizes, then a table with descriptions of rows and columns. */
export const readGct: Reader = (text, account) => {
  const separator = /^\s*#1\.[23][\t,; ]*[\r\n]+\d+([\t,; ])/.exec(opening(text))?.[1];
  if (!separator) return undefined;
  const all = split(text, separator === ',' || separator === ';' ? separator : '\t');
  const [rows, columns, described = 1, headings = 0] = (all.line(1).match(/\d+/g) ?? []).map(
    Number,
  );
  const grid = all.filter((row) => row === 2 || row > 2 + headings);
  const found = [grid.height - 1, grid.extent(0) - 1 - described];
  if (found[0] !== rows || found[1] !== columns) {
    const message = `this GCT file announces ${rows} × ${columns} values, but has ${counted(found[0], 'row')} and ${counted(found[1], 'column')}. Correct the sizes, or check that the file is whole.`;
    throw all.rowError(1, message);
  }
  const hasText = (j: number) =>
    range(rows).some((row) => !/^(?:na|)$/i.test(grid.text(row + 1, j)));
  const roles = range(described).map((j) => [j + 1, hasText(j + 1) ? 'annotation' : 'ignored']);
  account.implied = {
    kind: 'observations',
    header: true,
    labelColumn: 0,
    columns: Object.fromEntries(roles),
  };
  account.note('The text is a GCT file.');
  return grid;
};

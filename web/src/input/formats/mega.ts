import { FarlinkError } from '../../model/error.ts';
import { Grid, range } from '../grid.ts';
import { split } from '../split.ts';
import { counted } from '../wording.ts';
import { blankOut, formatted, opening, type Reader } from './format.ts';

/** Comments stand in square brackets, and can be nested. */
function withoutComments(text: string): string {
  let rest = '';
  let depth = 0;
  for (const [piece] of text.matchAll(/[[\]]|[^[\]]+/g)) {
    if (piece === '[') depth++;
    rest += depth > 0 ? blankOut(piece, /.+/g) : piece;
    if (piece === ']' && depth > 0) depth--;
  }
  return rest;
}

/** The numbered names that open MEGA's export as text, and the numbers over its columns. */
const FIRST_NAMES = /^\[ *1\] +#?\S.*\r?\n\[ *2\] +#?\S/m;
const COLUMN_NUMBERS = /^\[ +1 +2[ \d]*\]/m;

/** The export as text has a description above it, a caption below, and may lack the "#". */
function asMegaFile(text: string): string | undefined {
  const start = opening(text);
  if (/^\s*#mega\b/i.test(start)) return text;
  const first = FIRST_NAMES.exec(start);
  const end = first ? text.search(COLUMN_NUMBERS) : -1;
  if (!first || (end < 0 && !/^\[ *1\] +#/.test(first[0]))) return undefined;
  const names = text.slice(first.index, Math.max(end, first.index));
  return (
    blankOut(text.slice(0, first.index), /.+/g) +
    names.replace(/^(\[ *\d+\] *) (?=[^#\s])/gm, '$1#') +
    blankOut(text.slice(first.index + names.length), /^\p{L}{2}[\s\S]*/gmu)
  );
}

/** MEGA's distance files: statements, a "#name" for each taxon, then a triangle. */
export const readMega: Reader = (text) => {
  const file = asMegaFile(text);
  if (!file) return undefined;
  const bare = withoutComments(file);
  const rest = blankOut(bare, /#mega\b|![^;]*;?|^title\b.*/gim);
  const words = split(rest, ' ');
  const isName = (row: number) => words.text(row, 0).startsWith('#');
  const names = range(words.height).filter(isName);
  const firstValue = words.at((names.at(-1) ?? words.height) + 1, 0) || words.cells.size;
  const n = names.length;
  const found = words.cells.size - firstValue;
  if (n < 2 || /DataType\s*=\s*(?!dist)\w/i.test(bare) || found !== (n * (n - 1)) / 2) {
    const message = `This MEGA file has ${counted(n, 'name')} and ${counted(found, 'value')}, which is not a triangle of distances. Export pairwise distances from MEGA.`;
    throw new FarlinkError('bad-row', message);
  }
  const format = /DataFormat\s*=\s*(\w)/i.exec(bare)?.[1];
  const isUpper = format
    ? /u/i.test(format)
    : words.widths[names[n - 1] + 1] > words.widths[words.height - 1];
  const grid = new Grid(rest);
  let next = firstValue;
  names.forEach((row, i) => {
    const [start] = words.span(row);
    // A group in braces may follow the name.
    grid.cells.add(start + 1, start + words.line(row).replace(/_?\{.*/, '').length);
    for (const j of range(n)) {
      if (isUpper ? j > i : j < i) grid.copy(words, next++);
      else grid.cells.add(0, 0);
    }
    grid.endRow();
  });
  const implied = { header: false, labelColumn: 0 };
  const findings = formatted('a MEGA distance file');
  return { grid, implied, isMatrix: true, remarks: 'distances', findings };
};

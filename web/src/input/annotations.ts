import type { Annotation } from '../model/dataset.ts';
import { range } from './grid.ts';
import type { Sheet } from './sheet.ts';

const NO_CATEGORY = /^(?:NA|<NA>|#?N\/A|NaN|null)$/;

const categories = (texts: string[]): string[] =>
  texts.map((text) => (NO_CATEGORY.test(text) ? '' : text));

export const headingOf = ({ names }: Sheet, column: number): string =>
  names?.[column] || `Column ${column + 1}`;

export function annotationsOf(sheet: Sheet, columns: number[]): Annotation[] | undefined {
  const annotations = columns.map((j) => ({
    name: headingOf(sheet, j),
    values: categories(sheet.body.column(j)),
    ...(sheet.roles[j] === 'shown' && { shownOnly: true }),
  }));
  return annotations.length > 0 ? annotations : undefined;
}

/** What the describing rows say of the measured columns. */
export function columnAnnotationsOf(
  { described, roles }: Sheet,
  columns: number[],
  spans?: string[],
): Annotation[] {
  const rows = range(described.height).map((row) => described.texts(row));
  return [...(spans ? [spans] : []), ...rows].map((cells, row) => {
    const texts = columns.map((j) => cells[j] ?? '');
    const label = cells.find((text, j) => text && roles[j] !== 'measurement');
    // Clustergrammer has no label, and writes "Gender: Male" in each cell.
    const [prefix = '', name] = /^(.+?): /.exec(texts[0] ?? '') ?? [];
    const isPrefixed = !label && prefix && texts.every((text) => text.startsWith(prefix));
    return isPrefixed
      ? { name, values: categories(texts.map((text) => text.slice(prefix.length))) }
      : { name: label ?? `Group${row ? ` ${row + 1}` : ''}`, values: categories(texts) };
  });
}

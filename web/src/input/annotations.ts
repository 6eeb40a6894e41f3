import type { Annotation } from '../model/dataset.ts';
import type { Sheet } from './account.ts';

const NO_CATEGORY = /^(?:NA|<NA>|#?N\/A|NaN|null)$/;

export const headingOf = ({ names }: Sheet, column: number): string =>
  names?.[column] || `Column ${column + 1}`;

export function annotationsOf(sheet: Sheet, columns: number[]): Annotation[] | undefined {
  const annotations = columns.map((j) => ({
    name: headingOf(sheet, j),
    values: sheet.body.column(j).map((value) => (NO_CATEGORY.test(value) ? '' : value)),
    ...(sheet.roles[j] === 'shown' && { shownOnly: true }),
  }));
  return annotations.length > 0 ? annotations : undefined;
}

// An edited point goes into the user's text where it stood, so that all else in the text stays.

import { parse } from '../input/parse.ts';
import { type Dataset, labelOf } from '../model/dataset.ts';
import type { ParseOptions } from '../model/reading.ts';

/** The versions of a text that might hold the edit of one row. Which line holds that row is a guess. */
function* candidates(
  text: string,
  { separator = ' ', decimal = '.' }: ParseOptions,
  [before, after]: Dataset[],
  row: number,
): Generator<string> {
  const model = Math.min(row, before.n - 1);
  const lines = text.split(/(\r\n?|\n)/);
  const numberIn = (cell: string) =>
    Number(cell.replaceAll('"', '').replace(decimal, '.').trim() || NaN);
  const spaced = (cell: string, word: string) =>
    (/^\s*/.exec(cell)?.[0] ?? '') + word + (/\S(\s*)$/.exec(cell)?.[1] ?? '');
  for (let at = 0; at < lines.length; at += 2) {
    // Cells are at the even places, and what parts them at the odd.
    const cells = lines[at].split(separator === ' ' ? /(\s+)/ : new RegExp(`([${separator}])`));
    const holding = (axis: number) =>
      [...cells.keys()].filter((i) => numberIn(cells[i]) === before.values[2 * model + axis]);
    for (const places of holding(0).flatMap((x) =>
      holding(1).flatMap((y) => (x < y ? [[x, y]] : [])),
    )) {
      if (after.n < before.n) {
        yield lines.toSpliced(Math.max(at - 1, 0), 2).join('');
        continue;
      }
      const edited = cells.map((cell, i) => {
        const value = after.values[2 * row + places.indexOf(i)];
        if (places.includes(i))
          return value === numberIn(cell)
            ? cell
            : spaced(cell, String(value).replace('.', decimal));
        if (row === model || i % 2) return cell;
        const isLabel = cell.replaceAll('"', '').trim() === labelOf(before, model);
        return isLabel ? spaced(cell, labelOf(after, row)) : '';
      });
      const added = row === model ? [] : [lines[at], lines[1] ?? '\n'];
      yield lines.toSpliced(at, 1, ...added, edited.join('')).join('');
    }
  }
}

/** The text with a row moved, added or removed, or nothing if it has no line of its own for that row. */
export function rewritten(
  text: string,
  reading: ParseOptions,
  before: Dataset,
  after: Dataset,
  row: number,
): string | undefined {
  const content = ({ values, labels }: Dataset) => String([values, before.labels && labels]);
  for (const candidate of candidates(text, reading, [before, after], row)) {
    try {
      if (content(parse(candidate, reading)) === content(after)) return candidate;
    } catch {
      // That line was not the row.
    }
  }
  return undefined;
}

/** A table that holds these points and their annotations, with the way to read it. */
export function plainTable(data: Dataset): { text: string; options: ParseOptions } {
  const { n, values, annotations = [] } = data;
  const axes = (data.kind === 'observations' && data.columns) || ['x', 'y'];
  const quoted = (cell: string) =>
    /[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const rows = Array.from({ length: n }, (_, row) => [
    labelOf(data, row),
    ...Array.from(values.subarray(2 * row, 2 * row + 2), String),
    ...annotations.map((annotation) => annotation.values[row]),
  ]);
  const lines = [['Point', ...axes, ...annotations.map(({ name }) => name)], ...rows];
  return {
    text: lines.map((cells) => `${cells.map(quoted).join(',')}\n`).join(''),
    options: {
      kind: 'observations',
      separator: ',',
      header: true,
      labelColumn: 0,
      totals: true,
      columns: { 1: 'measurement', 2: 'measurement' },
      otherColumns: 'annotation',
    },
  };
}

import { Cells } from '../cells.ts';
import { Grid } from '../grid.ts';
import { checkSize, MOST_CELLS } from '../limits.ts';

/** A value at a row and a column. */
export type Entry = [row: number, column: number, value: unknown];

function written(value: unknown): string {
  if (typeof value === 'number') return String(value);
  const text = typeof value === 'object' ? '…' : String(value);
  return text && `"${text.replaceAll('"', '""')}"`;
}

/** A grid of typed values. Cells with no entry hold `absent`, and cost next to nothing. */
export function gridOfEntries(all: Entry[], absent?: number): Grid {
  let [height, width] = [0, 0];
  for (const [row, column] of all) {
    height = Math.max(height, row + 1);
    width = Math.max(width, column + 1);
  }
  checkSize(height * width, MOST_CELLS, 'cells');
  const entries = all.filter((entry) => entry[2] != null);
  const texts = [written(absent ?? ''), ...entries.map((entry) => written(entry[2]))];
  const cells = new Cells(texts.join(''), texts.length);
  cells.original = false;
  let end = 0;
  for (const { length } of texts) {
    cells.add(end, end + length);
    end += length;
  }
  const slots = new Int32Array(height * width);
  if (absent !== undefined) slots.fill(1);
  entries.forEach(([row, column], i) => {
    slots[row * width + column] = i + 2;
  });
  return Grid.sparse(cells, slots, width);
}

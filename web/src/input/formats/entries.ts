import { Cells } from '../cells.ts';
import { Grid } from '../grid.ts';
import { checkSize, MOST_CELLS } from '../limits.ts';

/** A value at a row and a column. */
export type Entry = [row: number, column: number, value: unknown];

function written(value: unknown): string {
  if (typeof value === 'number') return String(value);
  const text = value && typeof value === 'object' ? '…' : String(value ?? '');
  return text && `"${text.replaceAll('"', '""')}"`;
}

/** A grid of typed values. Cells with no entry hold `absent`, and cost next to nothing. */
export function gridOfEntries(all: Entry[], absent?: number): Grid {
  let [height, width] = [0, 0];
  for (const entry of all) {
    height = Math.max(height, entry[0] + 1);
    width = Math.max(width, entry[1] + 1);
  }
  checkSize(height * width, MOST_CELLS, 'cells');
  const texts = all.map((entry) => written(entry[2]));
  const filler = written(absent);
  const cells = new Cells(filler + texts.join(''), texts.length + 1);
  cells.original = false;
  cells.add(0, filler.length);
  const slots = new Int32Array(height * width);
  if (filler) slots.fill(1);
  for (let i = 0, end = filler.length; i < all.length; end += texts[i++].length) {
    slots[all[i][0] * width + all[i][1]] = cells.size;
    cells.add(end, end + texts[i].length);
  }
  return Grid.sparse(cells, slots, width);
}

import { Grid, range } from '../grid.ts';
import { scanCell, WHOLE, WORD } from '../number.ts';
import { isUnit, quantityIn } from '../quantities.ts';

/** How many words from a place make one quantity: "12kg", "12 kg" or "3.5 ± 0.2". */
function lengthAt(words: Grid, row: number, j: number): number {
  if (j === 0) return 0;
  if (words.kind(row, j) === WORD)
    return Number(isUnit(quantityIn(words.text(row, j))?.unit ?? ''));
  if (words.kind(row, j) < WHOLE || words.kind(row, j + 1) !== WORD) return 0;
  const next = words.text(row, j + 1);
  return next === '±' && words.kind(row, j + 2) >= WHOLE ? 3 : isUnit(next) ? 2 : 0;
}

/**
 * Where spaces separate cells and most rows have quantities, makes each one cell. `arrange` finds
 * the columns while they count as numbers. They are then words again, for their units to be checked.
 */
export function withQuantities(words: Grid, arrange: (words: Grid) => Grid): Grid {
  const has = (row: number) => range(words.widths[row]).some((j) => lengthAt(words, row, j));
  const rows = words.top.slice(1);
  if (rows.length < 2 || 4 * rows.filter(has).length < 3 * rows.length) return arrange(words);
  const joined = new Grid(words.cells.source);
  const { cells } = joined;
  for (const row of range(words.height)) {
    for (let j = 0; j < words.widths[row]; ) {
      const length = lengthAt(words, row, j);
      joined.copy(words, words.at(row, j), words.at(row, j + Math.max(0, length - 1)));
      const number = length > 0 && quantityIn(cells.text(cells.size - 1))?.number;
      if (number) {
        scanCell(number, 0, number.length, cells.scanned);
        cells.kinds[cells.size - 1] = cells.scanned.kind;
      }
      j += length || 1;
    }
    joined.endRow();
  }
  const arranged = arrange(joined);
  const grid = new Grid(cells.source);
  for (const row of range(arranged.height)) {
    for (const j of range(arranged.widths[row])) grid.copy(arranged, arranged.at(row, j));
    grid.endRow();
  }
  return grid;
}

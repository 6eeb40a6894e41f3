// Numbers with something after them: "12 kg", "3.5 ± 0.2", "4.1 (0.3)", or a stray comma.

import { type Grid, range } from './grid.ts';
import { isNameLike } from './guess/names.ts';
import { scanCell, WHOLE, WORD } from './number.ts';

const QUANTITY =
  /^([-+−]?(?:\d[\d.,']*)?\d)(\s*(?:±|\+\/?-)\s*[\d.,]+|\s*\([\d.,]+\))?(\s*)([\p{L}°‰][\p{L}°/²³·.]{0,11}[23]?)?([,;*†]*)$/u;
const NO_UNIT = /^(?:st|nd|rd|th|[A-Z]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|[ap]m)$/i;
const COMMON_UNIT =
  /^(?:[kcdmµμun]?(?:[gmslLVWJ]|Hz|Pa|mol)[23²³]?|min|h|t|lbs?|oz|ft|in|mi|°[CF]?|[KMG]B)(?:\/\w+)?$/;

/** Whether a text is a unit that people often measure in. */
export const isUnit = (text: string): boolean => COMMON_UNIT.test(text);

/** The number that opens a cell, and its unit, which is empty if only an error or a sign follows. */
export function quantityIn(text: string): { number: string; unit: string } | undefined {
  const [, number, error, gap, unit = '', sign] = (text.length < 60 && QUANTITY.exec(text)) || [];
  if (!number || !(error || unit || sign)) return undefined;
  // Letters after an error mark significance, and "12A" is a name.
  if (error || isUnit(unit)) return { number, unit: error ? '' : unit };
  if (NO_UNIT.test(unit) || (!gap && /^[A-Z]/.test(unit))) return undefined;
  return { number, unit: unit.replace(/(?<=...)s$/, '') };
}

/** The unit of a column whose words are quantities. Other units in it are left for an error. */
function unitOf(grid: Grid, column: number, rows: number[]): string | undefined {
  const words = rows.filter((row) => grid.kind(row, column) === WORD);
  if (words.length < 2 || !words.slice(0, 3).some((row) => quantityIn(grid.text(row, column))))
    return undefined;
  const units = words.flatMap((row) => quantityIn(grid.text(row, column))?.unit ?? []);
  const uses = (unit: string) => units.filter((other) => other === unit).length;
  const [unit] = units.toSorted((a, b) => uses(b) - uses(a));
  const numbers = rows.filter((row) => grid.kind(row, column) >= WHOLE).length;
  const agree = uses(unit) === units.length || units.every(isUnit);
  const isUsual = 4 * units.length >= 3 * words.length && (!unit || units.length >= numbers);
  return agree && isUsual ? unit : undefined;
}

/** Rescans the cells of a new grid's columns of quantities as numbers, and gives those columns. */
export function scanQuantities(grid: Grid): Set<number> {
  const rows = grid.top.slice(1);
  const columns = range(grid.widths[1] ?? 0);
  const units = columns.map((j) => unitOf(grid, j, rows));
  // Doses and times in the first column name the rows, unless other words can.
  const hasNames = columns.some((j) => units[j] === undefined && grid.kind(1, j) === WORD);
  const isAlone = !hasNames && units.includes(undefined);
  if (units[0] && (isAlone || isNameLike(grid.text(0, 0)))) units[0] = undefined;
  const found = columns.filter((j) => units[j] !== undefined);
  const { kinds, values, scanned } = grid.cells;
  for (const j of found) {
    for (let row = 0; row < grid.height; row++) {
      const cell = grid.at(row, j);
      const quantity = kinds[cell] === WORD && quantityIn(grid.cells.text(cell));
      if (!quantity || (quantity.unit && quantity.unit !== units[j])) continue;
      scanCell(quantity.number, 0, quantity.number.length, scanned);
      kinds[cell] = scanned.kind;
      values[cell] = scanned.value;
    }
  }
  return new Set(found);
}

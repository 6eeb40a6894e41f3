import { range } from '../input/grid.ts';
import { type Fault, faultOf } from '../input/report.ts';
import { counted } from '../input/wording.ts';
import type { ParseOptions } from '../model/reading.ts';

/**
 * An error in clustering a dataset of n rows. Rows at fault are counted among all that the text has,
 * as `omitRows` counts them, and the remedy is to leave them out.
 */
export function withOmission(
  error: Error,
  n: number,
  options: ParseOptions,
): Fault & { rows?: number[] } {
  const fault = faultOf(error);
  if (!fault.place?.rows?.length) return fault;
  const { omitRows = [], transpose } = options;
  const gone = new Set(omitRows);
  const kept = range(n + gone.size).filter((row) => !gone.has(row));
  const rows = fault.place.rows.map((row) => kept[row]);
  const noun = transpose ? 'column' : 'row';
  const label = `Leave out ${rows.length > 1 ? `these ${counted(rows.length, noun)}` : `this ${noun}`}`;
  const remedies =
    n - rows.length < 2 ? [] : [{ label, options: { omitRows: [...omitRows, ...rows] } }];
  return { ...fault, rows, remedies };
}

import { range } from '../input/grid.ts';
import type { Fault } from '../input/report.ts';
import { counted } from '../input/wording.ts';
import type { ParseOptions } from '../model/reading.ts';

/**
 * A fault after n rows were read, of which a filter may have left only `sourceRows`. Rows at fault
 * are counted among all that the text has, as `omitRows` counts them. Unless the fault has its own
 * remedies, the remedy is to leave them out.
 */
export function withOmission(
  fault: Fault,
  n: number,
  options: ParseOptions,
  sourceRows?: Int32Array,
): Fault & { rows?: number[] } {
  if (!fault.place?.rows?.length) return fault;
  const { omitRows = [], transpose } = options;
  const gone = new Set(omitRows);
  const kept = range(n + gone.size).filter((row) => !gone.has(row));
  const rows = fault.place.rows.map((row) => kept[sourceRows?.[row] ?? row]);
  if (fault.remedies.length > 0) return { ...fault, rows };
  const noun = transpose ? 'column' : 'row';
  const label = `Leave out ${rows.length > 1 ? `these ${counted(rows.length, noun)}` : `this ${noun}`}`;
  const remedies =
    (sourceRows?.length ?? n) - rows.length < 2
      ? []
      : [{ label, options: { omitRows: [...omitRows, ...rows] } }];
  return { ...fault, rows, remedies };
}

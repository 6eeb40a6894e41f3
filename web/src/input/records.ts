import type { Annotation, Observations } from '../model/dataset.ts';
import { type Context, choose, type Stage } from './finding.ts';
import { type Key, keyOf } from './guess/records.ts';
import { checkSize, MOST_CELLS } from './limits.ts';
import type { Sheet } from './sheet.ts';
import { quoted } from './wording.ts';

/** The annotations that have one value for each name of a key. */
function describing({ annotations = [] }: Observations, { codes }: Key): Annotation[] {
  return annotations.flatMap((annotation) => {
    const values: string[] = [];
    const agree = annotation.values.every((value, row) => {
      values[codes[row]] ??= value;
      return values[codes[row]] === value;
    });
    return agree ? [{ ...annotation, values }] : [];
  });
}

/** Gathers records into a table with a row for each name of one key, and a column for each of another. */
export function* gather(
  records: Observations,
  { body }: Sheet,
  pivot: [number, number],
  context: Context,
): Stage<Observations> {
  const [rows, columns] = pivot.map((j) => keyOf(body, j));
  // A record with no value says that its pair is present.
  const each = Math.max(1, records.d);
  const [n, d] = [rows.names.length, columns.names.length * each];
  checkSize(n * d, MOST_CELLS, 'cells');
  const values = new Float64Array(n * d);
  const times = new Uint32Array(n * columns.names.length);
  const { repeats } = context.given;
  for (let row = 0; row < records.n; row++) {
    const slot = rows.codes[row] * columns.names.length + columns.codes[row];
    if (times[slot]++ > 0 && !repeats && records.d > 0) {
      const [a, b] = pivot.map((j) => quoted(body.text(row, j)));
      throw body.rowError(row, `${a} has a second record for ${b}. Keep one, or combine them.`, [
        { label: 'Add them up', options: { repeats: 'sum' } },
        { label: 'Take their mean', options: { repeats: 'mean' } },
      ]);
    }
    if (records.d === 0) values[slot] = 1;
    for (let k = 0; k < records.d; k++) values[slot * each + k] += records.values[row * each + k];
  }
  if (repeats) yield { option: 'repeats', value: repeats, reason: 'chosen' };

  const count = each * times.reduce((absent, found) => absent + Number(found === 0), 0);
  const areCounts = records.values.every((value) => !(value % 1 || value <= 0));
  const guess = () =>
    areCounts
      ? { value: 'zero' as const, reason: 'counts' as const, rivals: ['missing' as const] }
      : { value: 'missing' as const, rivals: ['zero' as const] };
  const empty = count > 0 && (yield* choose('emptyCells', context, guess, () => ({ count })));
  for (let at = 0; at < values.length; at++) {
    const found = times[Math.floor(at / each)];
    if (found === 0 && empty === 'missing') values[at] = Number.NaN;
    else if (found > 1 && repeats === 'mean' && records.d > 0) values[at] /= found;
  }
  const measures = each > 1 ? (records.columns ?? []) : [];
  const [annotations, columnAnnotations] = [rows, columns].map((key) => describing(records, key));
  return {
    kind: 'observations',
    n,
    d,
    values,
    labels: rows.names,
    columns: columns.names.flatMap((name) =>
      Array.from({ length: each }, (_, k) => `${name} ${measures[k] ?? ''}`.trim()),
    ),
    ...(annotations.length > 0 && { annotations }),
    ...(columnAnnotations.length > 0 && each === 1 && { columnAnnotations }),
  };
}

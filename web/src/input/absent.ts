import type { Distances } from '../model/dataset.ts';
import { FarlinkError, type Remedy } from '../model/error.ts';
import type { ParseOptions } from '../model/reading.ts';
import { pairName, type Reading } from './condense.ts';
import { LOWEST_IDENTITY, mayBeIdentity } from './guess/measure.ts';
import { AS_TABLE, counted } from './wording.ts';

/** Round values, on the scale of the text, that are farther than every pair that has one. */
function floors({ top, found }: Reading, largest: number): Remedy[] {
  const offer = (label: string, absentPairs: number) => ({ label, options: { absentPairs } });
  if (!top) {
    const unit = 10 ** Math.floor(Math.log10(largest || 1));
    const far = largest < 1 ? 1 : unit * Math.ceil((1.5 * largest) / unit);
    return [offer(`Set them ${far} apart`, far)];
  }
  const lowest = top - largest;
  const limit = Math.min(LOWEST_IDENTITY, 10 * Math.ceil(lowest / 10 - 1));
  const values =
    top === 100 && mayBeIdentity(found) && limit > 0 ? [limit, 0] : [lowest > 0 ? 0 : -top];
  return values.map((value) => offer(`Set them at ${value}${top === 100 ? '%' : ''}`, value));
}

/** Gives the pairs with no value the one chosen, in place. Without a choice, they are an error. */
export function fillAbsent(
  reading: Reading,
  values: Float64Array,
  chosen: ParseOptions['absentPairs'],
): Distances['absentPairs'] {
  const { square, body, top } = reading;
  let [count, first, largest] = [0, -1, -1];
  for (let k = 0; k < values.length; k++) {
    if (values[k] > largest) largest = values[k];
    else if (Number.isNaN(values[k]) && count++ === 0) first = k;
  }
  if (count === 0) return undefined;
  if (chosen !== undefined && (chosen !== 'largest' || largest >= 0)) {
    const distance = chosen === 'largest' ? largest : top ? top - chosen : chosen;
    if (distance < 0) throw new FarlinkError('bad-option', `absentPairs cannot be ${chosen} here.`);
    for (let k = first; k < values.length; k++) if (Number.isNaN(values[k])) values[k] = distance;
    return {
      count,
      distance,
      ...(top && { similarity: chosen === 'largest' ? top - largest : chosen }),
    };
  }
  let i = 0;
  while (first >= square.n - 1 - i) first -= square.n - 1 - i++;
  const j = i + 1 + first;
  const others = count > 1 ? `, nor for ${counted(count - 1, 'other pair')}` : '';
  const message = `there is no value for ${pairName(square, i, j)}${others}. Add what is absent or, if there was no hit, set such pairs farther apart than all others.`;
  const cell = square.at(j, i) || square.at(i, j);
  const remedies = [...floors(reading, Math.max(0, largest)), AS_TABLE];
  throw body.cellError('missing-pair', cell, message, remedies, { rows: [i, j] });
}

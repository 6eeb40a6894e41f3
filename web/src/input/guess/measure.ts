import { FarlinkError } from '../../model/error.ts';
import type { Guess } from '../account.ts';
import { type Grid, range } from '../grid.ts';
import { isLevel, LEVELS, type Square } from '../square.ts';
import type { Values } from '../values.ts';
import { quoted } from '../wording.ts';
import { kindNamedBy } from './names.ts';

/** Tools that estimate percent identity report nothing below about this. */
const LOWEST_IDENTITY = 70;

/** What the numbers of a square are like. */
export interface Survey {
  /** The value of most of the diagonal, if that is 0, 1 or 100. */
  level?: number;
  /** The extremes of the other numbers, zeros aside. */
  lowest: number;
  highest: number;
  /** Whether each half has a number other than zero. */
  hasLower: boolean;
  hasUpper: boolean;
  /** Papers print a correlation as .45. */
  lacksZero: boolean;
}

export function survey({ n, at }: Square, numbers: Values, { cells }: Grid): Survey {
  let [lowest, highest] = [Infinity, -Infinity];
  let [hasLower, hasUpper] = [false, false];
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      const value = numbers.of(at(i, j));
      if (!value || i === j || value === Infinity) continue;
      if (value < lowest) lowest = value;
      if (value > highest) highest = value;
      if (j > i) hasUpper = true;
      else hasLower = true;
    }
  }
  const diagonal = range(n)
    .map((i) => numbers.of(at(i, i)))
    .filter(Number.isFinite);
  const isCommon = (level: number) =>
    2 * diagonal.filter((value) => isLevel(value, level)).length > diagonal.length;
  const lacksZero = [at(1, 0), at(0, 1)].some((cell) => /^\.\d/.test(cells.text(cell)));
  // BioEdit writes "ID" on the diagonal of its identities.
  const level = cells.text(at(0, 0)) === 'ID' && highest <= 1 ? 1 : LEVELS.find(isCommon);
  return { level, lowest, highest, hasLower, hasUpper, lacksZero };
}

export const mayBeIdentity = ({ lowest, highest }: Survey): boolean =>
  lowest >= LOWEST_IDENTITY && lowest <= highest && highest <= 100.001;

/** Whether a square holds distances or similarities. Asks where nothing shows which. */
export function guessMeasure(
  square: Square,
  found: Survey,
  remarks: string,
): Guess<'distances' | 'similarities'> {
  const { reason, heading } = square;
  if (found.level === 0)
    return { value: 'distances', reason: `${reason}, with zeros on the diagonal` };
  if (found.level)
    return { value: 'similarities', reason: `${reason}, with ${found.level} on the diagonal` };
  const named = kindNamedBy(heading);
  if (named) return { value: named, reason: `${reason}, under ${quoted(heading)}` };
  const titled = kindNamedBy(remarks);
  if (titled === 'distances' || (titled && found.highest <= 100))
    return { value: titled, reason: `${reason}, and the text says so` };
  const isFull = found.hasLower && found.hasUpper && !square.isList;
  const mayCorrelate =
    found.highest <= 1 && found.lowest >= -1 && (found.lowest < -0.1 || found.lacksZero);
  if (!mayCorrelate && (isFull || !mayBeIdentity(found))) return { value: 'distances', reason };
  const message = `The values lie between ${found.lowest} and ${found.highest}, so they could be distances or ${mayCorrelate ? 'correlations' : 'percent similarities, as FastANI and skani write'}. Choose which.`;
  throw new FarlinkError('ambiguous', message, {}, [
    { label: 'They are similarities', options: { kind: 'similarities' } },
    { label: 'They are distances', options: { kind: 'distances' } },
  ]);
}

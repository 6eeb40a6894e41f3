// What the stages of a reading find, as plain data. `sentences.ts` and `doubts.ts` word it.

import type { ParseOptions } from '../model/reading.ts';
import type { Fact, Reason } from './sentences.ts';
import type { Sheet } from './sheet.ts';

/** What a sentence is about. */
export interface Subject {
  names?: string[];
  count?: number;
}

/** A value, and why it is thought right. */
export interface Guess<Value> {
  value: Value;
  reason?: Reason;
  /** The piece of the text that the reason cites. */
  quote?: string;
  /** Values that are nearly as likely. They raise a doubt. */
  rivals?: Value[];
}

export interface Evidence<Value> extends Guess<Value> {
  weight: number;
}

export type Option = keyof ParseOptions;
export type ValueOf<Name extends Option> = Exclude<ParseOptions[Name], undefined>;

/** An option that has been settled, by the caller, the format or a guess. */
export type Choice = {
  [Name in Option]: { option: Name } & Guess<ValueOf<Name>> & Subject;
}[Option];

/** Columns of the text whose use is in doubt. */
export interface Suspicion {
  suspected: 'count' | 'code' | 'date' | 'place' | 'total' | 'text';
  columns: number[];
  /** Of text, those with gaps. Of coordinates, the other measurements. */
  others?: number[];
}

export type Finding = Choice | ({ fact: Fact } & Subject) | Suspicion | { sheet: Sheet };

/** A stage yields what it finds as it goes, so that all is known up to the point of an error. */
export type Stage<Result> = Generator<Finding, Result, undefined>;

/** What is known of a text before its cells are judged. */
export interface Context {
  given: ParseOptions;
  /** What the format lays down. */
  implied?: ParseOptions;
  isMatrix?: boolean;
  /** Titles and comments, which may say what the numbers are. */
  remarks?: string;
  /** The row above the header, where it names groups of columns. */
  spans?: string[];
}

/** A runner-up within this weight of the winner is a rival. */
const MARGIN = 1;

/** The value with the most weight, for its weightiest reason. A tie goes to the first named. */
export function weigh<Value>(evidence: Evidence<Value>[]): Guess<Value> {
  const totals = new Map<Value, number>();
  for (const { value, weight } of evidence) totals.set(value, (totals.get(value) ?? 0) + weight);
  const [[value, most], ...others] = [...totals].sort((a, b) => b[1] - a[1]);
  const [{ reason, quote }] = evidence
    .filter((each) => each.value === value)
    .sort((a, b) => b.weight - a.weight);
  const rivals = others.filter(([, total]) => total >= most - MARGIN).map(([rival]) => rival);
  return { value, reason, quote, rivals };
}

/** Takes the caller's choice, or else the format's, or else a guess. */
export function* choose<Name extends Option>(
  option: Name,
  { given, implied }: Context,
  guess: () => Guess<ValueOf<Name>>,
  subject?: (value: ValueOf<Name>) => Subject,
): Stage<ValueOf<Name>> {
  const isGiven = given[option] !== undefined;
  const value = (isGiven ? given : implied)?.[option] as ValueOf<Name> | undefined;
  const made = value === undefined ? guess() : { value, reason: isGiven ? 'chosen' : undefined };
  yield { option, ...made, ...subject?.(made.value) } as Choice;
  return made.value;
}

import type { ParseOptions } from './reading.ts';
import type { Transform } from './transform.ts';

export type ErrorCode =
  | 'no-data'
  | 'bad-cell'
  | 'bad-row'
  | 'ambiguous'
  | 'asymmetric'
  | 'missing-pair'
  | 'undefined-distance'
  | 'bad-option'
  | 'too-large';

/** Where a fault lies. */
export interface Place {
  /** The line of the text, counted from 1. */
  line?: number;
  /** Where the cell or row starts and ends in the text. */
  span?: [number, number];
  /** The other cell, where two disagree. */
  mirror?: [number, number];
  /** The rows of the dataset at fault, counted from 0. */
  rows?: number[];
  /** The column of the dataset at fault, counted from 0. */
  column?: number;
  /** The transform at fault, counted from 0. */
  step?: number;
}

/** A way past an error that leaves the text as it is: parse again with these options added. */
export interface Remedy {
  label: string;
  options: ParseOptions;
  /** From `transform`: a list to run in place of the one that failed. */
  transforms?: Transform[];
}

export class FarlinkError extends Error {
  override readonly name = 'FarlinkError';
  readonly code: ErrorCode;
  readonly place: Place;
  readonly remedies: Remedy[];

  constructor(code: ErrorCode, message: string, place: Place = {}, remedies: Remedy[] = []) {
    super(message);
    this.code = code;
    this.place = place;
    this.remedies = remedies;
  }
}

import type { Doubt, ParseOptions, Role } from '../model/reading.ts';
import type { Census } from './census.ts';
import type { Grid } from './grid.ts';

/** A choice, and the reason for it as a sentence. */
export interface Guess<Value> {
  value: Value;
  reason?: string;
}

/** A sentence on how the text was read, and the option that would change it. */
export interface Decision {
  reason: string;
  option?: keyof ParseOptions;
}

/** The rows of data in a text, and the use of each of their columns. */
export interface Sheet {
  body: Grid;
  /** The header, with a name for each column of the body that has one. */
  names?: string[];
  labelColumn: number | null;
  roles: Role[];
  /** Why each column has its role, in a word or two. */
  reasons: (string | undefined)[];
  census: Census;
}

/** A sheet before the use of its columns is settled. */
export type Columns = Pick<Sheet, 'body' | 'names' | 'census'>;

/** What a reading has settled so far. It is complete up to the point of an error. */
export class Account {
  readonly given: ParseOptions;
  readonly chosen: ParseOptions = {};
  readonly decisions: Decision[] = [];
  readonly doubts: Doubt[] = [];
  /** What the format of the text lays down. */
  implied: ParseOptions = {};
  /** Whether the text is known to hold a matrix, from its format or its shape. */
  isMatrix = false;
  /** Titles and comments, which may say what the numbers are. */
  remarks = '';
  sheet?: Sheet;

  constructor(given: ParseOptions) {
    this.given = given;
  }

  note(reason: string, option?: keyof ParseOptions): void {
    this.decisions.push({ reason, option });
  }

  /**
   * Takes the caller's choice, or else the format's, or else a guess. `describe` words the choice
   * as a sentence without its stop, and the guess's reason completes it.
   */
  decide<Option extends keyof ParseOptions, Value extends ParseOptions[Option]>(
    option: Option,
    describe: (value: Value) => string,
    guess: () => Guess<Value>,
  ): Value {
    const given = this.given[option] as Value | undefined;
    const fixed = given === undefined ? (this.implied[option] as Value | undefined) : given;
    const { value, reason }: Guess<Value> = fixed === undefined ? guess() : { value: fixed };
    const ending = given !== undefined ? ', as you chose' : reason ? `: ${reason}` : '';
    this.chosen[option] = value;
    this.note(`${describe(value)}${ending}.`, option);
    return value;
  }
}

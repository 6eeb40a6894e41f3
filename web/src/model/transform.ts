import { FarlinkError } from './error.ts';

export type Margin = 'rows' | 'columns';

/** One step from raw values to those that are clustered. Plain JSON, because links store it. */
export type Transform =
  /** The logarithm of x + `plus`. Defaults: base 2, plus 1. */
  | { name: 'log'; base?: number; plus?: number }
  /** Default: the square root. */
  | { name: 'root'; degree?: number }
  /** 1 above zero, and otherwise 0. */
  | { name: 'presence' }
  /** Each row or column sums to `to`. Default: 1. */
  | { name: 'total'; of: Margin; to?: number }
  | { name: 'zscore'; of: Margin }
  /** As in vegan. `of` says which are the samples. Default: rows. */
  | { name: 'hellinger' | 'wisconsin'; of?: Margin }
  /** ln(x + `plus`), less its mean over the sample. Defaults: plus 1, rows. */
  | { name: 'clr'; plus?: number; of?: Margin }
  /** Keeps those with at least `least` (1) values above `above` (0). */
  | { name: 'present'; of: Margin; above?: number; least?: number }
  /** Keeps those with the greatest variances, in their given order. */
  | { name: 'variable'; of: Margin; top: number }
  /** `which` holds names, or positions in the untransformed data, counted from 0. Default: rows. */
  | { name: 'keep' | 'drop'; of?: Margin; which: (string | number)[] };

export type TransformName = Transform['name'];
export type Parameter = 'base' | 'plus' | 'degree' | 'to' | 'above' | 'least' | 'top';

/** A transform with its defaults filled in. Only the fields that its name takes have a meaning. */
export interface Step extends Record<Parameter, number> {
  name: TransformName;
  of: Margin;
  which: (string | number)[];
}

/** A step that has run. */
export interface DoneStep extends Step {
  /** The number of rows or of columns, as `of` says, before it and after it. */
  before: number;
  after: number;
  /** How many of them z-scores made 0, because they did not vary. */
  constant: number;
}

export type Field = Exclude<keyof Step, 'name'>;

/** The fields of each transform. */
export const FIELDS: Record<TransformName, Field[]> = {
  log: ['base', 'plus'],
  root: ['degree'],
  presence: [],
  total: ['of', 'to'],
  zscore: ['of'],
  hellinger: ['of'],
  wisconsin: ['of'],
  clr: ['of', 'plus'],
  present: ['of', 'least', 'above'],
  variable: ['of', 'top'],
  keep: ['of', 'which'],
  drop: ['of', 'which'],
};

const DEFAULTS = { of: 'rows', base: 2, plus: 1, degree: 2, to: 1, above: 0, least: 1 };
const NEED_A_MARGIN: TransformName[] = ['total', 'zscore', 'present', 'variable'];

type Rule = [accepts: (value: unknown) => boolean, wanted: string];

const numbers = (accepts: (x: number) => boolean, wanted: string): Rule => [
  (value) => Number.isFinite(value) && accepts(value as number),
  wanted,
];
const ANY = numbers(() => true, 'a number');
const POSITIVE = numbers((x) => x > 0, 'a number above 0');
const COUNT = numbers((x) => Number.isInteger(x) && x > 0, 'a whole number from 1');

export const RULES: Record<Field, Rule> = {
  of: [(value) => value === 'rows' || value === 'columns', '“rows” or “columns”'],
  base: numbers((x) => x > 1, 'a number above 1'),
  plus: ANY,
  degree: POSITIVE,
  to: POSITIVE,
  above: ANY,
  least: COUNT,
  top: COUNT,
  which: [
    (list) =>
      Array.isArray(list) && list.every((x) => typeof x === 'string' || Number.isInteger(x)),
    'a list of names, or of positions counted from 0',
  ],
};

export const otherMargin = (margin: Margin): Margin => (margin === 'rows' ? 'columns' : 'rows');

/** Whether it picks rows or columns by name, which any dataset allows. */
export const isSelection = ({ name }: { name: TransformName }): boolean =>
  name === 'keep' || name === 'drop';

/** Whether it takes rows or columns away, and leaves the values as they are. */
export const isFilter = (step: { name: TransformName }): boolean =>
  isSelection(step) || step.name === 'present' || step.name === 'variable';

/** The same step, for the table with its rows and columns changed over. */
export function turned<Any extends Step>(step: Any): Any {
  return { ...step, of: otherMargin(step.of) };
}

function stepFrom(given: Transform, index: number): Step {
  const refuse = (fault: string): never => {
    throw new FarlinkError('bad-option', `Transform ${index + 1} ${fault}.`);
  };
  if (!Object.hasOwn(FIELDS, given?.name)) {
    refuse(`needs one of these names: ${Object.keys(FIELDS).join(', ')}`);
  }
  const { name, ...fields } = given;
  const step: Record<string, unknown> = { name, ...DEFAULTS };
  if (NEED_A_MARGIN.includes(name)) step.of = undefined;
  for (const [field, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    if (!FIELDS[name].includes(field as Field)) refuse(`(${name}) has no option “${field}”`);
    step[field] = value;
  }
  for (const field of FIELDS[name]) {
    const [accepts, wanted] = RULES[field];
    if (!accepts(step[field])) refuse(`(${name}) needs “${field}” to be ${wanted}`);
  }
  return step as unknown as Step;
}

/** Checks a caller's transforms, and fills in their defaults. */
export function stepsFrom(transforms: Transform[]): Step[] {
  if (Array.isArray(transforms)) return transforms.map(stepFrom);
  const message = 'Give the transforms as a list, such as [{ "name": "log" }].';
  throw new FarlinkError('bad-option', message);
}

export function areTransforms(value: unknown): boolean {
  try {
    stepsFrom(value as Transform[]);
    return true;
  } catch {
    return false;
  }
}

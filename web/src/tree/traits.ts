// What sets a group apart from the whole, after FactoMineR's catdes but with no tests: the groups
// were made from these same data.

import {
  type Annotation,
  type Dataset,
  holdsCodes,
  letterOf,
  type Observations,
} from '../model/dataset.ts';
import { meansOf } from '../model/means.ts';

/** A column, or one category of a column. */
export interface Trait {
  name: string;
  category?: string;
  /** Where it stands among the measurements, if it is one of them. */
  column?: number;
  /** Means or, for a category, shares from 0 to 1. Missing values are left out. */
  inGroup: number;
  overall: number;
  /** Their difference, in standard deviations of the whole. */
  difference: number;
  /** Its correlation with being in the group. This ranks as FactoMineR's v-test does. */
  strength: number;
  /** Under Bray-Curtis: its share of the dissimilarity between the group and the other rows. */
  contribution?: number;
}

/** Where there are more distinct numbers than this, an annotation is an amount and not a class. */
const MOST_NUMBERED_CLASSES = 11;

/** Every letter has a code below this. */
const LOW_CODES = 32;

type Amounts = Pick<Observations, 'd' | 'values'>;

/** How often each value occurs, and how many rows have one at all. */
interface Census<Value> {
  counts: Map<Value, number>;
  present: number;
}

function isAmount({ values }: Annotation): boolean {
  const distinct = new Set<string>();
  for (const value of values) {
    if (!Number.isFinite(Number(value))) return false;
    if (value && distinct.size <= MOST_NUMBERED_CLASSES) distinct.add(value);
  }
  return distinct.size > MOST_NUMBERED_CLASSES;
}

function categoryCensus({ values }: Annotation, rows: Int32Array): Census<string> {
  const counts = new Map<string, number>();
  for (const row of rows) counts.set(values[row], (counts.get(values[row]) ?? 0) + 1);
  const present = rows.length - (counts.get('') ?? 0);
  counts.delete('');
  return { counts, present };
}

/** Only a high allele number that is unlike the first row's needs a look-up. */
function codeCensuses({ d, values }: Observations, rows: Int32Array): Census<number>[] {
  const first = values.subarray(rows[0] * d, (rows[0] + 1) * d);
  // No code is 0, so that slot counts the values that are like the first row's.
  const tallies = new Int32Array(d * LOW_CODES);
  const censuses = Array.from(first, () => ({ counts: new Map<number, number>(), present: 0 }));
  const count = (column: number, value: number, times: number): void => {
    const census = censuses[column];
    census.counts.set(value, (census.counts.get(value) ?? 0) + times);
    census.present += times;
  };
  for (const row of rows) {
    for (let column = 0; column < d; column++) {
      const value = values[row * d + column];
      if (value === first[column]) tallies[column * LOW_CODES]++;
      else if (value > 0 && value < LOW_CODES) tallies[column * LOW_CODES + (value | 0)]++;
      else if (!Number.isNaN(value)) count(column, value, 1);
    }
  }
  tallies.forEach((times, at) => {
    const column = Math.floor(at / LOW_CODES);
    if (times) count(column, at % LOW_CODES || first[column], times);
  });
  return censuses;
}

function contrast(inGroup: number, overall: number, deviation: number, some: number, all: number) {
  const difference = (inGroup - overall) / deviation || 0;
  const strength = some < all ? difference * Math.sqrt(some / (all - some)) : 0;
  return { inGroup, overall, difference, strength };
}

function amountTraits(table: Amounts, names: string[], all: Int32Array) {
  const { d, values } = table;
  const whole = meansOf(table, all);
  const squares = new Float64Array(d);
  const varies = new Uint8Array(d);
  const last = new Float64Array(d).fill(Number.NaN);
  for (let at = 0; at < values.length; at++) {
    if (Number.isNaN(values[at])) continue;
    const column = at % d;
    squares[column] += (values[at] - whole.means[column]) ** 2;
    // A constant column has a mean that is off by rounding, and so a deviation that is not 0.
    if (Math.abs(values[at] - last[column]) > 0) varies[column] = 1;
    last[column] = values[at];
  }
  return (rows: Int32Array): Trait[] => {
    const { means, counts } = meansOf(table, rows);
    return names.map((name, k) => {
      const deviation = varies[k] ? Math.sqrt(squares[k] / whole.counts[k]) : Infinity;
      return { name, ...contrast(means[k], whole.means[k], deviation, counts[k], whole.counts[k]) };
    });
  };
}

/** The categories that the group has more of than the whole. One that a single row has is a name. */
function categoryTraits<Value>(
  name: string,
  group: Census<Value>,
  whole: Census<Value>,
  write: (value: Value) => string,
): Trait[] {
  return [...group.counts].flatMap(([value, count]) => {
    const total = whole.counts.get(value) ?? 0;
    const [inGroup, overall] = [count / group.present, total / whole.present];
    if (inGroup <= overall || (count === 1 && (total === 1 || group.present > 1))) return [];
    const deviation = Math.sqrt(overall * (1 - overall));
    const measures = contrast(inGroup, overall, deviation, group.present, whole.present);
    return [{ name, category: write(value), ...measures }];
  });
}

function tableTraits(
  data: Observations,
  all: Int32Array,
  units?: Amounts,
): (rows: Int32Array) => Trait[] {
  const noun = holdsCodes(data) ? 'Site' : 'Column';
  const names = data.columns ?? Array.from({ length: data.d }, (_, k) => `${noun} ${k + 1}`);
  if (!holdsCodes(data)) {
    const traits = amountTraits(data, names, all);
    const whole = units && meansOf(units, all).means;
    return (rows) => {
      const own = units && meansOf(units, rows).means;
      return traits(rows).map((trait, column) => ({
        ...trait,
        column,
        ...(own && whole && { inGroup: own[column], overall: whole[column] }),
      }));
    };
  }
  const whole = codeCensuses(data, all);
  const write = (value: number) => letterOf(data, value) ?? String(value);
  return (rows) =>
    codeCensuses(data, rows).flatMap((group, k) =>
      categoryTraits(names[k], group, whole[k], write),
    );
}

function annotationTraits(annotation: Annotation, all: Int32Array): (rows: Int32Array) => Trait[] {
  const { name, values } = annotation;
  if (isAmount(annotation)) {
    const numbers = Float64Array.from(values, (value) => (value ? Number(value) : Number.NaN));
    return amountTraits({ d: 1, values: numbers }, [name], all);
  }
  const whole = categoryCensus(annotation, all);
  return (rows) => categoryTraits(name, categoryCensus(annotation, rows), whole, String);
}

/** Gives the traits of some rows, in the order of the columns. */
export type Profiler = (rows: Int32Array) => Trait[];

/**
 * Measures the whole once, so that each group then costs only its own rows. Where the data were
 * transformed, the means are taken from `units`, the same cells as the user wrote them.
 */
export function profilerOf(data: Dataset, units?: Amounts): Profiler {
  const all = new Int32Array(data.n).map((_, row) => row);
  const parts = (data.annotations ?? []).map((annotation) => annotationTraits(annotation, all));
  if (data.kind === 'observations') parts.unshift(tableTraits(data, all, units));
  return (rows) => parts.flatMap((part) => part(rows));
}

/**
 * The strongest first. Given the group's row of `speciesContributions`, the measurements come first
 * and in the order of those.
 */
export function ranked(traits: Trait[], contributions?: Float64Array): Trait[] {
  const total = contributions?.reduce((sum, part) => sum + part, 0);
  const withShare = (trait: Trait): Trait =>
    contributions && total && trait.column !== undefined
      ? { ...trait, contribution: contributions[trait.column] / total }
      : trait;
  return traits
    .map(withShare)
    .sort(
      (a, b) =>
        (b.contribution ?? -1) - (a.contribution ?? -1) ||
        Math.abs(b.strength) - Math.abs(a.strength),
    );
}

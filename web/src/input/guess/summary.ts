// Rows and columns that sum up others. The sums are the evidence, and a name makes them sure.

import type { Census } from '../census.ts';
import type { Guess } from '../finding.ts';
import { type Grid, range } from '../grid.ts';
import { COMMA_OR_GROUP, POINT_OR_GROUP, WHOLE, WORD } from '../number.ts';
import type { Columns } from '../sheet.ts';
import { speaksOf } from './names.ts';
import { nestedRows } from './nested.ts';
import { share, spread } from './series.ts';

/** Rows that stand with a total or a mean, and are taken on its word. */
const STATISTIC =
  /^(?:s\.?[de]\.?m?|std|st(?:d|andard)?\.? ?(?:dev|err)[\w.]*|var(?:iance)?|median|m(?:in|ax)(?:imum)?|count|n|cv)$/i;
/** HTSeq ends its counts with the reads that it gave to no gene, and STAR starts with them. */
const UNASSIGNED =
  /^(?:__|N_)(?:no_?feature|ambiguous|too_low_aQual|not_aligned|alignment_not_unique|unmapped|multimapping)$/i;
/** Summaries are looked for this near to each end, in this many columns. */
const [EDGE_ROWS, PROBES] = [8, 6];
/** How far a named summary, and an unnamed one, may be from the true one. */
const [NEAR, EXACT] = [0.01, 0.001];
/** An unnamed total is believed if its numbers multiply to this: chance seldom gives those. */
const UNLIKELY = 200;

const agrees = (stated: number, found: number, tolerance: number): boolean =>
  Math.abs(stated - found) <= tolerance * Math.abs(stated);

/** A cell's number, with "1.200" as so many `thousand`s. */
function amount({ cells }: Grid, cell: number, thousand: number): number {
  return cells.values[cell] * (cells.kinds[cell] >= POINT_OR_GROUP ? thousand : 1);
}

/** Some columns of numbers. The rows of summaries are zeroed as they are found. */
type Probes = Float64Array[];

/** The share of a row's numbers, zeros aside, that agree with some sums. */
function agreement(probes: Probes, row: number, sums: number[], tolerance: number): number {
  let [tried, agreed] = [0, 0];
  for (let k = 0; k < probes.length; k++) {
    if (!probes[k][row]) continue;
    tried++;
    if (agrees(probes[k][row], sums[k], tolerance)) agreed++;
  }
  return agreed / (tried || 1);
}

const isTotalName = (body: Grid, row: number): boolean =>
  body
    .texts(row)
    .slice(0, 4)
    .some((text) => speaksOf('total', text));

/** Rows that equal the sum of those since the last such row, going down or up. */
function subtotals(body: Grid, probes: Probes, skipped: Set<number>, step: number): number[] {
  const sums = probes.map(() => 0);
  const [named, all]: number[][] = [[], []];
  let parts = 0;
  for (let row = step > 0 ? 0 : body.height - 1; row >= 0 && row < body.height; row += step) {
    const mayBeSum = parts > 0 && agreement(probes, row, sums, NEAR) >= 0.5 && !skipped.has(row);
    const isNamed = mayBeSum && isTotalName(body, row);
    if (
      isNamed ||
      (mayBeSum && parts > 1 && probes.length > 1 && agreement(probes, row, sums, EXACT) === 1)
    ) {
      if (isNamed) named.push(row);
      all.push(row);
      sums.fill(0);
      parts = 0;
    } else if ((row > EDGE_ROWS && row < body.height - EDGE_ROWS) || !skipped.has(row)) {
      for (let k = 0; k < probes.length; k++) sums[k] += probes[k][row] || 0;
      parts++;
    }
  }
  // Without names, only subtotals that account for every row are believed.
  return parts === 0 && all.length > 1 && body.kind(all[0], 0) < WHOLE ? all : named;
}

function totalsUnder(body: Grid, columns: number[], thousand: number): Guess<number[]> {
  const { height } = body;
  const probes = columns.map((j) => {
    const values = new Float64Array(height);
    for (let row = 0; row < height; row++) values[row] = amount(body, body.at(row, j), thousand);
    return values;
  });
  const edge = [...new Set(range(Math.min(EDGE_ROWS, height)).flatMap((i) => [i, height - 1 - i]))];
  const isNamed = (row: number) =>
    isTotalName(body, row) || speaksOf('mean', body.name(row)) || /^all$/i.test(body.name(row));
  const isBlank = (row: number) =>
    row > 2 && row === height - 1 && !body.text(row, 0) && body.kind(row - 1, 0) === WORD;
  const isSummary = (row: number) => isNamed(row) || isBlank(row) || STATISTIC.test(body.name(row));
  const run = (rows: number[]) =>
    rows.slice(
      0,
      Math.max(
        0,
        rows.findIndex((row) => !isSummary(row)),
      ),
    );
  const [head, foot] = [run(body.top), run(body.top.map((i) => height - 1 - i))];
  const largest = probes.slice(-1).map((values) => {
    let most = 0;
    for (let row = 1; row < height; row++)
      if (!(values[row] <= values[most]) && values[row]) most = row;
    return most;
  });

  /** The rows among `tried` that are the total or the mean of all but those `apart`. */
  const summing = (tried: number[], apart: number[], tolerance: number, least: number) => {
    const gone = new Uint8Array(height);
    for (const row of apart) gone[row] = 1;
    const [sums, means] = [probes.map(() => 0), probes.map(() => 0)];
    probes.forEach((values, k) => {
      let [sum, parts] = [0, 0];
      for (let row = 0; row < height; row++) {
        if (gone[row] || Number.isNaN(values[row])) continue;
        sum += values[row];
        parts++;
      }
      sums[k] = sum;
      means[k] = sum / parts;
    });
    const fits = (row: number, found: number[]) =>
      agreement(probes, row, found, tolerance) >= least;
    return {
      totals: tried.filter((row) => fits(row, sums)),
      means: tried.filter((row) => fits(row, means)),
    };
  };
  const within = (skipped: number[]) =>
    [1, -1]
      .map((step) => subtotals(body, probes, new Set(skipped), step))
      .reduce((a, b) => (b.length > a.length ? b : a));

  // The last summary of each end may be a subtotal, or an item such as "SD" for South Dakota.
  const ends = [...head, ...foot];
  for (const apart of ends.length > 0 ? [ends, [...head.slice(0, 1), ...foot.slice(0, 1)]] : []) {
    const parts = within(apart);
    if (height - apart.length - parts.length < 2) continue;
    const { totals, means } = summing(apart, [...apart, ...parts], NEAR, 0.5);
    const sure = [...totals, ...means].filter((row) => !STATISTIC.test(body.name(row)));
    const isAll = sure.every((row) => /^all$/i.test(body.name(row)));
    if (sure.length === 0 || (isAll && totals.length === 0)) continue;
    return { value: [...apart, ...parts], reason: 'summary', rivals: isAll ? [[]] : [] };
  }
  const parts = within([]);
  const [row] = largest;
  if (parts.length === 0 && height > 3 && columns.length > 1 && body.words(row) > 0) {
    const chance = probes.reduce((product, values) => product * Math.max(1, values[row] || 0), 1);
    const isNamedTotal = isTotalName(body, row);
    const least = isNamedTotal ? 0.5 : columns.length > 3 ? 0.75 : 1;
    const isTotal = summing([row], [row], isNamedTotal ? NEAR : EXACT, least).totals.length > 0;
    const isLone = probes.every((values) => values.filter(Boolean).length < 3);
    if (isTotal && !isLone && (isNamedTotal || chance >= UNLIKELY)) parts.push(row);
  }
  if (parts.length > 0) {
    const rivals = parts.every((each) => isTotalName(body, each)) ? [] : [[]];
    return { value: parts, reason: 'summary', rivals };
  }
  const isBare = (each: number) =>
    isNamed(each) && !/\p{L}\P{L}+\p{L}/u.test(body.name(each).replace(/^grand /i, ''));
  return { value: [], rivals: [edge.filter((each) => ends.includes(each) && isBare(each))] };
}

/** The rows that sum up others, and whether to keep them as items all the same. */
export function guessTotals(body: Grid, census: Census): Guess<boolean> & { rows: number[] } {
  const { height, top } = body;
  const isUnassigned = (row: number) => UNASSIGNED.test(body.name(row));
  const unassigned = [...new Set(top.flatMap((i) => [i, height - 1 - i]))].filter(isUnassigned);
  if (unassigned.length > 0) return { value: false, reason: 'summary', rows: unassigned };
  const numeric = census.numeric.filter((j) => census.numbers(j) > census.words(j));
  const columns = spread(numeric.length, PROBES).map((k) => numeric.at(-1 - k) as number);
  const nested = nestedRows(body, census.first, columns);
  if (nested.length > 0) return { value: false, reason: 'nested', rivals: [true], rows: nested };
  if (columns.length === 0 || height < 3) return { value: true, rows: [] };

  const mayGroup = (j: number) =>
    census.count(j, POINT_OR_GROUP, COMMA_OR_GROUP) > 0 && census.count(j, WHOLE) > 0;
  let found = totalsUnder(body, columns, 1);
  if (found.value.length === 0 && columns.some(mayGroup)) found = totalsUnder(body, columns, 1000);
  const { value, reason, rivals: [rival] = [] } = found;
  const rows = (value.length > 0 ? value : (rival ?? [])).toSorted((a, b) => a - b);
  const isKept = value.length === 0;
  return { value: isKept, reason, rivals: rival && rows.length > 0 ? [!isKept] : [], rows };
}

/** Whether the first or the last column of numbers is the sum of the others, or else their mean. */
export function sumsColumns({ body, census }: Columns, column: number, isNamed: boolean): boolean {
  const { numeric } = census;
  if (![numeric[0], numeric[1], numeric.at(-1)].includes(column)) return false;
  const holds = (others: number[], thousand: number) => (row: number) => {
    const parts = others
      .map((j) => amount(body, body.at(row, j), thousand))
      .filter(Number.isFinite);
    const sum = parts.reduce((a, b) => a + b, 0);
    const stated = amount(body, body.at(row, column), thousand);
    return (
      agrees(stated, sum, isNamed ? NEAR : EXACT) ||
      (isNamed && agrees(stated, sum / parts.length, NEAR))
    );
  };
  // A column of identifiers may come first.
  return [0, 1].some((start) => {
    const others = numeric.slice(start).filter((j) => j !== column);
    const isTelling = isNamed || (others.length > 2 && body.height > 3);
    const fits = (thousand: number) => share(body.top, holds(others, thousand)) === 1;
    return others.length > 1 && isTelling && [1, 1000].some(fits);
  });
}

/** Whether a column is called a total or a mean, and is that of the others. */
export function isTotalColumn(columns: Columns, column: number): boolean {
  const { names, census } = columns;
  const name = names?.[column] ?? '';
  const isOuter = column <= census.numeric[1] || column === census.numeric.at(-1);
  const isNamed =
    isOuter && (speaksOf('total', name) || speaksOf('mean', name) || /^all$/i.test(name));
  return isNamed && sumsColumns(columns, column, true);
}

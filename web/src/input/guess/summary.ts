// Rows and columns that sum up others. The sums are the evidence, and a name makes them sure.

import type { Census } from '../census.ts';
import type { Guess } from '../finding.ts';
import { type Grid, range } from '../grid.ts';
import type { Columns } from '../items.ts';
import { COMMA_OR_GROUP, POINT_OR_GROUP, WHOLE, WORD } from '../number.ts';
import { speaksOf } from './names.ts';
import { nestedRows } from './nested.ts';
import { spread } from './series.ts';
import { agrees, amount, EXACT, NEAR, Sums } from './sums.ts';

/** Rows that stand with a total or a mean, and are taken on its word. */
const STATISTIC =
  /^(?:s\.?[de]\.?m?|std|st(?:d|andard)?\.? ?(?:dev|err)[\w.]*|var(?:iance)?|median|m(?:in|ax)(?:imum)?|count|n|cv)$/i;
/** HTSeq ends its counts with the reads that it gave to no gene, and STAR starts with them. */
const UNASSIGNED =
  /^(?:__|N_)(?:no_?feature|ambiguous|too_low_aQual|not_aligned|alignment_not_unique|unmapped|multimapping)$/i;
/** Summaries are looked for in this many columns. */
const PROBES = 6;
/** An unnamed total is believed if its numbers multiply to this: chance seldom gives those. */
const UNLIKELY = 200;

const isTotalName = (body: Grid, row: number): boolean =>
  range(4).some((j) => body.kind(row, j) === WORD && speaksOf('total', body.text(row, j)));

/** "Total", "Grand mean" or "All", and no more. */
function isBareName(body: Grid, row: number): boolean {
  const name = body.name(row).replace(/^(?:grand|column|overall) /i, '');
  const isSummary = speaksOf('total', name) || speaksOf('mean', name) || /^all$/i.test(name);
  return isSummary && !/\p{L}\P{L}+\p{L}/u.test(name);
}

/** The rows at the foot and at the head whose names are those of summaries, outermost first. */
function endsOf(body: Grid): number[][] {
  const { top, height } = body;
  const isBlank = (row: number) =>
    row > 2 && row === height - 1 && !body.text(row, 0) && body.kind(row - 1, 0) === WORD;
  const isSummary = (row: number, name = body.name(row)) =>
    isTotalName(body, row) ||
    speaksOf('mean', name) ||
    /^all$/i.test(name) ||
    STATISTIC.test(name) ||
    isBlank(row);
  return [top.map((i) => height - 1 - i), top].map((rows) =>
    rows.slice(
      0,
      Math.max(
        0,
        rows.findIndex((row) => !isSummary(row)),
      ),
    ),
  );
}

/** The rows that are summaries. Its rival has those that may be. */
function totalsIn(body: Grid, sums: Sums): Guess<number[]> {
  const { height, width } = sums;
  const isNamed = (row: number) => isTotalName(body, row);
  const within = (skipped: number[]) =>
    [1, -1]
      .map((step) => sums.subtotals(step, skipped, isNamed))
      .filter(([row]) => body.words(row) > 0)
      .reduce((a, b) => (b.length > a.length ? b : a), []);
  const found = (value: number[], isSure: boolean): Guess<number[]> => ({
    value,
    reason: 'summary',
    rivals: isSure ? [] : [[]],
  });

  // The inner rows of an end may be a subtotal, or an item such as "SD" for South Dakota.
  const [foot, head] = endsOf(body);
  for (const apart of [[...foot, ...head], foot, foot.slice(0, 1), head, head.slice(0, 1)]) {
    if (apart.length === 0) continue;
    const gone = [...apart, ...within(apart)];
    const totals = sums.without(gone);
    const means = totals.map((total) => total / (height - gone.length));
    const name = (row: number) => body.name(row);
    const isTotal = (row: number) => sums.agreement(row, totals, NEAR) >= 0.5;
    const mayBeMean = (row: number) =>
      speaksOf('mean', name(row)) || !body.text(row, 0) || (isBareName(body, row) && isNamed(row));
    const isMean = (row: number) => mayBeMean(row) && sums.agreement(row, means, NEAR) >= 0.5;
    const sure = apart.filter((row) => !STATISTIC.test(name(row)) && (isTotal(row) || isMean(row)));
    const isVouched = (end: number[]) =>
      !apart.includes(end[0]) || sure.some((row) => end.includes(row));
    if (height - gone.length < 2 || sure.length === 0 || ![foot, head].every(isVouched)) continue;
    return found(
      gone,
      sure.some((row) => !/^all$/i.test(name(row)) && (isTotal(row) || isBareName(body, row))),
    );
  }

  // A grand total anywhere, under any name, is the largest row.
  const { row, times } = sums.largest();
  const isGrand = (parts: number[]) => {
    const rest = sums.without([row, ...parts]);
    if (isNamed(row)) return sums.agreement(row, rest, NEAR) >= 0.5;
    const chance = range(width).reduce((product, k) => product * Math.max(1, sums.at(row, k)), 1);
    return (
      width > 1 && chance >= UNLIKELY && sums.agreement(row, rest, EXACT) >= (width > 3 ? 0.75 : 1)
    );
  };
  // With subtotals under it, the other rows hold it twice.
  const below = agrees(2, times, NEAR) ? within([row]) : [];
  const isWithinReach = times < 3 || isNamed(row);
  const mayBeGrand = height > 3 && body.words(row) > 0 && isWithinReach && isGrand(below);
  const rows = mayBeGrand ? [row, ...below] : within([]);
  if (rows.length > 0) return found(rows, rows.every(isNamed));
  return { value: [], rivals: [[...foot, ...head].filter((each) => isBareName(body, each))] };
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
  // Only a row with a name, or among named ones, can be told from an item.
  const isNamed = range(Math.min(census.width, 4)).some((j) => census.words(j) > 0);
  if (columns.length === 0 || height < 3 || !isNamed) return { value: true, rows: [] };

  const mayGroup = (j: number) =>
    census.count(j, POINT_OR_GROUP, COMMA_OR_GROUP) > 0 && census.count(j, WHOLE) > 0;
  let found = totalsIn(body, new Sums(body, columns, 1));
  if (found.value.length === 0 && columns.some(mayGroup))
    found = totalsIn(body, new Sums(body, columns, 1000));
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
    const fits = (thousand: number) => body.top.every(holds(others, thousand));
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

// Columns of numbers that may not be measurements. They stay measured, with a doubt.

import { headedPlaceColumns } from '../../model/places.ts';
import type { Suspicion } from '../finding.ts';
import type { Sheet } from '../sheet.ts';
import { speaksOf } from './names.ts';
import { areWhole, counts, distinct, isEven, rises, share, spread } from './series.ts';
import { sumsColumns } from './summary.ts';

const SAMPLE_ROWS = 120;
/** In a wide table, only the columns this near to each end are looked at. */
const EDGE_COLUMNS = 30;
const MOST_CODES = 12;

/** A measured column, with some of its values in order. */
interface Profile {
  column: number;
  name: string;
  values: number[];
  lowest: number;
  highest: number;
  kinds: number;
  isWhole: boolean;
}

function profileOf({ body, names }: Sheet, column: number, rows: number[]): Profile {
  const values = rows.map((row) => body.value(row, column)).filter(Number.isFinite);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const name = names?.[column] ?? '';
  return {
    column,
    name,
    values,
    lowest,
    highest,
    kinds: distinct(values),
    isWhole: areWhole(values),
  };
}

/** Running numbers, ranks, and the identifiers or the axis that open rows with no labels. */
function numbersRows(profile: Profile, { body, labelColumn, census }: Sheet): boolean {
  const { column, name, values, lowest, highest, kinds, isWhole } = profile;
  const n = values.length;
  if (isWhole && kinds > 2 && speaksOf('rank', name)) return true;
  if (kinds < n || n < 3 || /^[xy]\d?$/i.test(name)) return false;
  const isDense = isWhole && highest - lowest < 3 * body.height;
  const isRanking = isWhole && lowest >= 0 && highest <= body.height;
  if (isRanking && (n > 6 || (column === census.numeric[0] && counts(values)))) return true;
  if (column !== census.numeric[0]) return false;
  if (isDense && n > 5 && rises(values)) return true;
  const isCode = isWhole && lowest >= 1e4 && highest < 2 * lowest;
  const isSerial = isDense && lowest >= 10;
  const isAxis = rises(values) && (isSerial || (n > 4 && (isWhole || isEven(values))));
  return labelColumn === null && (isAxis || (isCode && n > 5));
}

function isDate({ name, lowest, highest, isWhole, kinds }: Profile): boolean {
  const isWithin = (from: number, to: number) => lowest >= from && highest <= to;
  if (speaksOf('date', name))
    return isWithin(1500, 2200) || (isWhole && (isWithin(1, 12) || lowest > 2e4));
  const isStamp = isWithin(19000101, 20401231) || isWithin(1.2e9, 2e9) || isWithin(1.2e12, 2e12);
  return isWhole && kinds > 0 && (isWithin(1900, 2040) || isStamp);
}

const isFew = ({ isWhole, kinds, values }: Profile): boolean =>
  isWhole && kinds > 1 && kinds <= Math.min(MOST_CODES, values.length / 2);

/** A few whole numbers in a table of richer ones, at its edge, in blocks, or under a telling word. */
function holdsCodes(profile: Profile, all: Profile[]): boolean {
  const { name, values, lowest, highest, kinds } = profile;
  if (!isFew(profile)) return false;
  const few = all.filter(isFew);
  const at = all.indexOf(profile);
  const isOuter = all.slice(0, at).every(isFew) || all.slice(at).every(isFew);
  const isRich = (other: Profile) =>
    !other.isWhole || (other.highest > 20 && share(other.values, (value) => value === 0) < 0.2);
  const rich = share(
    all.filter((other) => !isFew(other)),
    isRich,
  );
  const changes = values.filter((value, i) => i > 0 && value !== values[i - 1]).length;
  const isBlocked = changes === kinds - 1 && share(values, (value) => value === 0) < 0.75;
  const isCompact = lowest <= 1 && highest - lowest === kinds - 1;
  const standsOut = rich > 0.75 && few.length <= Math.max(1, all.length / 3);
  const weight =
    Number(isOuter && isCompact) +
    Number(standsOut) +
    (isBlocked && 2 * few.length <= all.length ? (values.length > 7 && isCompact ? 2 : 0.5) : 0) +
    (name.length < 30 && speaksOf('class', name) ? 2 : 0) -
    Number(speaksOf('amount', name));
  return weight >= 2;
}

const areFine = (values: number[]): boolean =>
  share(values, (value) => Math.abs(1000 * value - Math.round(1000 * value)) > 1e-6) > 0.5;

/** In German, a bare "Länge" is a length, unless it is given as finely as a longitude. */
export const isSize = (name: string, values: number[]): boolean =>
  /^länge(?!n|.*°)/i.test(name) && !areFine(values);

/** Two columns headed as coordinates, or far more finely given than the rest and within degrees. */
function coordinates(all: Profile[]): Profile[] {
  const headed = headedPlaceColumns(all.map(({ name }) => name));
  const pair = headed ? [all[headed.latitude], all[headed.longitude]] : [];
  if (headed && !pair.some(({ name, values }) => isSize(name, values))) return pair;
  const onGrid = all.filter(({ name }) => speaksOf('grid', name));
  if (onGrid.length === 2) return onGrid;
  const axes = all.filter(({ name }) => /^[xyz]$/i.test(name));
  if (axes.length === 2 && all.length > 4) return axes;
  const isLocal = ({ lowest, highest }: Profile) => lowest >= -180 && highest <= 180;
  const fine = all.filter(({ values }) => areFine(values));
  const arePair = fine.length === 2 && fine[1].column === fine[0].column + 1 && fine.every(isLocal);
  const isLatitude = ({ lowest, highest }: Profile) =>
    (lowest > 5 || highest < -5) && highest - lowest < 20;
  return arePair && fine.some(isLatitude) ? fine : [];
}

/** What the measured columns of a table may be instead. Those in `settled` raise no doubt. */
export function suspicionsOf(sheet: Sheet, settled: (column: number) => boolean): Suspicion[] {
  const columns = sheet.roles.map((_, j) => j);
  const measured = columns.filter((j) => sheet.roles[j] === 'measurement');
  const found: Suspicion[] = [];
  const texts = columns.filter(
    (j) => sheet.reasons[j] === 'text' && sheet.census.words(j) > 1 && !settled(j),
  );
  if (2 * texts.length > columns.filter((j) => sheet.reasons[j] !== 'empty').length) {
    const others = texts.filter((j) => sheet.census.filled(j) < sheet.body.height);
    const isWhole = (j: number) => j > others[0];
    found.push({
      suspected: 'text',
      columns: texts,
      others: texts.filter((j) => others.includes(j) || isWhole(j)),
    });
  }
  if (measured.length < 2 || measured.every(settled)) return found;
  const rows = spread(sheet.body.height, SAMPLE_ROWS);
  const all = measured
    .filter((_, k) => k < EDGE_COLUMNS || k >= measured.length - EDGE_COLUMNS)
    .map((j) => profileOf(sheet, j, rows));
  const place = all.length > 2 ? coordinates(all) : [];
  // What most columns are is the nature of the table.
  const rare = (fits: (profile: Profile) => boolean) => {
    const some = all.filter(fits);
    return 2 * some.length <= all.length + 1 ? some : [];
  };
  const suspects: [Suspicion['suspected'], Profile[]][] = [
    ['place', place],
    ['date', rare(isDate)],
    ['count', rare((profile) => numbersRows(profile, sheet))],
    ['code', rare((profile) => holdsCodes(profile, all))],
    ['total', all.filter(({ column }) => sumsColumns(sheet, column, false))],
  ];
  const taken = new Set<number>();
  for (const [suspected, profiles] of suspects) {
    const open = profiles.map(({ column }) => column).filter((j) => !taken.has(j) && !settled(j));
    for (const j of open) taken.add(j);
    const isHeaded = suspected === 'place' && headedPlaceColumns(place.map(({ name }) => name));
    const others =
      isHeaded && place.every(({ highest }) => highest <= 360)
        ? measured.filter((j) => !open.includes(j))
        : [];
    if (open.length > 0) found.push({ suspected, columns: open, others });
  }
  return found;
}

import { type Dataset, labelOf } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import type { ParseOptions } from '../model/reading.ts';
import { readDistances } from './distances.ts';
import { type Context, choose, type Stage } from './finding.ts';
import { findMatrix } from './guess/matrix.ts';
import { findPairs } from './guess/pairs.ts';
import { checkNames, checkSteps } from './guess/slips.ts';
import { layoutOf } from './layout.ts';
import { checkSize, MOST_CHARACTERS } from './limits.ts';
import { checkOptions } from './options.ts';
import { squareOfPairs } from './pairs.ts';
import { transposed, without } from './reshape.ts';
import { checkRows } from './rows.ts';
import { readAlignment } from './sequences/alignment.ts';
import { type Sheet, sheetOf } from './sheet.ts';
import type { Square } from './square.ts';
import { readTable } from './table.ts';
import { AS_TABLE, counted } from './wording.ts';

/** The matrix or the list of pairs in a sheet. Where one is expected, its shape is enough. */
function* squareOf(sheet: Sheet, context: Context): Stage<Square | undefined> {
  const { given, implied, isMatrix = false } = context;
  const kind = given.kind ?? implied?.kind;
  const isTable = kind
    ? kind === 'observations' || kind === 'alleles'
    : sheet.alleles || sheet.reasons.includes('marks') || given.pivot;
  if (isTable) return undefined;
  const expected = kind !== undefined || isMatrix;
  if (!given.badCells && !isMatrix) checkSteps(sheet, context.remarks);
  const matrix = findMatrix(sheet);
  const pairs =
    !matrix || matrix.flaw === 'halves' ? findPairs(sheet, expected && !matrix) : undefined;
  if (pairs) return yield* squareOfPairs(pairs, sheet, context);
  if (matrix && (matrix.flaw !== 'halves' || expected)) {
    yield { sheet: { ...sheet, isMatrix: true } };
    if (sheet.names) checkRows(sheet, true);
    return matrix;
  }
  checkNames(sheet);
  if (!expected) return undefined;
  const message = `Distances and similarities need a square, a triangle, or rows of two names and a value, but here are ${counted(sheet.body.height, 'row')} of ${counted(sheet.roles.length, 'cell')}.`;
  throw new FarlinkError('bad-row', message, {}, [AS_TABLE]);
}

function* datasetOf(text: string, given: ParseOptions): Stage<Dataset> {
  const alignment = readAlignment(text);
  if (alignment) {
    for (const note of alignment.notes) yield { fact: 'plain', names: [note] };
    return given.transpose ? transposed(alignment.table) : alignment.table;
  }
  const { grid, findings: _, mayBeTurned, ...known } = yield* layoutOf(text, given);
  const context = { given, ...known };
  const sheet = yield* sheetOf(grid, context);
  const square = yield* squareOf(sheet, context);
  if (square) return yield* readDistances(square, sheet, context);
  const transpose = yield* choose('transpose', context, () => ({
    value: false,
    rivals: mayBeTurned ? [true] : [],
  }));
  const table = yield* readTable(sheet, context);
  return transpose ? transposed(table) : table;
}

/** The stages from a text to its dataset. */
export function* read(text: string, given: ParseOptions): Stage<Dataset> {
  if (typeof text !== 'string') throw new FarlinkError('no-data', 'Give parse() a string.');
  checkOptions(given);
  checkSize(text.length, MOST_CHARACTERS, 'characters');
  if (text.slice(0, 5000).split('\0').length > 5) {
    const message = 'This is not text, or it was decoded wrongly. Save it as CSV in UTF-8.';
    throw new FarlinkError('no-data', message);
  }
  const data = yield* datasetOf(text, given);
  const { omitRows = [] } = given;
  if (omitRows.length === 0) return data;
  yield { option: 'omitRows', value: omitRows, names: omitRows.map((row) => labelOf(data, row)) };
  return without(data, omitRows);
}

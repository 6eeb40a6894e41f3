import { type Dataset, labelOf } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import type { ParsedDataset, ParseOptions, Separator } from '../model/reading.ts';
import { Account, type Sheet } from './account.ts';
import { readDistances } from './distances.ts';
import { readAligned } from './formats/aligned.ts';
import { readBrackets } from './formats/brackets.ts';
import { withoutTerminalMarks } from './formats/console.ts';
import { readDelimited } from './formats/delimited.ts';
import { opening, type Reader } from './formats/format.ts';
import { readGct } from './formats/gct.ts';
import { readJson } from './formats/json.ts';
import { readMarkdown } from './formats/markdown.ts';
import { readMega } from './formats/mega.ts';
import { readOtu } from './formats/otu.ts';
import { readPhylip } from './formats/phylip.ts';
import { readTyped } from './formats/typed.ts';
import type { Grid } from './grid.ts';
import { TICKS } from './guess/columns.ts';
import { findMatrix } from './guess/matrix.ts';
import { findPairs } from './guess/pairs.ts';
import { guessSeparator, SEPARATOR_NAMES } from './guess/separator.ts';
import { checkSize, MOST_CHARACTERS } from './limits.ts';
import { checkOptions } from './options.ts';
import { squareOfPairs } from './pairs.ts';
import { transposed, without } from './reshape.ts';
import { checkRows } from './rows.ts';
import { sheetOf } from './sheet.ts';
import type { Square } from './square.ts';
import { readTable } from './table.ts';
import { AS_TABLE, counted, listed, quoted } from './wording.ts';

/** The formats that show what they are in their first lines. */
const READERS: Reader[] = [
  readMega,
  readGct,
  readOtu,
  readJson,
  readBrackets,
  readTyped,
  readMarkdown,
  readPhylip,
];

function gridOf(text: string, account: Account): Grid {
  for (const reader of account.given.separator ? [] : READERS) {
    const grid = reader(text, account);
    if (grid) return grid;
  }
  const separator = account.decide(
    'separator',
    (value: Separator) => `Cells are separated by ${SEPARATOR_NAMES[value]}`,
    () => guessSeparator(text),
  );
  return separator === ' ' ? readAligned(text, account) : readDelimited(text, separator, account);
}

/** The matrix or the list of pairs in a sheet. Where one is expected, its shape is enough. */
function squareOf(sheet: Sheet, account: Account): Square | undefined {
  const expected = account.given.kind !== undefined || account.isMatrix;
  const matrix = findMatrix(sheet);
  if (matrix && (!matrix.isDoubtful || expected)) {
    if (sheet.names) checkRows(sheet, true);
    return matrix;
  }
  const pairs = findPairs(sheet, expected);
  if (pairs) return squareOfPairs(pairs, sheet, account);
  if (!expected) return undefined;
  const message = `Distances and similarities need a square, a triangle, or rows of two names and a value, but here are ${counted(sheet.body.height, 'row')} of ${counted(sheet.roles.length, 'cell')}.`;
  throw new FarlinkError('bad-row', message, {}, [AS_TABLE]);
}

function datasetOf(sheet: Sheet, account: Account): Dataset {
  const kind = account.given.kind ?? account.implied.kind;
  const isTable = kind
    ? kind === 'observations' || kind === 'alleles'
    : sheet.reasons.includes(TICKS);
  const square = isTable ? undefined : squareOf(sheet, account);
  if (square) return readDistances(square, sheet, account);
  account.decide(
    'kind',
    () => 'The numbers are measurements',
    () => ({
      value: 'observations' as const,
      reason: 'they form no distance matrix or list of pairs',
    }),
  );
  const transpose = account.decide(
    'transpose',
    (value: boolean) => `The ${value ? 'columns' : 'rows'} are clustered`,
    () => ({ value: false }),
  );
  const table = readTable(sheet, account);
  return transpose ? transposed(table) : table;
}

/** Reads a text, and records each decision in the account, up to an error if there is one. */
export function read(text: string, account: Account): Dataset {
  if (typeof text !== 'string') throw new FarlinkError('no-data', 'Give parse() a string.');
  checkOptions(account.given);
  checkSize(text.length, MOST_CHARACTERS, 'characters');
  if (opening(text).split('\0').length > 5) {
    throw new FarlinkError(
      'no-data',
      'This is not text, or it was decoded wrongly. Save it as CSV in UTF-8.',
    );
  }
  const grid = gridOf(withoutTerminalMarks(text), account);
  if (grid.height === 0) {
    throw new FarlinkError('no-data', 'There are no data. Paste a table or a distance matrix.');
  }
  const data = datasetOf(sheetOf(grid, account), account);
  const { omitRows = [] } = account.given;
  if (omitRows.length === 0) return data;
  account.note(
    `Left out ${listed(omitRows.map((row) => quoted(labelOf(data, row))))}.`,
    'omitRows',
  );
  return without(data, omitRows);
}

/**
 * Reads a table, a matrix or a list of pairs, in any format of docs/input.md. Throws a
 * `FarlinkError` where the text is faulty or could mean two things.
 */
export function parse(text: string, options: ParseOptions = {}): ParsedDataset {
  const account = new Account(options ?? {});
  const data = read(text, account);
  return { ...data, notes: account.decisions.map(({ reason }) => reason), doubts: account.doubts };
}

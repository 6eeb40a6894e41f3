import { type Dataset, labelOf } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import type { ParsedDataset, ParseOptions, Separator } from '../model/reading.ts';
import { Account, type Sheet } from './account.ts';
import { readDistances } from './distances.ts';
import { readAligned } from './formats/aligned.ts';
import { readDelimited } from './formats/delimited.ts';
import { opening, type Reader } from './formats/format.ts';
import { readGct } from './formats/gct.ts';
import { readJson, readNumpy } from './formats/json.ts';
import { readMarkdown } from './formats/markdown.ts';
import { readMega } from './formats/mega.ts';
import { readOtu } from './formats/otu.ts';
import { readPhylip } from './formats/phylip.ts';
import type { Grid } from './grid.ts';
import { findMatrix } from './guess/matrix.ts';
import { findPairs } from './guess/pairs.ts';
import { guessSeparator, SEPARATOR_NAMES } from './guess/separator.ts';
import { checkSize, MOST_CHARACTERS } from './limits.ts';
import { checkOptions } from './options.ts';
import { transposed, without } from './reshape.ts';
import { sheetOf } from './sheet.ts';
import { readTable } from './table.ts';
import { listed, quoted } from './wording.ts';

/** The formats that show what they are in their first lines. */
const READERS: Reader[] = [
  readMega,
  readGct,
  readOtu,
  readJson,
  readNumpy,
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

function datasetOf(sheet: Sheet, account: Account): Dataset {
  const { kind, transpose } = account.given;
  if (kind !== 'observations') {
    const expected = kind !== undefined || account.isMatrix;
    const square =
      findMatrix(sheet, account.isMatrix) ??
      findPairs(sheet, false, account) ??
      (expected ? (findMatrix(sheet, true) ?? findPairs(sheet, true, account)) : undefined);
    if (square) return readDistances(square, sheet, account);
    if (expected) {
      const message = `${kind ?? 'Distances'} need a square, a triangle, or rows of two names and a value, but there are ${sheet.body.height} rows of ${sheet.roles.length} cells.`;
      throw new FarlinkError('bad-row', message, {}, [
        { label: 'Read as a table', options: { kind: 'observations' } },
      ]);
    }
  }
  const reason = 'they form no symmetric matrix, triangle or list of pairs';
  account.decide(
    'kind',
    () => 'The numbers are measurements',
    () => ({ value: 'observations' as const, reason }),
  );
  const table = readTable(sheet, account);
  account.decide(
    'transpose',
    (value: boolean) => `The ${value ? 'columns' : 'rows'} are clustered`,
    () => ({ value: false }),
  );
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
  const grid = gridOf(text, account);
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
  return { ...data, notes: account.decisions.map(({ reason }) => reason) };
}

import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/web-worker';
import type { Contents } from '../../input/file.ts';
import { checkSize } from '../../input/limits.ts';
import { COMMA, POINT, type Scanned, scanCell, WORD } from '../../input/number.ts';
import { FarlinkError } from '../../model/error.ts';
import type { DecimalMark, Source } from '../../model/reading.ts';

const MOST_BYTES = 50_000_000;
const INDEX = 'xl/workbook.xml';
/** A time or a duration is stored as a date within days of the workbook's epoch. */
const LONGEST_DURATION = 366 * 86_400;

function kindOf(text: string): number {
  const scanned: Scanned = { kind: WORD, value: Number.NaN };
  if (text) scanCell(text, 0, text.length, scanned);
  return scanned.kind;
}

/** The mark that numbers typed as text use. Nothing, if no cell shows or needs one. */
function markOf(rows: unknown[][]): DecimalMark | undefined {
  const cells = rows.flat();
  const kinds = new Set(cells.map((cell) => typeof cell === 'string' && kindOf(cell)));
  if (kinds.has(COMMA) && !kinds.has(POINT)) return ',';
  return cells.some((cell) => typeof cell === 'number' && cell % 1 !== 0) ? '.' : undefined;
}

/** Text and options that give the stored numbers back exactly. */
function sourceOf(cells: unknown[][], epoch: number): Required<Source> {
  const undated = (cell: unknown): unknown => {
    if (!(cell instanceof Date)) return cell;
    const seconds = Math.round((cell.getTime() - epoch) / 10) / 100;
    if (Math.abs(seconds) < LONGEST_DURATION) return seconds;
    return new Date(cell.getTime() + 500).toJSON()?.replace(/(?:T00:00:00)?\.\d+Z/, '');
  };
  const rows = cells.map((row) => row.map(undated));
  const decimal = markOf(rows);
  const written = (cell: unknown): string => {
    if (typeof cell === 'number') return String(cell).replace('.', decimal ?? '.');
    const text = String(cell ?? '');
    return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  const text = rows.map((row) => row.map(written).join('\t')).join('\n');
  return { text, options: { separator: '\t', ...(decimal && { decimal }) } };
}

async function sheetsOf(file: Blob) {
  const buffer = await file.arrayBuffer();
  // read-excel-file tells neither which sheets are hidden nor which epoch it used.
  const parts = unzipSync(new Uint8Array(buffer), { filter: ({ name }) => name === INDEX });
  const index = strFromU8(parts[INDEX]);
  const tags = index.match(/<(?:\w+:)?sheet\s(?:"[^"]*"|[^">])*>/g) ?? [];
  const epoch = /date1904="[1t]/.test(index) ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return (await readWorkbook(buffer)).map(({ sheet, data }, i) => ({
    name: sheet,
    // A chart has a sheet of its own, with no cells.
    rows: (data ?? []) as unknown[][],
    isHidden: /\sstate="(?:hidden|veryHidden)"/.test(tags[i]),
    epoch,
  }));
}

/** The sheets of an .xlsx workbook that have cells, the hidden ones last. */
export async function openWorkbook(file: Blob): Promise<Contents> {
  checkSize(file.size, MOST_BYTES, 'bytes in a workbook');
  const all = await sheetsOf(file).catch(() => {
    const message = 'It is not a workbook, or it is damaged. Save or unpack it as .xlsx or CSV.';
    throw new FarlinkError('no-data', message);
  });
  const filled = all
    .filter(({ rows }) => rows.length > 0)
    .sort((a, b) => Number(a.isHidden) - Number(b.isHidden));
  if (filled.length === 0) throw new FarlinkError('no-data', 'All its sheets are empty.');
  const hasNumber = (row: unknown[]) => row.some((cell) => typeof cell === 'number');
  const first = filled.findIndex(
    ({ rows, isHidden }) => !isHidden && rows.filter(hasNumber).length > 1,
  );
  const sheets = filled.map(({ name, rows, epoch }) => ({ name, ...sourceOf(rows, epoch) }));
  return { sheets, first: Math.max(0, first) };
}

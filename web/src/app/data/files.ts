import { analyse } from 'chardet';
import Papa from 'papaparse';
import readWorkbook from 'read-excel-file/web-worker';
import { checkSize, MOST_CHARACTERS } from '../../input/limits.ts';
import type { ParseOptions } from '../../model/reading.ts';

const MOST_WORKBOOK_BYTES = 50_000_000;
/** The encoding is detected from this many bytes either side of the first that is not ASCII. */
const SAMPLE_BYTES = 8192;

/** The texts in a file: one for each sheet of a workbook, or one in all. */
export interface Contents {
  sheets: { name: string; text: string; options: ParseOptions }[];
  /** The sheet to show first. */
  first: number;
  /** How a text file was decoded. */
  encoding?: string;
}

function detectEncoding(bytes: Uint8Array): string {
  let at = 0;
  while (at < bytes.length && bytes[at] < 128) at++;
  if (at === bytes.length) return 'utf-8';
  const matches = analyse(bytes.subarray(Math.max(0, at - SAMPLE_BYTES), at + SAMPLE_BYTES));
  // chardet gives valid UTF-8 with a few accents 80, which English words in Latin-1 can outscore.
  const unicode = matches.find(({ name, confidence }) => name === 'UTF-8' && confidence >= 80);
  return (unicode ?? matches[0])?.name ?? 'windows-1252';
}

async function openText(file: File, encoding?: string): Promise<Contents> {
  checkSize(file.size, MOST_CHARACTERS, 'bytes');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const decoder = new TextDecoder(encoding ?? detectEncoding(bytes));
  const sheets = [{ name: file.name, text: decoder.decode(bytes), options: {} }];
  return { sheets, first: 0, encoding: decoder.encoding };
}

const written = (cell: unknown): unknown =>
  cell instanceof Date ? cell.toISOString().replace(/T00:00:00.000Z|\.000Z/, '') : cell;

async function openWorkbook(file: File): Promise<Contents> {
  checkSize(file.size, MOST_WORKBOOK_BYTES, 'bytes in a workbook');
  const all = await readWorkbook(file).catch(() => {
    throw new Error('It is damaged or has a password. Save it again as .xlsx or CSV.');
  });
  const filled = all.filter(({ data }) => data.length > 0);
  if (filled.length === 0) throw new Error('All its sheets are empty.');
  const hasNumber = (row: unknown[]) => row.some((cell) => typeof cell === 'number');
  const first = filled.findIndex(({ data }) => data.filter(hasNumber).length > 1);
  const sheets = filled.map(({ sheet, data }) => {
    const rows = data.map((row) => row.map(written));
    return { name: sheet, text: Papa.unparse(rows, { newline: '\n' }), options: {} };
  });
  return { sheets, first: Math.max(0, first) };
}

/** Reads a text file, in the encoding given or detected, or an .xlsx workbook. */
export function openFile(file: File, encoding?: string): Promise<Contents> {
  if (/\.xls[xm]$/i.test(file.name)) return openWorkbook(file);
  if (/\.(?:xlsb?|ods|numbers|docx?|pdf|zip|gz|rds|rdata|parquet|png|jpe?g)$/i.test(file.name)) {
    throw new Error('Farlink opens text files and .xlsx workbooks. Save or unpack it as one.');
  }
  return openText(file, encoding);
}

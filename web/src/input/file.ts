import { FarlinkError } from '../model/error.ts';
import type { Source } from '../model/reading.ts';
import { checkSize, MOST_CHARACTERS } from './limits.ts';

/** The texts in a file: one for each sheet of a workbook, or one in all. */
export interface Contents {
  sheets: (Required<Source> & { name: string })[];
  /** The sheet to show first. */
  first: number;
  /** How a text file was decoded. */
  encoding?: string;
}

/** What the page adds. The element does without, for its size. */
export interface Openers {
  /** Names the encoding of a text. Without it, only UTF-8 is read. */
  encoding?(bytes: Uint8Array): string;
  workbook?(file: Blob): Promise<Contents>;
}

/** How Excel 97, PDF, PNG, JPEG, HDF5, Parquet, R's data, bzip2, xz and zstd start, and any zip. */
const BINARY =
  /^(?:\xd0\xcf|%PDF|\x89(?:PNG|HDF)|\xff\xd8|PAR1[^ -~\s]|RD[ABX]\d\n|X\n\0|BZh\d1AY|\xfd7z|\(\xb5\/|PK[^ -~\s])/;

function refuse(message: string): never {
  throw new FarlinkError('no-data', message);
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  const buffer = await file.arrayBuffer().catch(() => refuse('It could not be read.'));
  return new Uint8Array(buffer);
}

async function unpacked(file: Blob): Promise<Blob> {
  const reader = file.stream().pipeThrough(new DecompressionStream('gzip')).getReader();
  const pieces: BlobPart[] = [];
  for (let size = 0; ; ) {
    const { value } = await reader
      .read()
      .catch(() => refuse('It is damaged, or packed in several parts. Unpack it first.'));
    if (!value) return new Blob(pieces);
    pieces.push(value);
    size += value.length;
    checkSize(size, MOST_CHARACTERS, 'bytes');
  }
}

/** Opens a file by what it holds, whatever its name. Rejects only with a `FarlinkError`. */
export async function contentsOf(given: Blob, openers: Openers = {}): Promise<Contents> {
  const startOf = async (blob: Blob) => String.fromCharCode(...(await bytesOf(blob.slice(0, 8))));
  const file = (await startOf(given)).startsWith('\x1f\x8b') ? await unpacked(given) : given;
  const start = await startOf(file);
  if (openers.workbook && start.startsWith('PK\x03\x04')) return openers.workbook(file);
  if (BINARY.test(start)) {
    refuse(`It is not text. Save or unpack it as CSV${openers.workbook ? ' or .xlsx' : ''}.`);
  }
  checkSize(file.size, MOST_CHARACTERS, 'bytes');
  const bytes = await bytesOf(file);
  try {
    const decoder = new TextDecoder(openers.encoding?.(bytes), { fatal: !openers.encoding });
    const sheets = [{ name: '', text: decoder.decode(bytes), options: {} }];
    return { sheets, first: 0, encoding: decoder.encoding };
  } catch {
    return refuse('It is not UTF-8 text. From a spreadsheet, save it as “CSV UTF-8”.');
  }
}

import { analyse } from 'chardet';
import { type Contents, contentsOf } from '../../input/file.ts';
import { openWorkbook } from './workbook.ts';

export type { Contents };

/** The encoding is detected from this many bytes either side of the first that is not ASCII. */
const SAMPLE_BYTES = 8192;

function detectEncoding(bytes: Uint8Array): string {
  let at = 0;
  while (at < bytes.length && bytes[at] < 128) at++;
  if (at === bytes.length) return 'utf-8';
  const matches = analyse(bytes.subarray(Math.max(0, at - SAMPLE_BYTES), at + SAMPLE_BYTES));
  // chardet gives valid UTF-8 with a few accents 80, which English words in Latin-1 can outscore.
  const unicode = matches.find(({ name, confidence }) => name === 'UTF-8' && confidence >= 80);
  return (unicode ?? matches[0])?.name ?? 'windows-1252';
}

/** Reads text, in the encoding given or detected, or a workbook. Either may be gzipped. */
export const openFile = (file: Blob, encoding?: string): Promise<Contents> =>
  contentsOf(file, {
    encoding: (bytes) => encoding ?? detectEncoding(bytes),
    workbook: openWorkbook,
  });

import type { Report } from '../../input/report.ts';
import type { Source } from '../../model/reading.ts';
import type { Contents } from './files.ts';

export type Request = { source: Source } | { file: File; encoding?: string };

/**
 * A dataset's labels (list 0) and annotations come before the report, and in pieces, so that no
 * one message stalls the page.
 */
export type Reply =
  { list: number; piece: string[] } | { result: Report | Contents } | { failure: string };

import { Account, type Decision } from '../../input/account.ts';
import { read } from '../../input/parse.ts';
import type { Dataset } from '../../model/dataset.ts';
import { FarlinkError, type Place, type Remedy } from '../../model/error.ts';
import type { ParseOptions, Source } from '../../model/reading.ts';
import { type Excerpt, excerptOf, spansOfRows } from './excerpt.ts';

/** An error as plain data, which can leave a worker. */
export interface Fault {
  message: string;
  remedies: Remedy[];
  /** The stretches of the text to highlight. */
  spans: NonNullable<Place['span']>[];
}

/** All that the panel shows of one reading. */
export interface Report {
  data?: Dataset;
  fault?: Fault;
  decisions: Decision[];
  chosen: ParseOptions;
  excerpt?: Excerpt;
}

export function faultOf(error: unknown): Fault {
  const message = error instanceof Error ? error.message : String(error);
  if (!(error instanceof FarlinkError)) return { message, remedies: [], spans: [] };
  return { message, remedies: error.remedies, spans: error.place.span ? [error.place.span] : [] };
}

/** Reads a source. The excerpt takes in its fault, or else the dataset's rows named in `marked`. */
export function report({ text, options = {} }: Source, marked: number[] = []): Report {
  const account = new Account(options);
  let data: Dataset | undefined;
  let fault: Fault | undefined;
  try {
    data = read(text, account);
  } catch (error) {
    fault = faultOf(error);
  }
  const spans = fault?.spans ?? spansOfRows(account, marked);
  const { decisions, chosen } = account;
  return { data, fault, decisions, chosen, excerpt: excerptOf(account, spans) };
}

import { type Dataset, holdsCodes } from '../model/dataset.ts';
import type { JobControl, Method } from '../model/method.ts';
import { coreData } from './data.ts';
import { errorFrom, outOfMemory } from './fault.ts';
import { completeMethod } from './method.ts';
import { helpersFor } from './pool.ts';
import { runJob } from './route.ts';

/** Fields other than `data` and `method` reach C++ as they are. */
export interface CoreRequest {
  data?: Dataset;
  method?: Method;
  [field: string]: unknown;
}

/** A worker holds a table as it arrived, in its heap, and laid out for a scan. */
const COPIES = 4;

/** Past this many letters or alleles, one helper could take a job from text to tree over 1 GB. */
const MOST_SHARED_CODES = 2.5e7;

/** What a worker needs for a tree besides the table. */
export const SCAN_BYTES = 2e8;

/** The rough number of steps in one pass over all pairs of rows. */
export function pairWork(data: Dataset): number {
  return (data.n * data.n * (10 + (data.kind === 'observations' ? data.d : 0))) / 2;
}

/**
 * Calls a function that cpp/wasm exposes. `data` must have passed `datasetFrom`.
 * `work` is the job's rough number of arithmetic steps. A job that several cores can share gives
 * `helperBytes`: what each further core needs besides its copies of the table.
 */
export async function callCore<Result>(
  name: string,
  { data, method = {}, ...fields }: CoreRequest,
  work: number,
  { signal, onProgress, background, cores }: JobControl = {},
  helperBytes?: number,
): Promise<Result> {
  const settled = completeMethod(method, data);
  const request = { ...fields, method: settled, data: data && coreData(data, settled.metric) };
  signal?.throwIfAborted();

  let reported = -1;
  const report = (fraction: number): void => {
    if (fraction <= reported) return;
    reported = fraction;
    onProgress?.(fraction);
  };
  // An exception must not pass through the core, so it stops the job and is thrown afterwards.
  const thrown: unknown[] = [];
  const listen = (fraction: number): boolean => {
    try {
      report(fraction);
    } catch (error) {
      thrown.push(error);
    }
    return thrown.length > 0 || Boolean(signal?.aborted);
  };
  const table = data?.kind === 'observations' ? data : undefined;
  if (table && holdsCodes(table) && table.values.length > MOST_SHARED_CODES) cores ??= 1;
  const reply = await runJob({
    call: { name, request },
    work,
    isGiven: data?.kind === 'distances',
    helpers: () =>
      table && helperBytes ? helpersFor(helperBytes + COPIES * table.values.byteLength, cores) : 0,
    listener: onProgress ? listen : undefined,
    signal,
    background,
  });

  if (thrown.length > 0) throw thrown[0];
  signal?.throwIfAborted();
  if (reply.crash) throw new Error(`The clustering worker stopped (${reply.crash}). Try again.`);
  if (reply.exhausted) throw outOfMemory();
  if (reply.fault) throw errorFrom(reply.fault, data);
  report(1);
  return reply.result as Result;
}

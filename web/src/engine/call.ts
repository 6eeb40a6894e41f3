import type { Dataset } from '../model/dataset.ts';
import type { JobControl, Method } from '../model/method.ts';
import { compiledCore } from './compile.ts';
import { coreData } from './data.ts';
import { errorFrom, outOfMemory } from './fault.ts';
import { runHere } from './instance.ts';
import { completeMethod } from './method.ts';
import { queue } from './queue.ts';
import { nodeThreads } from './thread.ts';

/** Fields other than `data` and `method` reach C++ as they are. */
export interface CoreRequest {
  data?: Dataset;
  method?: Method;
  [field: string]: unknown;
}

/** Up to this many steps, a job ends sooner than a worker could start. */
const SHORT_JOB = 2e7;

/** The rough number of steps in one pass over all pairs of rows. */
export function pairWork(data: Dataset): number {
  return (data.n * data.n * (10 + (data.kind === 'observations' ? data.d : 0))) / 2;
}

/**
 * A long job goes to the worker if it must be cancellable or would freeze a page. Handing over
 * given distances blocks the caller as long as clustering them does, so only a signal sends those.
 */
function needsWorker(work: number, signal?: AbortSignal, data?: Dataset): boolean {
  if (work <= SHORT_JOB) return false;
  if (signal) return true;
  return !nodeThreads && 'document' in globalThis && data?.kind !== 'distances';
}

/**
 * Calls a function that cpp/wasm exposes. `data` must have passed `datasetFrom`.
 * `work` is the job's rough number of arithmetic steps.
 */
export async function callCore<Result>(
  name: string,
  { data, method = {}, ...fields }: CoreRequest,
  work: number,
  { signal, onProgress, background }: JobControl = {},
): Promise<Result> {
  const settled = completeMethod(method, data);
  const request = { ...fields, method: settled, data: data && coreData(data, settled.metric) };
  const job = { name, request, module: await compiledCore() };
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
  const reply =
    (needsWorker(work, signal, data) &&
      (await queue.run(job, { signal, onProgress: report, background }))) ||
    (await runHere(job.module, job, onProgress ? listen : undefined));

  if (thrown.length > 0) throw thrown[0];
  signal?.throwIfAborted();
  if (reply.exhausted) throw outOfMemory();
  if (reply.fault) throw errorFrom(reply.fault, data);
  report(1);
  return reply.result as Result;
}

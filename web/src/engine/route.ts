// Decides where a job runs. The caller's arrays are read or copied before `runJob` returns.

import type { JobControl } from '../model/method.ts';
import { compiledCore } from './compile.ts';
import { outOfMemory } from './fault.ts';
import { Instance } from './instance.ts';
import { Lease } from './lease.ts';
import type { Crew } from './pool.ts';
import type { Call, Listener, Reply, Runner } from './protocol.ts';
import { queue } from './queue.ts';
import { share } from './share.ts';
import { nodeThreads } from './thread.ts';

export interface Job extends Pick<JobControl, 'signal' | 'background'> {
  call: Call;
  /** The rough number of arithmetic steps. */
  work: number;
  /** Whether its data are given distances. */
  isGiven: boolean;
  /** How many further cores it may have. */
  helpers(): number;
  listener?: Listener;
}

/** Up to this many steps, a job ends sooner than a worker could start. */
const SHORT_JOB = 2e7;
/** At most a few seconds. */
const BEARABLE_JOB = 2e10;

/** While it is on, jobs run at once on this thread, because printing waits for no worker. */
export const haste = { on: false };

const isShort = (work: number): boolean => work <= (haste.on ? BEARABLE_JOB : SHORT_JOB);

/** Whether the page allows workers. The first one settles it. */
let workersAllowed: boolean | undefined;
/** How many jobs in the queue have their lead on this thread. */
let ledHere = 0;
let local: { instance: Instance; lease: Lease } | undefined;

/** This thread's instance. A job that has it keeps it, even if it is released meanwhile. */
function here(module: WebAssembly.Module): Runner {
  local ??= {
    instance: new Instance(module),
    lease: new Lease(() => {
      local = undefined;
    }),
  };
  const own = local;
  return (call, listener) => {
    const reply = own.instance.run(call, listener);
    if (own === local) own.lease.rest(reply.heapBytes ?? 0);
    return reply;
  };
}

/** A copy of a request. Each buffer that it makes is added to `buffers`. */
function copyOf<Value>(value: Value, buffers: ArrayBuffer[]): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => copyOf(item, buffers)) as Value;
  if (ArrayBuffer.isView(value)) {
    try {
      const copy = (value as unknown as Float64Array).slice();
      buffers.push(copy.buffer);
      return copy as Value;
    } catch {
      throw outOfMemory();
    }
  }
  const fields = Object.entries(value).map(([name, field]) => [name, copyOf(field, buffers)]);
  return Object.fromEntries(fields);
}

/**
 * A long job is led by a worker if it must be cancellable or would freeze a page. Handing over
 * given distances blocks the caller as long as clustering them does, so only a signal sends those.
 */
function needsWorker({ work, signal, isGiven }: Job): boolean {
  if (isShort(work) || workersAllowed === false) return false;
  return Boolean(signal) || (!nodeThreads && 'document' in globalThis && !isGiven);
}

export async function runJob(job: Job): Promise<Reply> {
  const { listener, signal, background } = job;
  const inWorker = needsWorker(job);
  const helpers = !isShort(job.work) && workersAllowed !== false ? job.helpers() : 0;
  // A job that cannot be cancelled does not wait behind one that might never end.
  const leadsHere = !inWorker && helpers > 0 && (queue.isIdle || ledHere > 0);
  const compiled = compiledCore();
  const waits = compiled instanceof Promise || inWorker || (leadsHere && !queue.isIdle);
  const buffers: ArrayBuffer[] = [];
  const call = waits ? copyOf(job.call, buffers) : job.call;
  const module = compiled instanceof Promise ? await compiled : compiled;
  if (signal?.aborted) return { stopped: true };

  // A background job needs its copy again if it starts over.
  const moved = background ? [] : buffers;
  const lead = async (runner: Runner, crew: Crew): Promise<Reply> => {
    if (helpers === 0) return runner({ ...call, moved }, listener);
    const recruit = (most: number) =>
      Array.from({ length: crew.isStopped ? 0 : Math.min(most, helpers) }, () => crew.take(module));
    const request = { ...call.request, cores: helpers + 1 };
    return share({ ...call, request }, runner, recruit, listener);
  };

  if (leadsHere) {
    ledHere++;
    return queue.run((crew) => lead(here(module), crew), {}).finally(() => ledHere--);
  }
  if (!inWorker) return here(module)(call, listener);

  const task = async (crew: Crew): Promise<Reply> => {
    const worker = crew.take(module);
    const started = await worker.started;
    if (crew.isStopped) return { stopped: true };
    workersAllowed = started || (workersAllowed ?? false);
    if (!started) return here(module)(call, listener);
    return lead(worker.run.bind(worker), crew);
  };
  return queue.run(task, { signal, background });
}

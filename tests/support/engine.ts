import os from 'node:os';
import { Worker } from 'node:worker_threads';
import { vi } from 'vitest';
import { makeData } from '../bench/data.js';

/** Long enough to go to the worker when it has a signal. */
export const MEDIUM = makeData({ kind: 'clustered', n: 2000, d: 4 });
/** Hours of work, which every test stops. */
export const ENDLESS = [makeData({ kind: 'noise', n: 1_000_000, d: 1 }), { algorithm: 'clink' }];
export const SMALL = [[0], [1], [5]];

/** The library with no instance and no worker yet, and the workers that it then gives jobs to. */
export async function freshEngine(cores = 1) {
  vi.spyOn(os, 'availableParallelism').mockReturnValue(cores);
  vi.resetModules();
  const farlink = await import('../../web/src/index.ts');
  const posts = vi.spyOn(Worker.prototype, 'postMessage');
  const inWorker = (data, options = {}) =>
    farlink.cluster(data, { signal: new AbortController().signal, ...options });
  /** Starts the endless job, and waits until it is running. */
  async function startEndless(options = {}) {
    const controller = new AbortController();
    let outcome;
    await new Promise((onProgress) => {
      outcome = farlink
        .cluster(ENDLESS[0], { ...ENDLESS[1], ...options, signal: controller.signal, onProgress })
        .catch((error) => error);
    });
    return { outcome, abort: (reason) => controller.abort(reason) };
  }
  return {
    ...farlink,
    posts,
    /** The requests of every call of this name that went to a worker. */
    sent: (name) =>
      posts.mock.calls.filter(([call]) => call.name === name).map(([call]) => call.request),
    workers: () => [...new Set(posts.mock.contexts)],
    inWorker,
    startEndless,
  };
}

export const isAlive = (worker) => worker.threadId >= 0;

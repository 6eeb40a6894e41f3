import { Worker } from 'node:worker_threads';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { makeData } from '../bench/data.js';

/** Long enough to go to the worker when it has a signal. */
const MEDIUM = makeData({ kind: 'clustered', n: 2000, d: 4 });
/** Hours of work, which every test stops. */
const ENDLESS = [makeData({ kind: 'noise', n: 1_000_000, d: 1 }), { algorithm: 'clink' }];
const SMALL = [[0], [1], [5]];

/** The library with no instance and no worker yet, and the workers that it then gives jobs to. */
async function freshEngine() {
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
    workers: () => [...new Set(posts.mock.contexts)],
    inWorker,
    startEndless,
  };
}

const isAlive = (worker) => worker.threadId >= 0;

afterEach(() => vi.restoreAllMocks());

test('the worker gives the same tree, and leaves the data with the caller', async () => {
  const { cluster, inWorker, workers } = await freshEngine();
  for (const data of [MEDIUM, makeData({ kind: 'given distances', n: 2100, d: 2 })]) {
    const before = Buffer.from(data.values.slice().buffer);
    expect(await inWorker(data)).toEqual(await cluster(data));
    expect(before.equals(Buffer.from(data.values.buffer))).toBe(true);
  }
  expect(workers()).toHaveLength(1);
});

describe('progress', () => {
  test.each(['complete', 'single', 'average', 'ward', 'median'])(
    'of %s linkage rises to 1',
    async (linkage) => {
      const { cluster, bootstrapSupport } = await freshEngine();
      // Reports are spaced in time. With this clock, each one gets through.
      let now = 0;
      vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
      const data = makeData({ kind: 'clustered', n: 3000, d: 3 });
      const tree = await cluster(data, { linkage });
      for (const job of [
        (options) => cluster(data, options),
        (options) => bootstrapSupport(data, tree, { ...options, replicates: 2 }),
      ]) {
        const fractions = [];
        await job({ linkage, onProgress: (fraction) => fractions.push(fraction) });
        expect(fractions.length).toBeGreaterThan(2);
        expect(fractions).toEqual([...new Set(fractions)].sort((a, b) => a - b));
        expect(fractions[0]).toBeGreaterThanOrEqual(0);
        expect(fractions.at(-1)).toBe(1);
      }
    },
  );

  test("a listener's exception ends its job alone, here or in the worker", async () => {
    const { cluster, inWorker } = await freshEngine();
    const error = new RangeError('from the listener');
    const onProgress = () => {
      throw error;
    };
    for (const run of [cluster, inWorker]) {
      await expect(run(ENDLESS[0], { ...ENDLESS[1], onProgress })).rejects.toBe(error);
      expect((await run(MEDIUM)).n).toBe(MEDIUM.n);
    }
  });
});

describe('cancelling', () => {
  test('a job whose signal has already fired does not start', async () => {
    const { cluster, posts } = await freshEngine();
    for (const data of [SMALL, MEDIUM]) {
      await expect(cluster(data, { signal: AbortSignal.abort() })).rejects.toMatchObject({
        name: 'AbortError',
      });
    }
    expect(posts).not.toHaveBeenCalled();
  });

  test('a waiting job leaves the queue, and the one behind a running job goes on', async () => {
    const { inWorker, startEndless, posts } = await freshEngine();
    const running = await startEndless();
    const controller = new AbortController();
    const waiting = inWorker(MEDIUM, { signal: controller.signal });
    const last = inWorker(MEDIUM);
    await new Promise((resolve) => setTimeout(resolve));
    controller.abort('not wanted');
    await expect(waiting).rejects.toBe('not wanted');
    running.abort();
    expect((await last).n).toBe(MEDIUM.n);
    expect(posts).toHaveBeenCalledTimes(2);
  });

  test('a hundred times leaves one worker, which works', async () => {
    const { cluster, inWorker, workers } = await freshEngine();
    const data = makeData({ kind: 'noise', n: 100_000, d: 1 });
    for (let round = 0; round < 100; round++) {
      const controller = new AbortController();
      const abort = () => controller.abort(round);
      const job = cluster(data, {
        algorithm: 'clink',
        signal: controller.signal,
        onProgress: abort,
      });
      // Some are stopped before the worker has started, and the rest while they run.
      if (round % 4 === 0) setTimeout(abort);
      await expect(job).rejects.toBe(round);
    }
    expect(await inWorker(MEDIUM)).toEqual(await cluster(MEDIUM));
    await expect.poll(() => workers().filter(isAlive).length, { timeout: 30_000 }).toBe(1);
  }, 180_000);
});

test('a background job gives way to another, and then starts again', async () => {
  const { inWorker, startEndless, posts } = await freshEngine();
  const background = await startEndless({ background: true });
  expect((await inWorker(MEDIUM)).n).toBe(MEDIUM.n);
  expect(posts.mock.calls.map(([job]) => job.request.data.n)).toEqual([1_000_000, 2000, 1_000_000]);
  background.abort('enough');
  expect(await background.outcome).toBe('enough');
});

describe('a worker that dies', () => {
  test('fails its own job, and the next gets another', async () => {
    const { inWorker, startEndless, workers } = await freshEngine();
    const { outcome } = await startEndless();
    const next = inWorker(MEDIUM);
    await workers()[0].terminate();
    expect((await outcome).message).toMatch(/worker stopped.*Try again/);
    expect((await next).n).toBe(MEDIUM.n);
  });

  test('between jobs is replaced', async () => {
    const { inWorker, workers } = await freshEngine();
    const tree = await inWorker(MEDIUM);
    await workers()[0].terminate();
    expect(await inWorker(MEDIUM)).toEqual(tree);
    expect(workers()).toHaveLength(2);
  });

  test('while starting costs no job, and later jobs still get a worker', async () => {
    const { inWorker, workers } = await freshEngine();
    const tree = await inWorker(MEDIUM);
    await workers()[0].terminate();
    vi.spyOn(Worker.prototype, 'ref').mockImplementationOnce(function () {
      this.terminate();
    });
    expect(await inWorker(MEDIUM)).toEqual(tree);
    expect(workers()).toHaveLength(1);
    expect(await inWorker(MEDIUM)).toEqual(tree);
    expect(workers()).toHaveLength(2);
  });
});

describe('too-large is followed by a job that works', () => {
  const tooLarge = (reason) => ({ code: 'too-large', message: expect.stringMatching(reason) });
  const noRoom = () => {
    throw new RangeError('out of memory');
  };

  test('after a job that could never fit', async () => {
    const { cluster, inWorker } = await freshEngine();
    for (const run of [cluster, inWorker]) {
      await expect(run(ENDLESS[0], { algorithm: 'naive' })).rejects.toMatchObject(
        tooLarge(/at most [\d,]+ rows/),
      );
      expect((await run(MEDIUM)).n).toBe(MEDIUM.n);
    }
  });

  test('after the heap could not grow, however often', async () => {
    const { cluster, optimalLeafOrder } = await freshEngine();
    const tree = await cluster(MEDIUM);
    const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow').mockImplementation(noRoom);
    const wide = makeData({ kind: 'noise', n: 5000, d: 2 });
    const chain = await cluster(wide, { algorithm: 'slink' });
    for (let round = 0; round < 200; round++) {
      await expect(optimalLeafOrder(wide, chain)).rejects.toMatchObject(
        tooLarge(/not enough memory/),
      );
    }
    // A leak would have used up the heap by now.
    expect(await cluster(MEDIUM)).toEqual(tree);
    expect(grow).toHaveBeenCalled();
  });

  test('after there was no room for an instance', async () => {
    const { cluster } = await freshEngine();
    vi.spyOn(WebAssembly, 'instantiate').mockImplementationOnce(async () => noRoom());
    await expect(cluster(SMALL)).rejects.toMatchObject(tooLarge(/not enough memory/));
    expect([...(await cluster(SMALL)).height]).toEqual([1, 5]);
  });

  test("after there was no room for the worker's copy", async () => {
    const { inWorker, posts } = await freshEngine();
    posts.mockImplementationOnce(noRoom);
    await expect(inWorker(MEDIUM)).rejects.toMatchObject(tooLarge(/not enough memory/));
    expect((await inWorker(MEDIUM)).n).toBe(MEDIUM.n);
  });
});

test('twenty thousand errors in a row leak neither stack nor heap', async () => {
  const { cluster } = await freshEngine();
  const instances = vi.spyOn(WebAssembly, 'instantiate');
  const grow = vi.spyOn(WebAssembly.Memory.prototype, 'grow');
  const data = makeData({ kind: 'noise', n: 100, d: 5 });
  const faults = [
    ['bad-cell', { ...data, values: data.values.with(499, Infinity) }, {}],
    ['undefined-distance', { ...data, values: data.values.with(499, 1e200) }, {}],
    ['missing-pair', { kind: 'distances', n: 3, values: Float64Array.of(1, 2, NaN) }, {}],
    ['bad-option', data, { linkage: 'ward', metric: 'cosine' }],
  ];
  for (let round = 0; round < 5000; round++) {
    for (const [code, input, options] of faults) {
      expect(await cluster(input, options).catch((error) => error.code)).toBe(code);
    }
  }
  expect([...(await cluster(SMALL)).height]).toEqual([1, 5]);
  expect(instances).toHaveBeenCalledTimes(1);
  expect(grow).not.toHaveBeenCalled();
});

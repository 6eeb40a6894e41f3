import { getEventListeners } from 'node:events';
import { Worker } from 'node:worker_threads';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { makeData } from '../bench/data.js';
import { ENDLESS, freshEngine, isAlive, MEDIUM, SMALL } from '../support/engine.ts';

afterEach(() => vi.restoreAllMocks());

function countInstances() {
  const { Instance } = WebAssembly;
  // biome-ignore lint/complexity/useArrowFunction: it is called with `new`
  return vi.spyOn(WebAssembly, 'Instance').mockImplementation(function (module, imports) {
    return new Instance(module, imports);
  });
}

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
    const { inWorker, startEndless, sent } = await freshEngine();
    const running = await startEndless();
    const controller = new AbortController();
    const waiting = inWorker(MEDIUM, { signal: controller.signal });
    const last = inWorker(MEDIUM);
    await new Promise((resolve) => setTimeout(resolve));
    controller.abort('not wanted');
    await expect(waiting).rejects.toBe('not wanted');
    running.abort();
    expect((await last).n).toBe(MEDIUM.n);
    expect(sent('cluster')).toHaveLength(2);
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
  const { inWorker, startEndless, sent } = await freshEngine();
  const background = await startEndless({ background: true });
  expect((await inWorker(MEDIUM)).n).toBe(MEDIUM.n);
  await expect.poll(() => sent('cluster').map(({ data }) => data.n)).toEqual([1e6, 2000, 1e6]);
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
  function noRoom() {
    throw new RangeError('out of memory');
  }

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
    countInstances().mockImplementationOnce(noRoom);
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
  const instances = countInstances();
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

describe("a caller's arrays are free as soon as the call returns", () => {
  const ENTRIES = {
    cluster: ({ data }) => [data],
    transform: ({ data }) => [data, [{ name: 'zscore', of: 'columns' }]],
    clusterColumns: ({ data }) => [data],
    copheneticCorrelation: ({ data, tree }) => [data, tree],
    silhouette: ({ data, groups }) => [data, groups],
    silhouetteProfile: ({ data, tree }) => [data, tree],
    bootstrapSupport: ({ data, tree }) => [data, tree],
    optimalLeafOrder: ({ data, tree }) => [data, tree],
    farthestPair: ({ data, tree }) => [data, tree, tree.n - 2],
    treeCorrelation: ({ tree, other }) => [tree, other],
    cutAgreement: ({ groups }) => [groups, groups.toReversed()],
    dominantColumn: ({ data }) => [data],
  };

  test.each(Object.keys(ENTRIES))('%s', async (name) => {
    const library = await freshEngine(2);
    const data = makeData({ kind: 'mixed scales', n: 1800, d: 4 });
    const tree = await library.cluster(data);
    const other = await library.cluster(data, { linkage: 'single' });
    const given = { data, tree, other, groups: library.cut(tree, { k: 4 }) };
    const more = name === 'bootstrapSupport' ? { replicates: 40 } : {};
    const essence = (result) => (name === 'optimalLeafOrder' ? result.order : result);
    const expected = essence(await library[name](...ENTRIES[name](given), more));

    // The first runs here at once, the second waits for a worker, and the third behind that.
    const jobs = [{}, { signal: new AbortController().signal }, {}].map((control) => {
      const own = structuredClone(given);
      const job = library[name](...ENTRIES[name](own), { ...more, ...control });
      for (const array of [own.data.values, own.tree.height, own.tree.left, own.groups]) {
        array.fill(1);
      }
      return job;
    });
    for (const result of await Promise.all(jobs)) expect(essence(result)).toEqual(expected);
  });

  test('given distances, at the first call and in a worker', async () => {
    const { cluster, inWorker } = await freshEngine();
    const data = makeData({ kind: 'given distances', n: 2100, d: 2 });
    const jobs = [cluster, inWorker].map((run) => {
      const values = data.values.slice();
      const job = run({ ...data, values });
      values.fill(1);
      return job;
    });
    const expected = await cluster(data);
    expect(await Promise.all(jobs)).toEqual([expected, expected]);
  });
});

describe('a grown heap is released although small jobs keep coming', () => {
  const LARGE = { kind: 'observations', n: 100, d: 90_000, values: new Float64Array(9e6) };
  const later = (milliseconds) => {
    const now = performance.now();
    vi.spyOn(performance, 'now').mockReturnValue(now + milliseconds);
  };

  test('on this thread', async () => {
    const { cluster } = await freshEngine();
    const instances = countInstances();
    await cluster(LARGE);
    later(0);
    for (let second = 1; second <= 8; second++) {
      await cluster(SMALL);
      if (second === 2) expect(instances).toHaveBeenCalledTimes(1);
      later(1000);
    }
    expect(instances).toHaveBeenCalledTimes(2);
  });

  test('in the worker', async () => {
    const { inWorker, workers } = await freshEngine();
    await inWorker(LARGE);
    for (let second = 1; second <= 8; second++) {
      await inWorker(MEDIUM);
      later(1000);
    }
    await expect.poll(() => workers().map(isAlive)).toEqual([false, true]);
  });
});

test('thirty jobs put one listener on their signal, which stops them all', async () => {
  const { inWorker, workers } = await freshEngine();
  const controller = new AbortController();
  const { signal } = controller;
  await Promise.all(Array.from({ length: 30 }, () => inWorker(MEDIUM, { signal })));
  expect(getEventListeners(signal, 'abort')).toHaveLength(0);
  const jobs = Array.from({ length: 30 }, () => inWorker(MEDIUM, { signal }).catch((why) => why));
  expect(getEventListeners(signal, 'abort')).toHaveLength(1);
  controller.abort('enough');
  expect(await Promise.all(jobs)).toEqual(Array(30).fill('enough'));
  expect(workers()).toHaveLength(1);
});

import { afterEach, describe, expect, test, vi } from 'vitest';
import { makeData } from '../bench/data.js';
import { freshEngine, isAlive, MEDIUM } from '../support/engine.ts';

const TABLE = makeData({ kind: 'noise', n: 700, d: 3 });
const cancellable = () => ({ signal: new AbortController().signal });

afterEach(() => vi.restoreAllMocks());

/** An engine on a machine of four cores, and a bootstrap that takes about a second. */
async function setUp(method = {}) {
  const engine = await freshEngine(4);
  const tree = await engine.cluster(TABLE, method);
  const bootstrap = (options) =>
    engine.bootstrapSupport(TABLE, tree, { ...method, replicates: 600, ...options });
  /** Starts a far longer one, and waits until every helper has a tile. */
  async function startLong(options) {
    const outcome = bootstrap({ replicates: 10_000, ...options }).catch((error) => error);
    const helpers = () =>
      new Set(engine.posts.mock.contexts.filter((_, at) => isTile(engine.posts.mock.calls[at])));
    await expect.poll(() => helpers().size, { timeout: 30_000 }).toBe(3);
    return { outcome, helpers: [...helpers()] };
  }
  return { ...engine, bootstrap, startLong };
}

const isTile = ([call]) => call.name === 'helpTile';

describe('a bootstrap has the same bits on any number of cores', () => {
  // One draw in nine has no correlation, and is made up for in a later scan.
  test.each([{}, { metric: 'correlation', linkage: 'average' }])('%o', async (method) => {
    const { bootstrap, sent, posts } = await setUp(method);
    const alone = await bootstrap({ cores: 1 });
    expect(posts).not.toHaveBeenCalled();
    for (const control of [{}, { cores: 2, ...cancellable() }]) {
      posts.mockClear();
      const fractions = [];
      const onProgress = (fraction) => fractions.push(fraction);
      expect(await bootstrap({ ...control, onProgress })).toEqual(alone);
      expect(sent('helpTile').length).toBeGreaterThan(0);
      expect(fractions.length).toBeGreaterThan(10);
      expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    }
  });
});

describe('a tree has the same bits on any number of cores', () => {
  test.each([
    ['noise', 14_000, 24, {}],
    ['ratings', 14_000, 24, { metric: 'manhattan' }],
    ['embeddings', 4000, 768, { metric: 'cosine' }],
    ['missing', 7000, 50, { metric: 'correlation' }],
    ['skewed counts', 6000, 50, { metric: 'canberra' }],
    ['noise', 2500, 1000, { metric: 'manhattan', linkage: 'average' }],
  ])('%s, %i × %i, %o', async (kind, n, d, method) => {
    const { cluster, sent, posts } = await freshEngine(3);
    const data = makeData({ kind, n, d });
    const alone = await cluster(data, { ...method, cores: 1 });
    for (const control of [{}, cancellable()]) {
      posts.mockClear();
      expect(await cluster(data, { ...method, ...control })).toEqual(alone);
      expect(sent('cluster').filter(({ role }) => role === 'help')).toHaveLength(2);
    }
  });
});

describe('a search in space', () => {
  const data = makeData({ kind: 'counts', n: 24_000, d: 14 });

  test('gives each helper a part of each epoch, and has the same bits', async () => {
    const { cluster, sent, posts } = await freshEngine(3);
    const alone = await cluster(data, { cores: 1 });
    expect(alone.ties.length).toBeGreaterThan(1000);
    for (const control of [{}, cancellable()]) {
      posts.mockClear();
      expect(await cluster(data, control)).toEqual(alone);
      expect(sent('helpTile').slice(0, 4)).toEqual([0, 1, 0, 1].map((tile) => ({ tile })));
    }
  });

  test('survives a helper that dies', async () => {
    const { cluster, workers } = await freshEngine(2);
    const job = cluster(data);
    await workers()[0].terminate();
    expect(await job).toEqual(await cluster(data, { cores: 1 }));
  });
});

test('an undefined distance is reported, whichever core meets it', async () => {
  const { cluster, sent } = await freshEngine(3);
  const data = makeData({ kind: 'noise', n: 6000, d: 100 });
  data.values.fill(NaN, 4000 * 100, 4000 * 100 + 50).fill(NaN, 5000 * 100 + 50, 5001 * 100);
  await expect(cluster(data, { metric: 'canberra' })).rejects.toMatchObject({
    code: 'undefined-distance',
    place: { rows: [4000, 5000] },
  });
  expect(sent('cluster')).toHaveLength(2);
});

test('a seed gives the support that it gave in the first release', async () => {
  const { cluster, bootstrapSupport } = await freshEngine();
  const data = makeData({ kind: 'noise', n: 8, d: 4 });
  const method = { metric: 'correlation' };
  const support = await bootstrapSupport(data, await cluster(data, method), { ...method, seed: 5 });
  expect([...support]).toEqual([0.51, 0.4, 0.38, 0.33, 0.31, 0.22, 1]);
});

test('short jobs start no helper', async () => {
  const { bootstrap, cluster, inWorker, workers } = await setUp();
  await bootstrap({ replicates: 20 });
  await cluster(MEDIUM);
  expect(workers()).toHaveLength(0);
  await inWorker(MEDIUM);
  expect(workers()).toHaveLength(1);
});

test('the pool is bounded by the cores, by the option and by memory', async () => {
  const { bootstrap, sent, posts } = await setUp();
  const helpers = async (options) => {
    posts.mockClear();
    await bootstrap({ replicates: 200, ...options });
    return sent('bootstrapSupport').filter(({ role }) => role === 'help').length;
  };
  expect(await helpers({ cores: 100 })).toBe(3);
  expect(await helpers({ cores: 3 })).toBe(2);
  vi.spyOn(process, 'availableMemory').mockReturnValue(5e8);
  expect(await helpers()).toBe(1);
  for (const cores of [0, 1.5, 'all']) {
    await expect(bootstrap({ cores })).rejects.toMatchObject({ code: 'bad-option' });
  }
});

test('spare workers end after a rest', async () => {
  const { bootstrap, workers } = await setUp();
  await bootstrap(cancellable());
  expect(workers()).toHaveLength(4);
  await expect.poll(() => workers().filter(isAlive).length, { timeout: 20_000 }).toBe(1);
});

test('cancelling stops every worker', async () => {
  const { startLong, workers } = await setUp();
  const controller = new AbortController();
  const { outcome } = await startLong({ signal: controller.signal });
  controller.abort('enough');
  expect(await outcome).toBe('enough');
  await expect
    .poll(() => workers().map(isAlive), { timeout: 20_000 })
    .toEqual(Array(4).fill(false));
});

test("a listener's exception stops the helpers of a lead on this thread", async () => {
  const { startLong, bootstrap, workers } = await setUp();
  const onProgress = vi.fn();
  const { outcome } = await startLong({ onProgress });
  const error = new Error('from the listener');
  onProgress.mockImplementation(() => {
    throw error;
  });
  expect(await outcome).toBe(error);
  await expect.poll(() => workers().some(isAlive), { timeout: 20_000 }).toBe(false);
  expect((await bootstrap({ replicates: 200 })).at(-1)).toBe(1);
});

test('the others do the share of a helper that dies', async () => {
  const { startLong, bootstrap } = await setUp();
  const { outcome, helpers } = await startLong({ replicates: 2000 });
  await helpers[0].terminate();
  expect(await outcome).toEqual(await bootstrap({ replicates: 2000 }));
});

test('a lead that dies fails its own job, and takes its helpers with it', async () => {
  const { startLong, inWorker, workers } = await setUp();
  const { outcome, helpers } = await startLong(cancellable());
  const next = inWorker(MEDIUM);
  await workers()[0].terminate();
  expect((await outcome).message).toMatch(/worker stopped.*Try again/);
  expect((await next).n).toBe(MEDIUM.n);
  await expect.poll(() => helpers.some(isAlive), { timeout: 20_000 }).toBe(false);
});

test('short jobs run between the tiles of a long one, and long ones wait their turn', async () => {
  const { bootstrap, cluster } = await setUp();
  const jobs = [1, 2].map((seed) => bootstrap({ seed, replicates: 300 }));
  expect([...(await cluster([[0], [1], [5]])).height]).toEqual([1, 5]);
  for (const [at, support] of (await Promise.all(jobs)).entries()) {
    expect(support).toEqual(await bootstrap({ seed: at + 1, replicates: 300, cores: 1 }));
  }
});

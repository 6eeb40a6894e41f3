import { expect } from '@playwright/test';
import { test as base } from '../support/folder.ts';

/** Runs in the page: the library, data for it, and a record of every worker. */
async function prepare() {
  const { cluster } = await import('/farlink.js');
  const { makeData } = await import('/data.js');
  const alive = new Set();
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      alive.add(this);
    }
    terminate() {
      alive.delete(this);
      super.terminate();
    }
  };
  const medium = makeData({ kind: 'clustered', n: 3000, d: 4 });
  const huge = makeData({ kind: 'noise', n: 200_000, d: 1 });
  const works = async () => (await cluster(medium)).size.at(-1) === medium.n;
  const endless = (options) =>
    cluster(huge, { algorithm: 'clink', ...options }).catch((error) => error);
  Object.assign(window, { cluster, alive, medium, works, endless });
}

const test = base.extend({
  page: async ({ page, folder }, use) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    folder.copy('dist/lib/index.js', 'farlink.js');
    folder.copy('tests/bench/data.js', 'data.js');
    folder.write({ 'index.html': '<!doctype html><title>Engine</title>' });
    await page.goto(await folder.serve());
    await page.evaluate(prepare);
    await use(page);
    expect(errors).toEqual([]);
  },
});

test('a long job leaves the page free, reports progress, and keeps its input', async ({ page }) => {
  const found = await page.evaluate(async () => {
    const controller = new AbortController();
    await new Promise((onProgress) => endless({ signal: controller.signal, onProgress }));
    await new Promise(requestAnimationFrame);
    const small = await cluster([[0], [1], [5]]);
    controller.abort();
    return [[...small.height], await works(), medium.values.length];
  });
  expect(found).toEqual([[1, 5], true, 12_000]);
});

test('cancelling and restarting a hundred times leaves one worker, which works', async ({
  page,
}) => {
  test.slow();
  const found = await page.evaluate(async () => {
    const names = new Set();
    for (let round = 0; round < 100; round++) {
      const controller = new AbortController();
      const abort = () => controller.abort();
      // A stopped worker may compute a little longer, so these jobs are short enough not to pile up.
      const job = cluster(medium, {
        algorithm: 'clink',
        signal: controller.signal,
        onProgress: abort,
      });
      if (round % 4 === 0) setTimeout(abort);
      names.add(
        await job.then(
          () => controller.signal.reason.name,
          (error) => error.name,
        ),
      );
    }
    return [[...names], await works(), alive.size];
  });
  expect(found).toEqual([['AbortError'], true, 1]);
  await expect.poll(() => page.workers().length).toBe(1);
});

test('a worker that dies fails its job, and the next gets another', async ({ page }) => {
  const found = await page.evaluate(async () => {
    await works();
    const [worker] = alive;
    // It cannot read this message, and throws.
    worker.postMessage = () => Worker.prototype.postMessage.call(worker, null);
    const { message } = await endless();
    return [message, await works(), alive.has(worker), alive.size];
  });
  expect(found).toEqual([expect.stringMatching(/worker stopped.*Try again/), true, false, 1]);
});

test('too-large, and a failed allocation in the worker, are followed by a job that works', async ({
  page,
}) => {
  expect(await page.evaluate(async () => (await endless({ algorithm: 'naive' })).code)).toBe(
    'too-large',
  );
  expect(await page.evaluate(() => works())).toBe(true);
  await page.workers()[0].evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError('out of memory');
    };
  });
  const found = await page.evaluate(async () => {
    const wide = { kind: 'observations', n: 200, d: 50_000, values: new Float64Array(1e7) };
    return [await cluster(wide).catch((error) => error.code), await works()];
  });
  expect(found).toEqual(['too-large', true]);
});

test('thousands of errors in a row, here and in the worker, do no harm', async ({ page }) => {
  const found = await page.evaluate(async () => {
    const bad = { ...medium, values: medium.values.with(0, Infinity) };
    const codes = new Set();
    for (let round = 0; round < 3000; round++) {
      for (const data of [bad, [[0], [Infinity]]])
        codes.add(await cluster(data).catch((error) => error.code));
    }
    return [[...codes], await works(), alive.size];
  });
  expect(found).toEqual([['bad-cell'], true, 1]);
});

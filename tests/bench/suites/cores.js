// What all the cores give over one, in Node and through each host in Chromium.

import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bootstrapSupport, cluster } from 'farlink';
import { ROOT } from '../../../web/scripts/shell.mjs';
import { makeData } from '../data.js';
import { options, selected, withPage } from '../harness.js';
import { count, printTable, ratio, seconds } from '../report.js';
import { csv } from './page.js';

const CORES = availableParallelism();

const IN_NODE = [
  ['bootstrap', 'clustered', 2000, 20, { replicates: 200 }],
  ['tree', 'clustered', 100_000, 10, {}],
  ['tree', 'noise', 200_000, 5, {}],
  ['tree', 'noise', 40_000, 10, {}],
  ['tree', 'fold changes', 30_000, 24, {}],
  ['tree', 'embeddings', 10_000, 768, { metric: 'cosine' }],
  ['tree', 'skewed counts', 15_000, 50, { metric: 'canberra' }],
  ['tree', 'noise', 12_000, 100, { linkage: 'average' }],
  ['tree', 'noise', 15_000, 100, { linkage: 'single' }],
  ['tree', 'clustered', 1_000_000, 2, {}],
];

const IN_CHROMIUM = [
  ['tree', 'cluster', 10_000, 50, { method: { metric: 'canberra' } }],
  ['bootstrap', 'bootstrapSupport', 3000, 20, { figure: { support: true } }],
];

const inPage = (address) => async (page, saved) => {
  await page.goto(address);
  const file = { name: 'analysis.json', mimeType: 'application/json', buffer: Buffer.from(saved) };
  await page.locator('input[type=file]').first().setInputFiles(file);
};

const HOSTS = {
  'Hosted page': inPage('/dist/site/index.html'),
  'Offline file': inPage(pathToFileURL(join(ROOT, 'dist/farlink.html')).href),
  async Element(page, saved) {
    await page.goto('/');
    await page.addScriptTag({ url: '/dist/farlink.js' });
    await page.evaluate((data) => {
      document.body.append(Object.assign(document.createElement('farlink-dendrogram'), { data }));
    }, saved);
  },
};

/** Runs in the page before its own script: gives it so many cores, and times one job. */
function watch({ cores, call, n }) {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: cores });
  const { postMessage } = Worker.prototype;
  window.outcome = new Promise((resolve) => {
    Worker.prototype.postMessage = function (message, moved) {
      const start = performance.now();
      const { name, request } = message;
      if (name === call && request.data.n === n && request.role !== 'help') {
        this.addEventListener('message', ({ data: { reply } }) => {
          const numbers = reply?.result?.height ?? reply?.result;
          if (!(numbers instanceof Float64Array)) return;
          resolve({ time: (performance.now() - start) / 1000, bits: numbers.join() });
        });
      }
      postMessage.call(this, message, moved);
    };
  });
}

/** Amdahl's law, from the gain on this machine to that on eight cores. */
function onEight(gain) {
  const alone = Math.min(1, Math.max(0, (CORES / gain - 1) / (CORES - 1)));
  return 1 / (alone + (1 - alone) / 8);
}

/** `run(cores)` gives a `time` and the `bits` of its result. */
async function compare(name, run) {
  const [one, all] = [await run(1), await run(CORES)];
  const gain = one.time / all.time;
  const isSame = one.bits === all.bits;
  if (!isSame) process.exitCode = 1;
  const verdict = !isSame ? ', WRONG' : one.time > 1 && gain < 1.6 ? ', missed' : '';
  console.error(`${name}: ${seconds(one.time)}, ${ratio(gain)}${verdict}`);
  return {
    Case: name,
    'One core': seconds(one.time),
    [`${CORES} cores`]: seconds(all.time),
    Gain: `**${ratio(gain)}${verdict}**`,
    'Eight, on paper': ratio(onEight(gain)),
  };
}

async function inNode([job, kind, rows, d, method]) {
  const n = Math.round(rows * Number(options.scale));
  const words = [job, `${count(n)} × ${d}`, kind, method.linkage, method.metric];
  const name = `Node: ${words.filter(Boolean).join(', ')}`;
  if (!selected(name)) return [];
  const [small, data] = [n >> 2, n].map((n) =>
    makeData({ kind, n, d, seed: Number(options.seed) }),
  );
  // The compiler warms up here, or it would favour whichever ran second.
  await cluster(small, { ...method, cores: 1 });
  const tree = job === 'bootstrap' && (await cluster(data));
  return compare(name, async (cores) => {
    const start = performance.now();
    const result = tree
      ? await bootstrapSupport(data, tree, { ...method, cores })
      : await cluster(data, { ...method, cores });
    const time = (performance.now() - start) / 1000;
    return { time, bits: tree ? result.join() : Object.values(result).join(';') };
  });
}

async function inChromium(host, [job, call, rows, d, settings]) {
  const n = Math.round(rows * Number(options.scale));
  const name = `${host}: ${[job, `${count(n)} × ${d}`, settings.method?.metric].filter(Boolean).join(', ')}`;
  if (options['node-only'] || !selected(name)) return [];
  const saved = JSON.stringify({ farlink: 2, ...settings, text: csv(n, d, Number(options.seed)) });
  return compare(name, (cores) =>
    withPage(async (page) => {
      await page.addInitScript(watch, { cores, call, n });
      await HOSTS[host](page, saved);
      return page.evaluate(() => window.outcome);
    }),
  );
}

export default async () => {
  const rows = [];
  for (const entry of IN_NODE) rows.push(await inNode(entry));
  for (const host of Object.keys(HOSTS)) {
    for (const entry of IN_CHROMIUM) rows.push(await inChromium(host, entry));
  }
  printTable('Every core', rows.flat());
};

// What all the cores give over one, in Node and through each host in Chromium.

import { availableParallelism } from 'node:os';
import { bootstrapSupport, cluster } from 'farlink';
import { makeData } from '../data.js';
import { options, selected } from '../harness.js';
import { count, printTable, ratio, seconds } from '../report.js';

const CORES = availableParallelism();

const IN_NODE = [
  ['bootstrap', 'clustered', 2000, 20, { replicates: 200 }],
  ['tree', 'noise', 40_000, 10, {}],
  ['tree', 'fold changes', 30_000, 24, {}],
  ['tree', 'embeddings', 10_000, 768, { metric: 'cosine' }],
  ['tree', 'skewed counts', 15_000, 50, { metric: 'canberra' }],
  ['tree', 'noise', 12_000, 100, { linkage: 'average' }],
  ['tree', 'noise', 15_000, 100, { linkage: 'single' }],
  ['tree', 'clustered', 1_000_000, 2, {}],
];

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

export default async () => {
  const rows = [];
  for (const entry of IN_NODE) rows.push(await inNode(entry));
  printTable('Every core', rows.flat());
};

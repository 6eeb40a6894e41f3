// Times one JavaScript contestant in a process of its own, so that peak memory is its alone.
// Leaves the data and our tree in `folder` for the peers.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeData } from '../data.js';
import { cpuClock, measure } from '../timing.js';

const { contestant, data: recipe, method, folder, cpu } = JSON.parse(process.argv[2]);
const data = makeData(recipe);

async function time(job) {
  const { result, ...times } = await measure(job, cpu ? cpuClock : undefined);
  return [result, { ...times, peak: process.resourceUsage().maxRSS * 1024 }];
}

const sum = (heights) => heights.reduce((total, height) => total + height, 0);

const contestants = {
  async farlink() {
    const { cluster } = await import('farlink');
    const [tree, figures] = await time(() => cluster(data, method));
    writeFileSync(join(folder, 'values'), data.values);
    for (const part of ['left', 'right', 'height']) writeFileSync(join(folder, part), tree[part]);
    return { ...figures, given: data.kind === 'distances', heightSum: sum(tree.height) };
  },

  async 'ml-hclust'() {
    const { agnes } = await import('ml-hclust');
    const { n, d, values } = data;
    const rows = Array.from({ length: n }, (_, i) => [...values.subarray(i * d, (i + 1) * d)]);
    const [root, figures] = await time(() => agnes(rows, { method: 'complete' }));
    const heights = [];
    root.traverse((node) => heights.push(node.height));
    return { ...figures, heightSum: sum(heights) };
  },
};

console.log(JSON.stringify(await contestants[contestant]()));

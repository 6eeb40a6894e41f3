// Times `cluster` in a process of its own, so that peak memory is its alone, once for each limit
// on the cores.

import { writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { cluster } from 'farlink';
import { makeData } from '../data.js';
import { cpuClock, measure } from '../timing.js';

const { recipe, method, limits, budget, treeFile, cpu } = JSON.parse(process.argv[2]);
const data = makeData(recipe);

const runs = [];
for (const cores of limits) {
  const job = () => cluster(data, { ...method, cores });
  const { result, ...times } = await measure(job, cpu ? cpuClock : undefined, budget);
  const heightSum = result.height.reduce((total, height) => total + height, 0);
  runs.push({ ...times, heightSum, peak: process.resourceUsage().maxRSS * 1024 });
  writeFileSync(treeFile, serialize(result));
}
console.log(JSON.stringify(runs));

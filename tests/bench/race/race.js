// Runs `cluster` and its fastest peer in turn on the same data, and checks the answer.

import { readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { deserialize } from 'node:v8';
import { makeData } from '../data.js';
import { options, runForJson, selected, withPage } from '../harness.js';
import { count, ratio, seconds } from '../report.js';
import { checkTree, timePeer } from './peers.js';

function inNode(recipe, method, limits, budget) {
  const treeFile = join(tmpdir(), `farlink-bench-${process.pid}.tree`);
  const script = fileURLToPath(new URL('node.js', import.meta.url));
  const job = { recipe, method, limits, budget, treeFile, cpu: options.cpu };
  const runs = runForJson(process.execPath, script, job);
  const tree = deserialize(readFileSync(treeFile));
  rmSync(treeFile);
  return { runs, tree };
}

function inChromium(recipe, method) {
  return withPage((page) =>
    page.evaluate(
      async ([recipe, method]) => {
        const { cluster } = await import('farlink');
        const { makeData } = await import('/tests/bench/data.js');
        const { measure } = await import('/tests/bench/timing.js');
        const data = makeData(recipe);
        const { best, result } = await measure(() => cluster(data, method));
        return { best, heightSum: result.height.reduce((total, height) => total + height, 0) };
      },
      [recipe, method],
    ),
  );
}

const scaled = (rows) => Math.round(rows * Number(options.scale));

function nameOf({ data, method = {}, peerRows }) {
  const shape = data.kind.endsWith('distances') ? '' : ` × ${count(data.d)}`;
  const against = peerRows ? [`peer at ${count(scaled(peerRows))} rows`] : [];
  const words = [data.kind, method.algorithm, method.linkage, method.metric, ...against];
  return [`${count(scaled(data.n))}${shape}`, ...words.filter(Boolean)].join(', ');
}

async function runCase({ data: sizes, method = {}, peerRows }, inFull) {
  const recipe = { ...sizes, n: scaled(sizes.n), seed: Number(options.seed) };
  // CPU time cannot show what further cores give.
  const limits = options.cpu ? [1] : [...(inFull ? [1] : []), availableParallelism()];
  const budget = inFull ? 0.5 : 0.15;
  const { runs, tree } = inNode(recipe, method, limits, budget);
  const inBrowser = inFull && !options['node-only'] && !options.cpu;
  const chromium = inBrowser ? await inChromium(recipe, method) : undefined;
  const data = makeData(recipe);
  const peer = timePeer(
    peerRows ? makeData({ ...recipe, n: scaled(peerRows) }) : data,
    method,
    budget,
  );
  const { heightSum } = runs[0];
  // Chromium makes its own data, and its Math.log and Math.exp differ from Node's in the last bit.
  const isNear = !chromium || Math.abs(chromium.heightSum - heightSum) <= 1e-9 * heightSum;
  const agree = isNear && runs.every((run) => run.heightSum === heightSum);
  const check = agree ? checkTree(data, method, tree, peerRows ? undefined : peer.merges) : 'WRONG';
  const [one, all] = [1, availableParallelism()].map((cores) => runs[limits.indexOf(cores)]);
  return { one, all, chromium, peer, check, lead: peer.best / (all ?? one).best };
}

/**
 * Each case is `{ data, method, must, aim, peerRows }`: a recipe for `makeData`, the options of
 * `cluster`, the least ratio and the one aimed at, and fewer rows for a peer that cannot follow.
 * `inFull` adds the times on one core and in Chromium. Gives the cases with their results.
 */
export async function race(cases, { inFull = false } = {}) {
  const results = [];
  for (const entry of cases.filter((entry) => selected(nameOf(entry)))) {
    const name = nameOf(entry);
    try {
      const result = { ...entry, name, ...(await runCase(entry, inFull)) };
      const { one, all = one, peer, lead, check } = result;
      const times = `${seconds(all.best)}, ${peer.name} ${seconds(peer.best)}`;
      console.error(`${name}: ${times}, ${ratio(lead)}, ${check}`);
      if (check === 'WRONG') process.exitCode = 1;
      results.push(result);
    } catch (error) {
      console.error(`${name}: FAILED. ${error.message.split('\n')[0]}`);
      process.exitCode = 1;
    }
  }
  return results;
}

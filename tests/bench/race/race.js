// Runs `cluster` and its peers in turn on the same data, checks the answer and prints the ratios.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { python } from '../../../web/scripts/tools.mjs';
import { options, runForJson, selected, withPage } from '../harness.js';
import { count, megabytes, printTable, ratio, seconds } from '../report.js';

const NATIVE_PEERS = ['fastcluster', 'linkage_vector', 'SciPy'];
const LOW_MEMORY_LINKAGES = ['single', 'ward', 'centroid', 'median'];
const MOST_ROWS_FOR_ML_HCLUST = 1000;

const script = (name) => fileURLToPath(new URL(name, import.meta.url));
const inNode = (job, contestant) =>
  runForJson(process.execPath, script('node.js'), { ...job, contestant });
const inPython = (job, contestant) =>
  runForJson(python(), script('peers.py'), { ...job, contestant });

function inChromium({ data, method }) {
  return withPage(async (page, peakMemory) => {
    const figures = await page.evaluate(
      async ([recipe, method]) => {
        const { cluster } = await import('farlink');
        const { makeData } = await import('/tests/bench/data.js');
        const { measure } = await import('/tests/bench/timing.js');
        const data = makeData(recipe);
        const { best, result } = await measure(() => cluster(data, method));
        return { best, heightSum: result.height.reduce((total, height) => total + height, 0) };
      },
      [data, method],
    );
    return { ...figures, peak: await peakMemory() };
  });
}

function nameOf({ data, method = {}, peerRows }) {
  const shape = data.kind.endsWith('distances') ? '' : ` × ${count(data.d)}`;
  const against = peerRows ? [`peers at ${count(peerRows)} rows`] : [];
  const words = [method.algorithm, method.linkage, method.metric, data.kind, ...against];
  return [`${count(data.n)}${shape}`, ...words.filter(Boolean)].join(', ');
}

/** Runs a case in a folder of its own, where the contestants leave their files. */
async function inFolder({ data, method = {} }, run) {
  const folder = mkdtempSync(join(tmpdir(), 'farlink-bench-'));
  try {
    const job = { data: { ...data, seed: Number(options.seed) }, method, folder, cpu: options.cpu };
    const ours = inNode(job, 'farlink');
    return await run({ ...job, given: ours.given }, ours);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function timePeers(job) {
  const { linkage = 'complete', metric = 'euclidean' } = job.method;
  const peers = {};
  for (const peer of NATIVE_PEERS) {
    const applies =
      peer !== 'linkage_vector' || (LOW_MEMORY_LINKAGES.includes(linkage) && !job.given);
    if (applies) peers[peer] = inPython(job, peer);
  }
  const plain = linkage === 'complete' && metric === 'euclidean' && !job.given;
  if (plain && job.data.n <= MOST_ROWS_FOR_ML_HCLUST) peers['ml-hclust'] = inNode(job, 'ml-hclust');
  return peers;
}

function runCase(entry) {
  return inFolder(entry, async (job, ours) => {
    const chromium = options['node-only'] ? undefined : await inChromium(job);
    const peers = entry.peerRows
      ? await inFolder({ ...entry, data: { ...entry.data, n: entry.peerRows } }, timePeers)
      : timePeers(job);
    const agrees = (other) =>
      !other || Math.abs(other.heightSum - ours.heightSum) <= 1e-9 * ours.heightSum;
    const answer = [chromium, peers['ml-hclust']].every(agrees) && inPython(job, 'check');
    if (!answer) process.exitCode = 1;
    return { ours, chromium, peers, answer: answer || 'WRONG' };
  });
}

const byPeer = (peers, format) =>
  Object.fromEntries([...NATIVE_PEERS, 'ml-hclust'].map((peer) => [peer, format(peers[peer])]));

/**
 * Each case is `{ data, method, target, peerRows }`: a recipe for `makeData`, the options of
 * `cluster`, the least ratio wanted, and a smaller size for the peers where they cannot follow.
 */
export async function race(title, cases) {
  const times = [];
  const memory = [];
  for (const entry of cases.filter((entry) => selected(nameOf(entry)))) {
    const { ours, chromium, peers, answer } = await runCase(entry);
    const lead = Math.min(...Object.values(peers).map((peer) => peer.best)) / ours.best;
    console.error(`${nameOf(entry)}: ${seconds(ours.best)}, ${ratio(lead)}, ${answer}`);
    times.push({
      Case: nameOf(entry),
      Node: seconds(ours.best),
      'First call': seconds(ours.first),
      Chromium: seconds(chromium?.best),
      ...byPeer(peers, (peer) => seconds(peer?.best)),
      Ratio: `**${ratio(lead)}**`,
      Target: ratio(entry.target) + (lead < entry.target ? ', missed' : ''),
      Check: answer,
    });
    memory.push({
      Case: nameOf(entry),
      Node: megabytes(ours.peak),
      Chromium: megabytes(chromium?.peak),
      ...byPeer(peers, (peer) => megabytes(peer?.peak)),
    });
  }
  printTable(title, times);
  printTable(`${title}: peak memory of the whole process`, memory);
}

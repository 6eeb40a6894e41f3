// Times each analysis beside its peer, exactly (from no sample), and checks that they agree.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as farlink from 'farlink';
import { environment } from '../../../web/scripts/conda.mjs';
import { makeData } from '../data.js';
import { options, runForJson, selected } from '../harness.js';
import { count, printTable, ratio, seconds } from '../report.js';
import { cpuClock, measure } from '../timing.js';

const EXACT = { sampleSize: Infinity };

function orderLength({ d, values }, order) {
  const row = (rank) => values.subarray(order[rank] * d, (order[rank] + 1) * d);
  let length = 0;
  for (let rank = 1; rank < order.length; rank++) {
    const before = row(rank - 1);
    length += Math.hypot(...row(rank).map((value, column) => value - before[column]));
  }
  return length;
}

const same = (ours, theirs) => Math.abs(ours - theirs) < 1e-9 && 'same value';

/** Each gives the number that its namesake in peers.py gives. */
const ANALYSES = {
  'leaf order': {
    peer: 'SciPy',
    run: async ({ data, tree }) =>
      orderLength(data, (await farlink.optimalLeafOrder(data, tree)).order),
    check: (ours, theirs) =>
      ours <= theirs + 1e-9 && `${(100 - (100 * ours) / theirs).toFixed(1)}% shorter`,
  },
  'cophenetic correlation': {
    peer: 'SciPy',
    run: async ({ data, tree }) => (await farlink.copheneticCorrelation(data, tree, EXACT)).value,
    check: same,
  },
  silhouettes: {
    peer: 'scikit-learn',
    run: async ({ data, tree }) =>
      (await farlink.silhouette(data, farlink.cut(tree, { k: 20 }), EXACT)).mean,
    check: same,
  },
  'silhouettes against k': {
    peer: 'scikit-learn',
    run: async ({ data, tree }) =>
      Math.max(...(await farlink.silhouetteProfile(data, tree, { ...EXACT, maxK: 30 })).means),
    check: same,
  },
  'correlation of two trees': {
    peer: 'SciPy',
    run: async ({ tree, single }) => (await farlink.treeCorrelation(tree, single, EXACT)).value,
    check: same,
  },
  'diameters and medoids': {
    peer: 'SciPy',
    run: async ({ data, tree }) => {
      const groups = await farlink.describeGroups(data, farlink.cut(tree, { k: 5 }), EXACT);
      return groups.reduce((sum, { diameter, medoid }) => sum + diameter + medoid, 0);
    },
    check: same,
  },
  'principal coordinates, Manhattan': {
    peer: 'SciPy',
    run: async ({ data }) =>
      (await farlink.ordinate(data, { ...EXACT, metric: 'manhattan' })).explained[1],
    check: same,
  },
  bootstrap: {
    peer: 'fastcluster',
    run: ({ data, tree }) => farlink.bootstrapSupport(data, tree),
    check: () => 'other draws',
  },
};

function timePeer(analysis, { n, values }) {
  const folder = mkdtempSync(join(tmpdir(), 'farlink-bench-'));
  try {
    writeFileSync(join(folder, 'values'), values);
    const python = join(environment('scikit-learn'), 'bin/python');
    const script = fileURLToPath(new URL('peers.py', import.meta.url));
    return runForJson(python, script, { analysis, folder, n, cpu: options.cpu });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Each case is `{ analysis, kind, n, d, alone }`. A case that is `alone` is beyond the peer. */
export async function raceAnalyses(title, cases) {
  const rows = [];
  for (const { analysis, alone, ...recipe } of cases) {
    const name = `${analysis}, ${count(recipe.n)} × ${count(recipe.d)}, ${recipe.kind}`;
    if (!selected(name)) continue;
    const { peer, run, check } = ANALYSES[analysis];
    const data = makeData({ ...recipe, seed: Number(options.seed) });
    const tree = await farlink.cluster(data);
    const single = await farlink.cluster(data, { linkage: 'single' });
    const ours = await measure(
      () => run({ data, tree, single }),
      options.cpu ? cpuClock : undefined,
    );
    const theirs = alone ? undefined : timePeer(analysis, data);
    const verdict = theirs && (check(ours.result, theirs.value) || 'WRONG');
    if (verdict === 'WRONG') process.exitCode = 1;
    rows.push({
      Case: name,
      Node: seconds(ours.best),
      Peer: theirs && `${peer} ${seconds(theirs.best)}`,
      Ratio: theirs && `**${ratio(theirs.best / ours.best)}**`,
      Check: verdict,
    });
  }
  printTable(title, rows);
}

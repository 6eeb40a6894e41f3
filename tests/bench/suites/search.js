// Looks for data on which `cluster` is slow, among tables with random traits and methods.

import { cluster, FarlinkError } from 'farlink';
import { options, selected } from '../harness.js';
import { timePeer } from '../race/peers.js';
import { printTable, ratio, seconds } from '../report.js';
import { cpuClock, measure } from '../timing.js';
import { drawCase } from '../traits.js';

const LISTED = 10;
const BUDGET = 0.1;

async function time({ name, method, make }) {
  const data = make();
  const limit = options.cpu ? { cores: 1 } : {};
  const job = () => cluster(data, { ...method, ...limit });
  const { best } = await measure(job, options.cpu ? cpuClock : undefined, BUDGET);
  const peer = timePeer(data, method, BUDGET);
  return { name, best, peer, lead: peer.best / best };
}

export default async () => {
  const results = [];
  for (let draw = 0; draw < Number(options.draws); draw++) {
    const drawn = drawCase(1000 * Number(options.seed) + draw, Number(options.scale));
    if (!selected(drawn.name)) continue;
    try {
      results.push(await time(drawn));
      const { best, lead } = results.at(-1);
      console.error(`${drawn.name}: ${seconds(best)}, ${ratio(lead)}`);
    } catch (error) {
      const refused = error instanceof FarlinkError;
      console.error(`${drawn.name}: ${refused ? 'refused' : 'FAILED'}. ${error.message}`);
      if (!refused) process.exitCode = 1;
    }
  }
  results.sort((a, b) => a.lead - b.lead);
  const slower = results.filter(({ lead }) => lead < 1).length;
  const median = ratio(results[results.length >> 1]?.lead);
  printTable(
    `The worst of ${results.length} mixed cases: ${slower} slower than the peer, median ${median}`,
    results.slice(0, Math.max(LISTED, slower)).map(({ name, best, peer, lead }) => ({
      Case: name,
      Node: seconds(best),
      Peer: `${peer.name}, ${seconds(peer.best)}`,
      Ratio: `**${ratio(lead)}**`,
    })),
  );
};

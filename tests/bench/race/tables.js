// The results of races, as the tables of docs/performance.md.

import { megabytes, printTable, ratio, seconds } from '../report.js';

const verdict = ({ lead, must, check }) =>
  ratio(lead) + (check === 'WRONG' ? ', WRONG' : lead < must ? ', missed' : '');

/** One row for each case, with its times. */
export function printTimes(title, results) {
  const rows = results.map(({ one, all, chromium, peer, ...result }) => ({
    Case: result.name,
    'One core': seconds(one?.best),
    'All cores': seconds(all?.best),
    Chromium: seconds(chromium?.best),
    Peer: `${peer.name}, ${seconds(peer.best)}`,
    'Ratio, one core': one && all && ratio(peer.best / one.best),
    Ratio: `**${verdict(result)}**`,
    'Must; aim': [result.must, result.aim].filter(Boolean).map(ratio).join('; ') || undefined,
    'Memory: one core; all; peer': [one, all, peer].map((run) => megabytes(run?.peak)).join('; '),
  }));
  printTable(title, rows);
}

/** Ratios alone, in the `row` and under the `column` that each case names. */
export function printGrid(title, results) {
  const rows = new Map();
  for (const { row, column = 'Ratio', ...result } of results) {
    rows.set(row, { Data: row, ...rows.get(row), [column]: verdict(result) });
  }
  printTable(title, [...rows.values()]);
}

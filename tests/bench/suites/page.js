// The offline file as a person uses it: opening it, pasting into it, and each export.

import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../../web/scripts/shell.mjs';
import { makeData } from '../data.js';
import { options, selected, withPage } from '../harness.js';
import { count, printTable, seconds } from '../report.js';

const FILE = pathToFileURL(join(ROOT, 'dist/farlink.html')).href;
const PATIENCE_MS = 300_000;

const PASTES = [
  { n: 1000, d: 10, runs: 5 },
  { n: 10_000, d: 10, runs: 3, exports: true },
  { n: 100_000, d: 10, runs: 1, exports: true },
  { n: 1_000_000, d: 2, runs: 1, exports: true },
];

const EXPORTS = [
  'SVG',
  'PDF',
  'PNG at 300 dpi',
  'Groups',
  'Newick',
  'Linkage matrix',
  'R script',
  'Python script',
  'Data',
  'Save analysis',
];

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function csv(n, d, seed) {
  const { values } = makeData({ kind: 'clustered', n, d, seed });
  const line = (_, row) =>
    `r${row},${Array.from(values.subarray(row * d, (row + 1) * d), (value) => value.toFixed(4))}`;
  return [
    `name,${Array.from({ length: d }, (_, j) => `v${j}`)}`,
    ...Array.from({ length: n }, line),
  ].join('\n');
}

/** Runs in the page, before its own script. All times are in seconds. */
function instrument() {
  const now = () => performance.now() / 1000;
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const appears = (selector) =>
    new Promise((done) => {
      const look = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        look.disconnect();
        done();
      });
      look.observe(document, { subtree: true, childList: true, attributes: true });
    });

  let started = 0;
  window.startTiming = ({ timeStamp }) => {
    started = timeStamp / 1000;
  };
  for (const type of ['paste', 'click']) {
    addEventListener(type, (event) => event.isTrusted && window.startTiming(event), true);
  }
  /** From the last paste or click, or else from navigation, until the element has been painted. */
  window.timeUntil = async (selector) => {
    await appears(selector);
    await painted();
    const time = now() - started;
    // What follows the picture can block the page too.
    await new Promise((done) => setTimeout(done, 300));
    const durations = tasks
      .splice(0)
      .filter((task) => task.startTime + task.duration > 1000 * started);
    return { time, longest: Math.max(0, ...durations.map((task) => task.duration / 1000)) };
  };
  window.timing = window.timeUntil('#page-figure [data-mark=labels] text');
}

export async function timed(page, selector, action) {
  await page.evaluate((selector) => {
    window.timing = window.timeUntil(selector);
  }, selector);
  await action();
  return page.evaluate(() => window.timing);
}

export async function openFile(context) {
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(instrument);
  await page.goto(FILE);
  return { page, opening: await page.evaluate(() => window.timing) };
}

export async function paste(page, n, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  const box = page.getByRole('textbox', { name: 'Data', exact: true });
  await box.selectText();
  const figure = `#page-figure [aria-label*="of ${count(n)} rows"]`;
  return timed(page, figure, () => page.keyboard.press('ControlOrMeta+V'));
}

async function exportRow(page, name) {
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const download = page.waitForEvent('download');
  const timing = await timed(page, '.notice:not([aria-busy=true])', () =>
    page.getByRole('menuitem', { name: new RegExp(`^${name}`) }).click(),
  );
  const { size } = statSync(await (await download).path());
  await page.getByRole('button', { name: 'Dismiss' }).click();
  return { ...columns([timing]), File: `${count(Math.ceil(size / 1000))} kB` };
}

export function columns(timings) {
  const longest = median(timings.map((timing) => timing.longest));
  return {
    Time: seconds(median(timings.map((timing) => timing.time))),
    'Longest task': longest ? seconds(longest) : 'under 50 ms',
  };
}

export default async function run() {
  if (options['node-only']) return;
  const pictures = [];
  const exports = [];
  await withPage(async (blank) => {
    const context = blank.context();
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    const openings = [];
    for (let turn = 0; turn < 5 && selected('open the offline file'); turn++) {
      const { page, opening } = await openFile(context);
      openings.push(opening);
      await page.close();
    }
    if (openings.length > 0) pictures.push({ Case: 'open the offline file', ...columns(openings) });

    for (const { n, d, runs, exports: exported } of PASTES) {
      const name = `paste ${count(n)} × ${d}`;
      if (!selected(name)) continue;
      const timings = [];
      for (let turn = 0; turn < runs; turn++) {
        const { page } = await openFile(context);
        timings.push(await paste(page, n, csv(n, d, Number(options.seed) + turn)));
        for (const item of exported && turn === 0 ? EXPORTS : []) {
          exports.push({ Rows: count(n), Export: item, ...(await exportRow(page, item)) });
        }
        await page.close();
      }
      pictures.push({ Case: name, ...columns(timings) });
    }
  });
  printTable('The page, to the painted picture (medians, each in a fresh tab)', pictures);
  printTable('Exports, from the click to the download', exports);
}

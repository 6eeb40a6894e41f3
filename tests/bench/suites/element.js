// The element as a reader meets it: the script's cost, and the time from text to a painted figure.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../../web/scripts/shell.mjs';
import { options, selected, withPage } from '../harness.js';
import { count, printTable, seconds } from '../report.js';

const CASES = [
  { n: 100, d: 10 },
  { n: 1000, d: 10 },
  { n: 10_000, d: 10 },
  { n: 100_000, d: 2 },
  { n: 5000, d: 200 },
  { n: 200, d: 30, view: 'heatmap', metric: 'correlation' },
  { n: 2000, d: 30, view: 'heatmap', metric: 'correlation' },
  { n: 40, d: 2, view: 'steps' },
];

/** Runs in the page. `shown` gives the seconds from a change to the paint after its figure. */
export function provide() {
  window.shown = (element, change) =>
    new Promise((resolve, reject) => {
      const start = performance.now();
      const done = () => resolve((performance.now() - start) / 1000);
      const afterPaint = () => requestAnimationFrame(() => setTimeout(done));
      element.addEventListener('farlink-render', afterPaint, { once: true });
      element.addEventListener('farlink-error', ({ detail }) => reject(detail), { once: true });
      change();
    });
}

/** Runs in the page. Gives the seconds from asking for the script to the last of the figures. */
async function open({ elements, text }) {
  const markup = `<farlink-dendrogram k="4"><script type="text/csv">${text}</script></farlink-dendrogram>`;
  document.body.innerHTML = markup.repeat(elements);
  // On top of one another, so that all are in view.
  for (const { style } of document.body.children) style.cssText = 'position: fixed; inset: 0';
  const script = Object.assign(document.createElement('script'), { src: '/dist/farlink.js' });
  const times = [...document.body.children].map((element) => shown(element, () => {}));
  document.head.append(script);
  return Math.max(...(await Promise.all(times)));
}

/** Runs in the page. */
async function draw({ n, d, seed, ...attributes }) {
  const { makeData } = await import('/tests/bench/data.js');
  const { measure } = await import('/tests/bench/timing.js');
  const { cluster, parse } = await import('farlink');
  const { values } = makeData({ kind: 'clustered', n, d, seed });
  const row = (_, i) => Array.from(values.subarray(i * d, (i + 1) * d), (x) => x.toFixed(4));
  const header = ['name', ...Array.from({ length: d }, (_, j) => `x${j}`)];
  const text = [header, ...Array.from({ length: n }, (_, i) => [`r${i}`, row(_, i)])].join('\n');

  let element;
  const figure = await measure(() => {
    element = Object.assign(document.createElement('farlink-dendrogram'), attributes);
    Object.assign(element, { k: 4, data: text });
    return shown(element, () => document.body.replaceChildren(element));
  });
  let k = 4;
  const cut = await measure(() => shown(element, () => element.setAttribute('k', ++k)));
  const library = await measure(() => cluster(parse(text), { metric: attributes.metric }));
  return { figure: figure.best, cut: cut.best, library: library.best };
}

export default async function run() {
  if (options['node-only']) return;
  const size = gzipSync(readFileSync(join(ROOT, 'dist/farlink.js'))).length;
  const text = readFileSync(join(ROOT, 'tests/fixtures/reference/eurodist.csv'), 'utf8');
  const openings = [];
  for (const elements of [1, 20].filter((elements) => selected(`${elements} elements`))) {
    const time = await withPage(async (page) => {
      await page.evaluate(provide);
      return page.evaluate(open, { elements, text });
    });
    openings.push({ Elements: elements, 'Script to last figure': seconds(time) });
  }
  printTable(`Opening a page (farlink.js is ${count(size)} bytes gzipped)`, openings);

  const rows = [];
  await withPage(async (page) => {
    await page.evaluate(provide);
    await page.addScriptTag({ url: '/dist/farlink.js' });
    for (const entry of CASES) {
      const name = `${entry.view ?? 'tree'}, ${count(entry.n)} × ${entry.d}`;
      if (!selected(name)) continue;
      const times = await page.evaluate(draw, { ...entry, seed: Number(options.seed) });
      rows.push({
        Case: name,
        'Text to figure': seconds(times.figure),
        'parse and cluster alone': seconds(times.library),
        'Moving the cut': seconds(times.cut),
      });
    }
  });
  printTable('The element', rows);
}

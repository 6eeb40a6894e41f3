// Whole jobs, from text to result, through each interface: at a usual size and at ten times that.

import { rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { annotate, cluster, cut, describeGroups, ordinate, parse, transform } from 'farlink';
import { makeData } from '../data.js';
import { options, selected, withPage } from '../harness.js';
import { count, printTable, seconds } from '../report.js';
import { provide } from './element.js';
import { csv, openFile, timed } from './page.js';

const seed = Number(options.seed);

function lines(kind, n, d, line) {
  const { values } = makeData({ kind, n, d, seed });
  return Array.from({ length: n }, (_, i) => line(i, values.subarray(i * d, (i + 1) * d))).join(
    '\n',
  );
}

const table = (kind, n, headings) =>
  `name,${headings}\n${lines(kind, n, headings.length, (i, row) => `r${i},${row}`)}`;
const named = (prefix, length) => Array.from({ length }, (_, j) => prefix + j);
const bases = (i, row) => `>s${i}\n${Array.from(row, (code) => 'ACGT'[code % 4] ?? 'N').join('')}`;

const GENE_RECIPE = [
  { name: 'total', of: 'columns', to: 1e6 },
  { name: 'present', of: 'rows', above: 1, least: 3 },
  { name: 'log' },
  { name: 'variable', of: 'rows', top: 500 },
  { name: 'zscore', of: 'rows' },
];

/** Each job's name, its usual number of rows, and its analysis for n rows. */
const JOBS = [
  [
    'Genes × 24, with a sheet, to a heatmap',
    6000,
    (n) => ({
      text: table('counts', n, named('s', 24)),
      prepare: {
        transforms: GENE_RECIPE,
        sheet: `sample,batch\n${named('s', 24)
          .map((name, j) => `${name},b${j % 3}`)
          .join('\n')}`,
      },
      figure: { view: 'heatmap' },
    }),
  ],
  [
    'Sites × 100 species, Bray-Curtis, to a map',
    300,
    (n) => ({
      text: table('skewed counts', n, named('sp', 100)),
      prepare: { transforms: [{ name: 'root' }] },
      method: { metric: 'braycurtis' },
      figure: { view: 'scatter' },
    }),
  ],
  ['Genomes × 10,000 bases', 200, (n) => ({ text: lines('alleles', n, 10_000, bases) })],
  [
    'Customers × 10, z-scores',
    3000,
    (n) => ({ text: csv(n, 10, seed), method: { scale: 'zscore' } }),
  ],
  [
    'Places, to a map',
    5000,
    (n) => ({ text: table('places', n, ['lat', 'lon']), figure: { view: 'scatter' } }),
  ],
];

async function inLibrary({ text, prepare = {}, method, figure }) {
  const start = performance.now();
  const read = prepare.sheet ? annotate(parse(text), prepare.sheet) : parse(text);
  const data = prepare.transforms ? await transform(read, prepare.transforms) : read;
  const groups = cut(await cluster(data, method), figure.cut);
  if (figure.view === 'scatter' && data.d > 2) await ordinate(data, method);
  const drawable = performance.now();
  await describeGroups(data, groups, method);
  return [(drawable - start) / 1000, (performance.now() - drawable) / 1000];
}

async function inPage(context, saved) {
  const { page } = await openFile(context);
  // Playwright would decode a buffer in the page, which is a long task of its own.
  const file = join(tmpdir(), `farlink-bench-${process.pid}.json`);
  writeFileSync(file, saved);
  // The time starts when the file is handed over.
  await page.evaluate(() => addEventListener('change', window.startTiming, true));
  const timing = await timed(page, '#page-figure .title:not(:empty)', () =>
    page.locator('input[type=file]').first().setInputFiles(file),
  );
  await page.close();
  rmSync(file);
  return timing;
}

function inElement(data) {
  const element = Object.assign(document.createElement('farlink-dendrogram'), { data });
  return shown(element, () => document.body.replaceChildren(element));
}

export default async function run() {
  if (options['node-only']) return;
  const rows = [];
  await withPage(async (page) => {
    await page.evaluate(provide);
    await page.addScriptTag({ url: '/dist/farlink.js' });
    for (const [name, usual, make] of JOBS.filter(([name]) => selected(name))) {
      for (const n of [usual, 10 * usual]) {
        const job = make(n);
        job.figure = { ...job.figure, cut: { k: 5 }, title: name };
        const saved = JSON.stringify({ farlink: 2, ...job });
        const [library, profiles] = await inLibrary(job);
        const { time, longest } = await inPage(page.context(), saved);
        rows.push({
          Job: name,
          Rows: count(n),
          Library: seconds(library),
          Page: seconds(time),
          'Its longest task': longest ? seconds(longest) : 'under 50 ms',
          Element: seconds(await page.evaluate(inElement, saved)),
          'Profiles, in Node': seconds(profiles),
        });
      }
    }
  });
  printTable('Whole jobs (one run each)', rows);
}

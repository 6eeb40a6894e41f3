// Reading text: `parse` against Papa Parse giving typed rows, which does none of the guessing.

import { parse } from 'farlink';
import Papa from 'papaparse';
import { randomSource } from '../data.js';
import { options, selected, withPage } from '../harness.js';
import { printTable, ratio, seconds } from '../report.js';
import { measure } from '../timing.js';

const list = (length, item) => Array.from({ length }, (_, i) => item(i));
const lines = (n, cells, separator = ',') => list(n, (i) => cells(i).join(separator)).join('\n');

function matrix(n, random, write, separator) {
  const points = list(n, () => [random.normal(), random.normal()]);
  const cell = (i, j) =>
    write(Math.hypot(points[i][0] - points[j][0], points[i][1] - points[j][1]));
  const names = list(n, (i) => `item${i}`);
  const body = lines(n, (i) => [names[i], ...list(n, (j) => cell(i, j))], separator);
  return `${['', ...names].join(separator)}\n${body}`;
}

const fixed = (value) => value.toFixed(4);
const draws = (d, random, write) => list(d, () => write(100 * random.normal()));
const labelled = (n, d, random, write = fixed, separator = ',') =>
  `${['name', ...list(d, (j) => `v${j}`)].join(separator)}\n${lines(n, (i) => [`row${i}`, ...draws(d, random, write)], separator)}`;

/** Each case gives its text, the separator, and the number of rows to expect. */
const CASES = {
  '1,000 × 10, labelled': (r) => [labelled(1000, 10, r), ',', 1000],
  '1,000,000 × 2': (r) => [`x,y\n${lines(1e6, () => draws(2, r, fixed))}`, ',', 1e6],
  '1,000,000 × 2, 17 digits': (r) => [`x,y\n${lines(1e6, () => draws(2, r, String))}`, ',', 1e6],
  '1,000,000 × 2, labelled': (r) => [labelled(1e6, 2, r), ',', 1e6],
  '200,000 × 10, spaces': (r) => [labelled(2e5, 10, r, fixed, ' '), ' ', 2e5],
  '3,000 × 3,000 matrix': (r) => [matrix(3000, r, fixed, ','), ',', 3000],
  '1,000 × 1,000 matrix, 17 digits': (r) => [matrix(1000, r, String, '\t'), '\t', 1000],
  '500,000 pairs': (r) => {
    const pairs = list(1000, (i) =>
      lines(i, (j) => [`g${i}.fna`, `g${j}.fna`, fixed(r.uniform())], '\t'),
    );
    return [pairs.slice(1).join('\n'), '\t', 1000];
  },
};

function cpuClock() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Opens a text as a file in the page, and times it until the reading is shown. */
async function openInPage(page, text) {
  await page.goto('/dist/farlink.html');
  await page.locator('.data-panel [role=status]', { hasText: '×' }).waitFor();
  const file = await page.evaluateHandle((content) => new File([content], 'data.txt'), text);
  return page.evaluate(async (opened) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 5));
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(opened);
    const start = performance.now();
    document.dispatchEvent(new DragEvent('drop', { dataTransfer }));
    const status = document.querySelector('.data-panel [role=status]');
    let [last, stall] = [start, 0];
    while (status.textContent === 'Reading…') {
      await pause();
      stall = Math.max(stall, performance.now() - last);
      last = performance.now();
    }
    if (!status.textContent.includes('×')) throw new Error('The page could not read the text.');
    return { total: (last - start) / 1000, stall: stall / 1000 };
  }, file);
}

const IN_PAGE = ['1,000,000 × 2, labelled', '3,000 × 3,000 matrix'];

export default async function run() {
  const clock = options.cpu ? cpuClock : undefined;
  const rows = [];
  for (const [name, make] of Object.entries(CASES)) {
    if (!selected(name)) continue;
    const [written, delimiter, n] = make(randomSource(Number(options.seed)));
    // As text comes from a file or the clipboard: in one piece.
    const text = Buffer.from(written).toString();
    const ours = await measure(() => parse(text).n, clock);
    const papa = await measure(
      () => Papa.parse(text, { delimiter, dynamicTyping: true }).data.length,
      clock,
    );
    if (ours.result !== n) throw new Error(`${name}: read ${ours.result} rows, not ${n}.`);
    const isOpened = IN_PAGE.includes(name) && !options['node-only'];
    const opened = isOpened ? await withPage((page) => openInPage(page, text)) : {};
    rows.push({
      Text: name,
      Size: `${(text.length / 1e6).toFixed(1)} MB`,
      'Farlink, first run': seconds(ours.first),
      Farlink: seconds(ours.best),
      'Papa Parse': seconds(papa.best),
      Ratio: ratio(papa.best / ours.best),
      'Opened in the page': seconds(opened.total),
      'Longest stall': seconds(opened.stall),
    });
  }
  printTable('Reading text', rows);
}

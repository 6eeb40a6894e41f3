// The viewer, through the element: the time from a tree to its picture, and the rate of zooming.

import { options, selected, withPage } from '../harness.js';
import { count, printTable, seconds } from '../report.js';

const CASES = [
  { name: 'tree', n: 100_000, d: 2 },
  { name: 'vertical', n: 100_000, d: 2, orientation: 'vertical' },
  { name: 'radial', n: 100_000, d: 2, orientation: 'radial' },
  { name: 'scatter', n: 100_000, d: 2, view: 'scatter' },
  { name: 'tree', n: 1_000_000, d: 2 },
  { name: 'chain', n: 50_001, d: 1, kind: 'widening gaps', linkage: 'single' },
  { name: 'identical rows', n: 50_000, d: 2, kind: 'identical' },
  { name: 'heatmap', n: 2000, d: 30, view: 'heatmap', metric: 'correlation' },
  { name: 'heatmap', n: 10_000, d: 100, view: 'heatmap', metric: 'correlation' },
  { name: 'heatmap of distances', n: 3000, d: 3, kind: 'given distances', view: 'heatmap' },
];

/** Runs in the page. */
async function explore({ name: _, kind = 'clustered', n, d, seed, ...attributes }) {
  const { makeData } = await import('/tests/bench/data.js');
  const { drawFigure } = await import('farlink');
  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => frame().then(() => new Promise((resolve) => setTimeout(resolve)));
  const since = (start) => (performance.now() - start) / 1000;

  // The tree arrives in the worker's first message that holds one. A short job has no worker.
  let arrived;
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener('message', ({ data, timeStamp }) => {
        if (data.reply?.result?.order) arrived ??= timeStamp;
      });
    }
  };

  const data = makeData({ kind, n, d, seed });
  data.labels = Array.from({ length: n }, (_, row) => `sample ${row}`);
  const element = document.createElement('farlink-dendrogram');
  Object.assign(element, attributes, { k: 12, data }).style.height = '700px';
  const rendered = () =>
    new Promise((resolve, reject) => {
      element.addEventListener('farlink-render', ({ detail }) => resolve(detail), { once: true });
      element.addEventListener('farlink-error', ({ detail }) => reject(detail), { once: true });
    });
  const asked = performance.now();
  document.body.replaceChildren(element);
  const { tree } = await rendered();
  await painted();
  const picture = since(arrived ?? asked);

  const scroller = element.shadowRoot.querySelector('[role=application]');
  const { x, y, width, height } = scroller.getBoundingClientRect();
  const near = attributes.orientation === 'radial' ? [0.5, 0.88] : [0.4, 0.6];
  const at = { clientX: x + near[0] * width, clientY: y + near[1] * height };
  const animate = async (step) => {
    const times = [];
    for (let i = 0; i < 60; i++) {
      const start = performance.now();
      step(i);
      await frame();
      times.push(since(start));
    }
    return { rate: 60 / times.reduce((sum, time) => sum + time), slowest: Math.max(...times) };
  };
  // From the whole tree to single labels, and back.
  const notch = Math.log2((14 * n) / height) / 30 / 0.02;
  const wheel = (deltaY) =>
    scroller.dispatchEvent(new WheelEvent('wheel', { ...at, deltaY, ctrlKey: true }));
  const zoom = await animate((i) => wheel(i < 30 ? -notch : notch));
  await animate((i) => i < 30 && wheel(-notch));
  const labels = element.shadowRoot.querySelectorAll('[data-mark=labels] text').length;
  if (labels === 0) throw new Error('The zoom did not reach the labels.');
  const pan = await animate(() => scroller.scrollBy(60, 60));

  let start = performance.now();
  element.k = 30;
  await rendered();
  await painted();
  const cut = since(start);

  start = performance.now();
  const svg = drawFigure(document.createElement('div'), tree, {
    ...attributes,
    data,
    cut: { k: 12 },
  });
  const bytes = new XMLSerializer().serializeToString(svg).length;
  return { picture, zoom, pan, cut, exported: since(start), bytes };
}

export default async function run() {
  if (options['node-only']) return;
  const rows = [];
  for (const entry of CASES) {
    const name = `${entry.name}, ${count(entry.n)} rows`;
    if (!selected(name)) continue;
    const { picture, zoom, pan, cut, exported, bytes } = await withPage(async (page) => {
      await page.addScriptTag({ url: '/dist/farlink.js' });
      return page.evaluate(explore, { ...entry, seed: Number(options.seed) });
    });
    rows.push({
      Case: name,
      'Tree to picture': seconds(picture),
      'Zoom, frames a second': Math.round(zoom.rate),
      'Slowest frame': seconds(zoom.slowest),
      'Pan, frames a second': Math.round(pan.rate),
      'New cut': seconds(cut),
      SVG: `${seconds(exported)}, ${count(Math.round(bytes / 1000))} kB`,
    });
  }
  printTable('The figure', rows);
}

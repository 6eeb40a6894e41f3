// The step view in the element: the time from a reader's action to the paint that follows it.

import { options, selected, withPage } from '../harness.js';
import { printTable, seconds } from '../report.js';

/** Runs in the page. */
async function act({ n, seed }) {
  const { makeData } = await import('/tests/bench/data.js');
  const element = document.createElement('farlink-dendrogram');
  Object.assign(element, { view: 'steps', data: makeData({ kind: 'clustered', n, d: 2, seed }) });
  document.body.replaceChildren(element);

  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const find = (selector) => element.shadowRoot.querySelector(selector);
  while (!find('.point')) await painted();
  const press = (selector, key) =>
    find(selector).dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  const best = async (action, reset = () => {}) => {
    const times = [];
    for (let run = 0; run < 8; run++) {
      reset();
      await painted();
      const start = performance.now();
      action();
      await painted();
      times.push((performance.now() - start) / 1000);
    }
    return Math.min(...times);
  };
  // The largest matrices are the first ones.
  const rewind = () => press('.primary', 'Home');
  return {
    'Next merge': await best(() => find('.primary').click(), rewind),
    'Move a point': await best(() => press('.point', 'ArrowUp'), rewind),
    Handout: await best(() => find('.steps button').click()),
  };
}

export default async function steps() {
  if (options['node-only']) return;
  const rows = [];
  for (const n of [5, 15, 50].filter((items) => selected(`${items} items`))) {
    const times = await withPage(async (page) => {
      await page.addScriptTag({ url: '/dist/farlink.js' });
      return page.evaluate(act, { n, seed: Number(options.seed) });
    });
    const cells = Object.entries(times).map(([action, time]) => [action, seconds(time)]);
    rows.push({ Items: n, ...Object.fromEntries(cells) });
  }
  printTable('The step view, from an action to its paint', rows);
}

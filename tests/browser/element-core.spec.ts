import { expect } from '@playwright/test';
import { cluster } from '../../dist/lib/index.js';
import { LINKAGES, METRICS } from '../../web/src/model/method.ts';
import { makeData } from '../bench/data.js';
import { test } from '../support/embed.ts';

const CASES = [
  ...METRICS.map((metric) =>
    metric === 'greatcircle'
      ? [{ kind: 'noise', n: 80, d: 2 }, { metric }]
      : [{ kind: 'noise', n: 80, d: 6 }, metricOptions(metric)],
  ),
  ...LINKAGES.flatMap((linkage) =>
    [2, 30].map((d) => [{ kind: 'clustered', n: 2500, d }, { linkage }]),
  ),
  [{ kind: 'ratings', n: 2500, d: 8 }, {}],
  [{ kind: 'missing', n: 600, d: 8 }, {}],
  [{ kind: 'non-metric distances', n: 600 }, {}],
  [{ kind: 'noise', n: 80, d: 6 }, { algorithm: 'clink' }],
];

function metricOptions(metric) {
  return { metric, p: 2.5, scale: 'range' };
}

/** Runs in the page. */
function draw(element, { data, method }) {
  const unset = { linkage: null, metric: null, scale: null, algorithm: null };
  return new Promise((resolve, reject) => {
    element.addEventListener('farlink-render', ({ detail }) => resolve(detail.tree));
    element.addEventListener('farlink-error', ({ detail }) => reject(detail));
    Object.assign(element, unset, method, { data });
  });
}

test('the element gives the library’s tree for every linkage and metric', async ({ embed }) => {
  const element = await embed('<farlink-dendrogram editable></farlink-dendrogram>');
  for (const [shape, method] of CASES) {
    const data = makeData(shape);
    const [drawn, tree] = [
      await element.evaluate(draw, { data, method }),
      await cluster(data, method),
    ];
    const name = JSON.stringify([shape, method]);
    expect(drawn, name).toEqual(tree);
  }
});

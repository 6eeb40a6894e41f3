import { expect } from '@playwright/test';
import { AWKWARD_TABLE } from '../support/labels.ts';
import { test } from '../support/library-page.ts';
import { fixture } from '../support/page.ts';

const table = (n) =>
  `name,kind,x,y\n${Array.from({ length: n }, (_, i) => `r${i},${'ab'[i % 2]},${i ** 1.5},${(i * i) % 7.3}`).join('\n')}`;

/** Runs in the page. */
async function draw([text, { method = {}, ...options }]) {
  const data = farlink.parse(text);
  const tree = await farlink.cluster(data, method);
  const svg = farlink.drawFigure(document.body, tree, { data, method, ...options });
  const frame = svg.getBoundingClientRect();
  const all = (selector) => [...svg.querySelectorAll(selector)];
  const words = (selector) => all(selector).map((text) => text.textContent);
  const outside = all('text').filter((text) => {
    const { left, top, right, bottom } = text.getBoundingClientRect();
    return left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom;
  });
  const labels = all('[data-mark=labels] text').filter((text) =>
    /^r\d|^[ab]$/.test(text.textContent),
  );
  const points = (text) =>
    (parseFloat(getComputedStyle(text).fontSize) * 0.75 * frame.width) / svg.viewBox.baseVal.width;
  const found = {
    size: [svg.getAttribute('width'), svg.getAttribute('height')],
    outside: outside.map((text) => text.textContent),
    labels: labels.map((text) => text.textContent),
    tops: labels.map((text) => +text.getAttribute('y')),
    points: labels[0] && +points(labels[0]).toFixed(2),
    axis: words('[data-mark=axis] text'),
    legend: words('[data-mark=legend] text').join(''),
    markup: svg.outerHTML,
  };
  svg.remove();
  return found;
}

for (const view of [
  {},
  { orientation: 'vertical' },
  { orientation: 'radial' },
  { view: 'heatmap' },
  { view: 'scatter' },
]) {
  test(`with ${JSON.stringify(view)} a figure has exactly its page, and nothing beyond it`, async ({
    page,
  }) => {
    for (const text of [table(3), table(40), table(3000), AWKWARD_TABLE]) {
      for (const [width, height] of [
        [89, 60],
        [180, 240],
        [254, 142.9],
      ]) {
        const options = {
          ...view,
          page: { width, height },
          textSize: 7,
          title: 'A title',
          cut: { k: 2 },
        };
        const { size, outside, markup } = await page.evaluate(draw, [text, options]);
        expect({ size, outside }).toEqual({ size: [`${width}mm`, `${height}mm`], outside: [] });
        expect(markup).not.toMatch(/NaN|Infinity/);
      }
    }
  });

  test(`with ${JSON.stringify(view)} labels have their size, or a note says why there are none`, async ({
    page,
  }) => {
    const options = { ...view, page: { width: 180, height: 120 }, textSize: 9 };
    const few = await page.evaluate(draw, [table(12), options]);
    expect([new Set(few.labels).size, few.points]).toEqual([12, 9]);
    const many = await page.evaluate(draw, [table(600), options]);
    expect(many.labels).toEqual([]);
    expect(many.legend).toContain('600 rows are too close to label');
    const grown = await page.evaluate(draw, [table(600), { ...view, textSize: 6 }]);
    expect([grown.labels.length, grown.points, grown.outside]).toEqual([600, 6, []]);
  });
}

test('without a text size, labels shrink to fit but not under 5 pt', async ({ page }) => {
  const sizes = [];
  for (const n of [10, 70, 200])
    sizes.push(
      (await page.evaluate(draw, [table(n), { page: { width: 89, height: 180 } }])).points,
    );
  expect(sizes).toEqual([8, 6, undefined]);
});

test('a figure in pixels says when it has no labels', async ({ page }) => {
  expect((await page.evaluate(draw, [table(2001), {}])).legend).toContain('too close to label');
});

test('chosen rows are labelled apart, however close they stand', async ({ page }) => {
  const labelRows = ['r0', 'r1', 'r2', 'r1500', 'no such row'];
  const options = { page: { width: 89, height: 100 }, labelRows };
  const { labels, tops, legend } = await page.evaluate(draw, [table(2000), options]);
  expect(labels.toSorted()).toEqual(['r0', 'r1', 'r1500', 'r2']);
  for (let i = 1; i < 4; i++) expect(tops[i] - tops[i - 1]).toBeGreaterThan(11.9);
  expect(legend).not.toContain('too close');
});

test('labels can come from an annotation, in italics', async ({ page }) => {
  const { labels, markup } = await page.evaluate(draw, [
    table(4),
    { labelColumn: 'kind', italic: true },
  ]);
  expect(labels.toSorted()).toEqual(['a', 'a', 'b', 'b']);
  expect(markup).toContain('font-style="italic"');
});

test('the axis takes a title, a maximum, a log scale and similarity', async ({ page }) => {
  const axis = async (text, options) => (await page.evaluate(draw, [text, options])).axis;
  expect((await axis(table(9), { axisTitle: 'Steps', axisMax: 100 })).slice(-2)).toEqual([
    '100',
    'Steps',
  ]);
  const spread = 'name,x\nA,0\nB,0\nC,1\nD,40\nE,2000';
  expect(await axis(spread, { logAxis: true, axisTitle: '' })).toEqual([
    '0',
    '1',
    '10',
    '100',
    '1000',
  ]);
  const dune = { method: { metric: 'braycurtis' }, similarity: true, cut: { height: 0.7 } };
  const similar = await page.evaluate(draw, [fixture('reference/dune.csv'), dune]);
  expect([similar.axis[0], similar.axis.at(-1)]).toEqual([
    '100',
    'Bray-Curtis similarity in % (complete linkage)',
  ]);
  expect(similar.legend).toContain('the cut, at 30%');
});

test('groups take their own colours, or none', async ({ page }) => {
  const markup = async (options) =>
    (await page.evaluate(draw, [AWKWARD_TABLE, { cut: { k: 3 }, ...options }])).markup;
  expect(await markup({ groupColours: { 2: '#123456' } })).toContain('stroke="#123456"');
  const colours = (await markup({ monochrome: true })).match(/#[0-9a-f]{6}/g);
  expect(colours.filter((colour) => !/#(..)\1\1/.test(colour))).toEqual([]);
});

test('the cut line, tie marks, legend and caption can be left out', async ({ page }) => {
  const text = 'name,kind,x\nA,p,0\nB,p,1\nC,q,2\nD,q,9';
  const cut = { height: 4 };
  const shown = await page.evaluate(draw, [text, { cut }]);
  const off = { cut, cutLine: false, tieMarks: false, legend: false, caption: false };
  const bare = await page.evaluate(draw, [text, off]);
  for (const mark of ['"cut"', '"ties"']) {
    expect([shown.markup.includes(mark), bare.markup.includes(mark)]).toEqual([true, false]);
  }
  expect(shown.legend).toContain('kind');
  expect(bare.legend).toBe('');
});

test('a style that cannot be drawn is refused by name', async ({ page }) => {
  for (const [options, words] of [
    [{ page: { width: 0, height: 9 } }, 'The page’s width is “0”'],
    [{ textSize: '8pt' }, 'The textSize is “8pt”'],
    [{ labelColumn: 'genus' }, 'no annotation “genus”'],
    [{ similarity: true }, 'stand for no similarity'],
    [{ groupColours: { 1: 'url(x)' } }, '“url(x)” is not a colour'],
  ]) {
    await expect(page.evaluate(draw, [table(4), options])).rejects.toThrow(words);
  }
});

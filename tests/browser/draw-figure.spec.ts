import { expect } from '@playwright/test';
import { FIVE } from '../support/figure.ts';
import { AWKWARD_LABELS, AWKWARD_TABLE } from '../support/labels.ts';
import { test } from '../support/library-page.ts';

/** Runs in the page. */
async function draw([text, options]) {
  const data = farlink.parse(text);
  const columnTree = await farlink.clusterColumns(data);
  const all = { data, method: {}, columnTree, ...options };
  const svg = farlink.drawFigure(document.body, await farlink.cluster(data), all);
  const frame = svg.getBoundingClientRect();
  const outside = [...svg.querySelectorAll('text')].filter((text) => {
    const { left, top, right, bottom } = text.getBoundingClientRect();
    return left < frame.left || top < frame.top || right > frame.right || bottom > frame.bottom;
  });
  const markup = new XMLSerializer().serializeToString(svg);
  return { markup, outside: outside.map((text) => text.textContent) };
}

for (const options of [
  {},
  { orientation: 'vertical' },
  { orientation: 'radial' },
  { view: 'heatmap' },
  { view: 'scatter' },
]) {
  test(`with ${JSON.stringify(options)} a figure stands alone and has every label whole`, async ({
    page,
  }) => {
    const title = 'A title that is long enough to need a second line in so narrow a figure';
    const settings = { ...options, title, width: 420, cut: { k: 3 } };
    const { markup, outside } = await page.evaluate(draw, [AWKWARD_TABLE, settings]);
    expect(outside).toEqual([]);
    expect(markup).not.toMatch(/var\(|<style|<foreignObject|<img|NaN/);
    const texts = await page.locator('svg text').allTextContents();
    expect(texts).toEqual(expect.arrayContaining(AWKWARD_LABELS));
    expect(texts.join('')).toContain(title);
    expect(texts.join('')).toContain('Euclidean distance (complete linkage)');
  });
}

test('long numbers on the axes stay within the figure', async ({ page }) => {
  const text = 'name,x,y\na,1000000000,0.00012\nb,1000000001,0.00013\nc,1000120000,0.000121';
  for (const options of [{ view: 'scatter' }, { orientation: 'vertical' }]) {
    expect((await page.evaluate(draw, [text, options])).outside).toEqual([]);
  }
});

for (const [name, make, groups] of [
  [
    'a million leaves',
    () =>
      trees.grown(
        Array.from({ length: 999_999 }, (_, i) => i),
        (count) => ((count * 7919) % 104_729) % count,
      ),
    5,
  ],
  ['a chain 50,000 deep', () => trees.chain(50_001), 5],
  ['50,000 identical rows', () => trees.chain(50_000, () => 0), 5],
  ['an inverted tree', () => trees.INVERTED, 2],
]) {
  test(`${name} can be cut and drawn in every layout, in a small file`, async ({ page }) => {
    const figures = await page.evaluate(
      ([tree, k]) =>
        ['horizontal', 'vertical', 'radial'].map((orientation) => {
          const svg = farlink.drawFigure(document.body, tree, { orientation, cut: { k } });
          const { length } = svg.outerHTML;
          return { length, broken: /NaN|Infinity/.test(svg.outerHTML), words: svg.ariaLabel };
        }),
      [await page.evaluateHandle(make), groups],
    );
    for (const { length, broken, words } of figures) {
      expect(length).toBeLessThan(1e6);
      expect(broken).toBe(false);
      expect(words).toContain(`gives ${groups} groups`);
    }
  });
}

test('options that cannot be drawn are refused by name', async ({ page }) => {
  for (const [options, words] of [
    [{ orientation: 'diagonal' }, '“diagonal” is not a known orientation'],
    [{ palette: 'rainbow' }, '"palette" is “rainbow”'],
    [{ view: 'heatmap', shading: 'distances' }, 'as the option "distances"'],
    [{ width: -1 }, 'The width is “-1”'],
    [{ view: 'heatmap', data: undefined }, 'A heatmap needs the data'],
    [{ branchSupport: [1] }, '"branchSupport" is for 1 merges, but the figure has 4'],
    [{ cut: { k: 6 } }, '5 rows cannot be cut into k = 6'],
  ]) {
    await expect(page.evaluate(draw, [FIVE, options])).rejects.toThrow(words);
  }
  await expect(page.locator('svg')).toHaveCount(0);
});

test('a figure that is cut at a threshold states it', async ({ page }) => {
  const { markup } = await page.evaluate(draw, [FIVE, { cut: { height: 2.5 } }]);
  expect(markup).toContain('the cut, at 2.5.');
});

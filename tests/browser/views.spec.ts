import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { dendrogram, last } from '../support/embed.ts';
import {
  centre,
  FIVE,
  label,
  labels,
  mark,
  pointAt,
  reference,
  test,
  tooltip,
} from '../support/figure.ts';
import { LEAST_POLICY, largeTable } from '../support/samples.ts';

const SITES = 'name,u,v,w,soil\na,1,50,2,clay\nb,2,51,1,clay\nc,9,70,8,sand\nd,8,,9.5,sand';
const legend = (element) => element.getByRole('group', { name: 'Legend' });
const columns = (element) => mark(element, 'columns').locator('text');

test('leaves run down, across or round', async ({ figure }) => {
  const element = await figure(reference('eurodist'));
  const places = async (orientation) => {
    await element.evaluate(
      (node, orientation) =>
        new Promise((resolve) => {
          node.addEventListener('farlink-render', resolve, { once: true });
          node.orientation = orientation;
        }),
      orientation,
    );
    const read = (texts, name) => new Set(texts.map((text) => text.getAttribute(name))).size;
    return [
      await labels(element).evaluateAll(read, 'x'),
      await labels(element).evaluateAll(read, 'y'),
    ];
  };
  expect(await places('vertical')).toEqual([21, 1]);
  expect(await places('radial')).toEqual([21, 21]);
  expect(await places('horizontal')).toEqual([1, 21]);
});

test('an annotation is a strip with a legend', async ({ page, figure }) => {
  const element = await figure(SITES);
  await expect(legend(element).locator('text')).toHaveText(['soil', 'clay', 'sand']);
  const fills = (scope) =>
    scope.locator('path').evaluateAll((paths) => paths.map((path) => path.getAttribute('fill')));
  expect(await fills(mark(element, 'strips'))).toEqual(await fills(legend(element)));
  const { x, y } = await centre(label(element, 'c'));
  await page.mouse.move(x, y);
  await expect(tooltip(element)).toContainText('soil: sand');
});

test('a heatmap has both trees and a key, and tells the value of a cell', async ({
  page,
  figure,
}) => {
  const element = await figure(SITES, 'view="heatmap"');
  await expect(mark(element, 'branches')).toHaveCount(2);
  await expect(columns(element)).toHaveText(['v', 'u', 'w']);
  await expect(legend(element)).toContainText(/^Value170.*missing/);
  for (const [row, column, value] of [
    ['c', 0, 'c, vValue: 70'],
    ['d', 0, 'd, vValue: missing'],
    ['d', 2, 'd, wValue: 9.5'],
  ]) {
    const [{ x }, { y }] = [
      await centre(columns(element).nth(column)),
      await centre(label(element, row)),
    ];
    await page.mouse.move(x, y);
    await expect(tooltip(element)).toHaveText(value);
  }
});

test('the heatmap of distances is the matrix in drawn order', async ({ page, figure }) => {
  const element = await figure(reference('eurodist'), 'view="heatmap"');
  await expect(columns(element)).toHaveText(await labels(element).allTextContents());
  const [{ x }, { y }] = [
    await centre(columns(element).getByText('Rome')),
    await centre(label(element, 'Athens')),
  ];
  await page.mouse.move(x, y);
  await expect(tooltip(element)).toHaveText('Athens, RomeDistance: 817');
});

test('the scatter plot shares colours and selection with the tree', async ({ page, figure }) => {
  const element = await figure(FIVE, 'view="scatter" k="2"');
  const plot = element.getByRole('img', { name: 'Scatter plot of y against x, coloured by group' });
  const fills = (paths) => paths.map((path) => path.getAttribute('fill')).sort();
  const dots = plot.locator('[data-mark=points] path');
  expect(await dots.evaluateAll(fills)).toEqual(
    await mark(element, 'groups').locator('> path').evaluateAll(fills),
  );

  await page.mouse.move(...(await pointAt(element, 5, 'c', 'a')));
  await expect(plot.locator('[data-mark=members] path')).toHaveAttribute('d', /^(M[^M]+){3}$/);
  const { x, y } = await centre(plot.getByText('c', { exact: true }));
  await page.mouse.click(x - 10, y);
  await expect.poll(async () => (await last(page, 'select'))?.labels).toEqual(['c']);
  await expect(mark(element, 'selection')).toBeVisible();
});

test('an inverted tree is drawn, cut and walked', async ({ page, figure }) => {
  const element = await figure('name,x,y\na,0,0\nb,2,0\nc,1,1.8', 'linkage="centroid" k="2"');
  expect((await last(page, 'render')).heights).toEqual([2, expect.closeTo(1.8)]);
  await page.mouse.move(...(await pointAt(element, 2, 'a', 'b')));
  await expect(tooltip(element)).toContainText('Height 2, 2 rows');
});

test('the figure follows its container, and leaves the wheel to the page until it is entered', async ({
  page,
  figure,
}) => {
  const element = await figure(largeTable(200));
  await element.evaluate((node) => {
    node.style.width = '500px';
    document.body.style.height = '3000px';
  });
  await expect
    .poll(async () => (await element.locator('.body').boundingBox()).width)
    .toBeLessThanOrEqual(500);
  await page.mouse.move(250, 400);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
  await expect(element.getByText(/^Rows 1–/)).toBeAttached();
  await element.getByRole('application').press('PageDown');
  await expect(element.getByText(/^Rows \d\d+–/)).toBeAttached();
});

test('without a height, the figure takes what its labels need', async ({ embed }) => {
  const element = await embed(dendrogram('', largeTable(150)));
  await expect(labels(element)).toHaveCount(150);
  const overflow = (node) => [
    node.scrollWidth - node.clientWidth,
    node.scrollHeight - node.clientHeight,
  ];
  expect(await element.getByRole('application').evaluate(overflow)).toEqual([0, 0]);
});

test('a large heatmap is painted under the least policy', async ({ page, figure }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      violations.push(event.violatedDirective),
    );
  });
  const policy = LEAST_POLICY.replace(/script-src [^;]*/, "script-src 'self' 'wasm-unsafe-eval'");
  const element = await figure(reference('wine'), 'view="heatmap" scale="zscore"', { policy });
  await element.evaluate(
    (node, text) => Object.assign(node, { data: text }),
    `${reference('wine')}${reference('wine').replace(/.*\n/, '')}`,
  );
  const opaque = (canvas) => canvas.getContext('2d').getImageData(0, 0, 1, 1).data[3];
  expect(await element.locator('canvas').evaluate(opaque)).toBe(255);
  expect(await page.evaluate(() => violations)).toEqual([]);
});

for (const attributes of ['orientation="radial"', 'view="heatmap"', 'view="scatter"']) {
  test(`with ${attributes} the figure has a text alternative and passes axe`, async ({
    page,
    figure,
  }) => {
    const element = await figure(FIVE, `${attributes} k="2"`);
    await expect(element.getByRole('img').first()).toHaveAccessibleName(
      /^Dendrogram of 5 rows.*runs from 0 to 22\. A cut at 13\.5 gives 2 groups\. Group 1: d, e\. Group 2: c, a, b\.$/,
    );
    await element.getByRole('searchbox').fill('a');
    await element.getByRole('application').press('Enter');
    await expect(element.getByRole('group', { name: 'Selection' })).toBeVisible();
    const { violations } = await new AxeBuilder({ page }).include('farlink-dendrogram').analyze();
    expect(violations).toEqual([]);
  });
}

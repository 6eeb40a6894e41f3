import { expect } from '@playwright/test';
import { centre, label, labels, mark, press, test, tooltip } from '../support/figure.ts';
import { button, choice, enter, expectAccessible, open } from '../support/page.ts';

const SAMPLES = [
  'gene,pathway,s1,s2,s3,s4',
  'dose,,low,high,low,high',
  'a,x,1,90,2,95',
  'b,y,2,80,1,70',
  'c,x,500,400,430,505',
  'd,y,520,410,420,490',
].join('\n');

/** A table whose rows are r0, r1, … and whose columns are c0, c1, … */
function table(n, d, valueAt) {
  const columns = [...Array(d).keys()];
  const rows = Array.from({ length: n }, (_, i) => `r${i},${columns.map((j) => valueAt(i, j))}`);
  return [`name,${columns.map((j) => `c${j}`)}`, ...rows].join('\n');
}
const noise = (i, j) => +Math.sin(97 * i * i + 13 * j * (i + j)).toFixed(3);

const columns = (scope) => mark(scope, 'columns').locator('text');
const legend = (scope) => scope.getByRole('group', { name: 'Legend' });
const steps = async (texts, axis) => {
  const places = await Promise.all((await texts.all()).map(centre));
  return places.slice(1).map((place, i) => Math.round(place[axis] - places[i][axis]));
};

test('columns have bars, and groups of rows and of columns have gaps', async ({ page, figure }) => {
  const element = await figure(SAMPLES, 'view="heatmap" k="2" column-groups="2"');
  await expect(mark(element, 'bar-names')).toHaveText('dose');
  await expect(legend(element)).toContainText('dosehighlow');
  await expect(mark(element, 'blocks').locator('text')).toHaveText(['A', 'B']);
  for (const [within, between] of [
    await steps(labels(element), 'y'),
    await steps(columns(element), 'x'),
  ])
    expect(between - within).toBe(5);

  const [{ x }, { y }] = [
    await centre(columns(element).getByText('s2')),
    await centre(label(element, 'b')),
  ];
  await page.mouse.move(x, y);
  await expect(tooltip(element)).toHaveText('b, s2Value: 80dose: high');
});

test('rows and columns are split by their annotations, and the groups stay', async ({ figure }) => {
  const split = 'split-rows="pathway" split-columns="dose" column-order="given"';
  const element = await figure(SAMPLES, `view="heatmap" k="2" ${split}`);
  await expect(columns(element)).toHaveText(['s2', 's4', 's1', 's3']);
  await expect(labels(element)).toHaveText(['a', 'c', 'b', 'd']);
  await expect(mark(element, 'blocks').locator('text')).toHaveText(['x', 'y', 'high', 'low']);
  await expect(mark(element, 'groups').locator('text')).toHaveText(['1', '2', '1', '2']);
  await element.getByRole('application').press('f');
  await expect(labels(element)).toHaveText(['c', 'a', 'd', 'b']);
});

test('it opens on the whole table, and its columns zoom and pan', async ({ page, figure }) => {
  const element = await figure(table(400, 300, noise), 'view="heatmap" column-order="given"');
  await expect(element.getByText('Zoom in for labels', { exact: true })).toBeVisible();
  for (let i = 0; i < 3; i++) await press(element, 'Wider columns');
  await expect(element.getByText(/^Columns 132–169 of 300/)).toBeVisible();
  await expect(columns(element).first()).toHaveText('c131');
  await element.getByRole('application').press('Shift+ArrowRight');
  await expect(columns(element).first()).toHaveText('c144');

  await element.getByRole('searchbox').fill('r200');
  await expect(label(element, 'r200')).toBeInViewport();
  const pinned = element.locator('.footer').getByText('c150');
  await expect(pinned).toBeInViewport();
  const { x } = await centre(pinned);
  // The labels are replaced once more when the view comes to rest.
  await expect(async () => {
    await page.mouse.move(x, (await centre(label(element, 'r200'))).y);
    expect(await tooltip(element).textContent()).toBe(`r200, c150Value: ${noise(200, 150)}`);
  }).toPass();
  await press(element, 'Fit the whole tree');
  await expect(element.getByText('Zoom in for labels', { exact: true })).toBeVisible();
});

test('zooming to a tight cluster fits the axis, the columns and the colours to it', async ({
  figure,
}) => {
  const outbreak = table(200, 2, (i, j) => (i < 8 ? 0.01 * i * j : 100 + 50 * noise(i, j)));
  const element = await figure(outbreak, 'view="heatmap" shading="distances"');
  await element.getByRole('searchbox').fill('r3');
  const tree = element.getByRole('application');
  for (let i = 0; !(await tooltip(element).textContent()).includes('8 rows') && i < 7; i++)
    await tree.press('ArrowLeft');
  await tree.press('Enter');
  await press(element, 'Zoom to');
  await expect(element.getByText(/Columns (1–8|193–200) of 200/)).toBeVisible();
  await expect(
    mark(element, 'axis').or(element.locator('.header [data-mark=axis]')).last(),
  ).toContainText('0.06');
  await expect(legend(element)).toContainText('≥ 0.074');
  await press(element, 'Fit the whole tree');
  await expect(legend(element)).not.toContainText('0.074');
});

test('a click on a branch of the columns zooms to it', async ({ page, figure }) => {
  const element = await figure(
    table(5, 12, (i, j) => 100 * (j % 2) + (j >> 1) * i),
    'view="heatmap"',
  );
  await expect(columns(element)).toHaveCount(12);
  // The corner at which the root's first branch turns down, and then a little way along it.
  const path = await mark(element, 'header').locator('[data-mark=branches] path').getAttribute('d');
  const [x, y] = path.match(/[\d.]+/g).map(Number);
  const body = await element.locator('.body').boundingBox();
  await page.mouse.click(body.x + x, body.y + y + 20);
  await expect(columns(element)).toHaveCount(6);
  const numbers = (await columns(element).allTextContents()).map((name) => name.slice(1) % 2);
  expect(new Set(numbers).size).toBe(1);
});

test('the axis closes in on a tight cluster once a zoom has come to rest', async ({ figure }) => {
  const element = await figure(
    table(1000, 2, (i, j) => (i < 500 ? 0.001 : 100) * noise(i, j) + 500 * (i < 500)),
  );
  await element.getByRole('searchbox').fill('r250');
  await expect(element.locator('.header [data-mark=axis]')).toContainText('0.00');
  await element.getByRole('searchbox').fill('r750');
  await expect(element.locator('.header [data-mark=axis]')).not.toContainText('0.00');
});

test('a collapse and a flip deep in a large tree keep the place', async ({ figure }) => {
  const element = await figure(table(2000, 2, noise), 'k="6"');
  await element.getByRole('searchbox').fill('r1234');
  const tree = element.getByRole('application');
  const found = await centre(label(element, 'r1234'));
  const near = (texts, y) =>
    texts
      .map((text) => [text.textContent, text.getBoundingClientRect().y])
      .filter(([, at]) => Math.abs(at - y) < 200);
  await tree.press('ArrowLeft');
  await expect(tooltip(element)).toContainText(/Height/);
  await tree.press('ArrowLeft');
  const before = await labels(element).evaluateAll(near, found.y);
  for (const key of ['f', 'c']) {
    await tree.press(key);
    await expect.poll(() => labels(element).evaluateAll(near, found.y)).not.toEqual(before);
    const [name, y] = (await labels(element).evaluateAll(near, found.y))[0];
    expect([name, Math.round(y - before[0][1])]).toEqual([before[0][0], expect.closeTo(0, -1)]);
  }
  await expect(labels(element).getByText(/and \d+ more/)).toBeInViewport();
});

test.describe('on the page', () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  test('the figure has most of the screen, and colours never change a tree', async ({ page }) => {
    await open(page);
    await enter(page, SAMPLES, 'd');
    await expect(choice(page, 'Layout')).toBeInViewport();
    await expect(choice(page, 'Algorithm')).toBeHidden();
    await expect(choice(page, 'Palette')).toBeHidden();
    await button(page, 'Heatmap').click();
    await expect(columns(page)).toHaveCount(4);
    const { y, width, height } = await page.locator('#page-figure').boundingBox();
    expect(y + height).toBeLessThan(768);
    expect(width * height).toBeGreaterThan((1366 * 768) / 2);

    const trees = () =>
      mark(page, 'branches').evaluateAll((marks) => marks.map(({ innerHTML }) => innerHTML));
    const before = await trees();
    await choice(page, 'Colours show').selectOption('rows');
    await choice(page, 'Palette').selectOption('Viridis');
    await expect(legend(page)).toContainText('Row z-score');
    expect(await trees()).toEqual(before);
    await button(page, 'More options').click();
    await choice(page, 'Cluster columns on').selectOption('rows');
    await expect(legend(page)).toContainText(/of row\s*z-scores/);
    await page.getByRole('checkbox', { name: 'dose' }).uncheck();
    await expect(legend(page)).not.toContainText('dose');
    await expectAccessible(page);
  });

  test('on a phone every tab shows, and a long name leaves the cells their room', async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 700 });
    await open(page);
    await enter(page, `name,x,y\na,1,2\nb,2,5\n${'Escherichia coli '.repeat(8)},7,3`, 'b');
    await button(page, 'Heatmap').click();
    expect((await mark(page, 'heatmap').boundingBox()).width).toBeGreaterThan(100);
    await expect(labels(page).getByText(/^Esch.*…$/)).toBeAttached();
    await button(page, 'Compare').scrollIntoViewIfNeeded();
    for (const tab of await page.locator('.result .card-bar button:visible').all())
      await expect(tab).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});

import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { dendrogram, heard, last, leaves, test } from '../support/embed.ts';
import { ANIMALS } from '../support/samples.ts';

const LINE = 'name,x,y\na,0,0\nb,1,1\nc,4,4\nd,10,10';
const set = (element, name, value) =>
  element.evaluate((node, [name, value]) => node.setAttribute(name, value), [name, value]);
const latest = (page, field) => expect.poll(async () => (await last(page, 'render'))?.[field]);

test('indented inline data are drawn and cut', async ({ page, embed }) => {
  const element = await embed(dendrogram('k="2"', `\n${ANIMALS}\n`.replaceAll('\n', '\n    ')));
  await expect(leaves(element)).toHaveText(['mouse', 'rat', 'sheep', 'pig']);
  await latest(page, 'groups').toEqual([1, 1, 2, 2]);
  expect(await heard(page, 'error')).toEqual([]);
});

test('the method follows its attributes and properties', async ({ page, embed }) => {
  const element = await embed(dendrogram('metric="manhattan"', LINE));
  await latest(page, 'heights').toEqual([2, 8, 20]);
  await set(element, 'linkage', 'single');
  await latest(page, 'heights').toEqual([2, 6, 12]);
  await element.evaluate((node) => Object.assign(node, { metric: 'minkowski', p: 3 }));
  await latest(page, 'heights').toEqual([1, 3, 6].map((gap) => expect.closeTo(gap * Math.cbrt(2))));
  await element.evaluate((node) =>
    Object.assign(node, { metric: 'chebyshev', scale: 'range', linkage: null }),
  );
  await latest(page, 'heights').toEqual([0.1, 0.4, 1]);
});

test('of k and cut-height, the one set last applies', async ({ page, embed }) => {
  const element = await embed(dendrogram('k="2" metric="chebyshev"', LINE));
  const count = () => expect.poll(async () => new Set((await last(page, 'render'))?.groups).size);
  await count().toBe(2);
  await set(element, 'cut-height', '2');
  await count().toBe(3);
  await set(element, 'k', '4');
  await count().toBe(4);
});

test('optimal leaf order puts points on a line in their order', async ({ page, embed }) => {
  await embed(dendrogram('leaf-order="optimal"', 'name,x\na,4\nb,10\nc,0\nd,1'));
  await expect.poll(async () => (await last(page, 'render'))?.order.join('')).toMatch(/2301|1032/);
});

test('the view follows its attribute', async ({ page, embed }) => {
  const element = await embed(dendrogram('view="heatmap"'));
  await expect(element.locator('svg text', { hasText: 'lifespan' }).first()).toBeVisible();
  await set(element, 'view', 'steps');
  await expect(page.getByRole('button', { name: 'Next merge' })).toBeVisible();
});

test('data come from src, then from the property, then from src again', async ({
  page,
  embed,
  folder,
}) => {
  folder.write({ 'animals.csv': ANIMALS, 'line.csv': LINE });
  const element = await embed(
    '<farlink-dendrogram src="animals.csv" metric="chebyshev"></farlink-dendrogram>',
  );
  await expect(leaves(element)).toHaveCount(4);
  await element.evaluate((node) => {
    node.data = { kind: 'distances', n: 3, values: Float64Array.of(5, 7, 9) };
  });
  await latest(page, 'heights').toEqual([5, 9]);
  await set(element, 'src', 'line.csv');
  await latest(page, 'heights').toEqual([1, 4, 10]);
});

test('a dataset that is changed and given again is clustered again', async ({ page, embed }) => {
  const element = await embed(dendrogram());
  await element.evaluate((node) => {
    node.data = { kind: 'distances', n: 3, values: Float64Array.of(5, 7, 9) };
  });
  await latest(page, 'heights').toEqual([5, 9]);
  await element.evaluate((node) => {
    const { data } = node;
    data.values[0] = 1;
    node.data = data;
  });
  await latest(page, 'heights').toEqual([1, 9]);
});

test('a slow src does not replace the data that came after it', async ({ page, embed }) => {
  const asked = new Promise((resolve) => page.route('**/slow.csv', resolve));
  const element = await embed('<farlink-dendrogram src="slow.csv"></farlink-dendrogram>');
  const route = await asked;
  const abandoned = page.waitForEvent('requestfailed');
  await element.evaluate((node, data) => Object.assign(node, { data }), ANIMALS);
  await abandoned;
  await route.fulfill({ body: LINE });
  await expect(leaves(element)).toHaveCount(4);
  expect(await heard(page, 'error')).toEqual([]);
});

test('the figure follows a change to the inline data', async ({ embed }) => {
  const element = await embed(dendrogram('', LINE));
  await expect(element.locator('svg text').first()).toBeVisible();
  await element.evaluate((node, text) => node.firstChild.replaceChildren(text), ANIMALS);
  await expect(leaves(element)).toHaveCount(4);
});

test('properties set before the script loads are kept', async ({ page, embed }) => {
  const element = await embed('<farlink-dendrogram></farlink-dendrogram>', { head: '' });
  await element.evaluate((node, data) => Object.assign(node, { data, k: 2 }), ANIMALS);
  await page.addScriptTag({ url: 'farlink.js' });
  await latest(page, 'groups').toEqual([1, 1, 2, 2]);
});

test('a saved analysis gives the settings that no attribute does', async ({ page, embed }) => {
  const method = { metric: 'manhattan', linkage: 'average' };
  await embed(dendrogram('linkage="single"', JSON.stringify({ farlink: 1, text: LINE, method })));
  await latest(page, 'heights').toEqual([2, 6, 12]);
});

test('editable adds a paste box, which keeps bad text beside its message', async ({
  page,
  embed,
}) => {
  const element = await embed(dendrogram('editable metric="chebyshev"'));
  const box = page.getByRole('textbox', { name: 'Data' });
  await expect(box).toHaveValue(ANIMALS);
  await box.fill('name,x\nonly,1');
  await expect(element.getByRole('alert')).toBeVisible();
  await expect(leaves(element).first()).toBeHidden();
  await expect(box).toHaveValue('name,x\nonly,1');
  await box.fill(LINE);
  await latest(page, 'heights').toEqual([1, 4, 10]);
  await expect(element.getByRole('alert')).toBeHidden();
});

test('an ambiguous text offers its readings, and the box says how it was read', async ({
  page,
  embed,
}) => {
  const element = await embed(dendrogram('editable', 'name\tx\na\t1,200\nb\t2,500\nc\t9,000'));
  await element.locator('[part=error]').getByRole('button', { name: '1,200 is 1200' }).click();
  await latest(page, 'heights').toEqual([1300, 7800]);
  await expect(element.locator('[part=reading]')).toContainText('3 rows');
});

test('selecting a leaf reports its row and label', async ({ page, embed }) => {
  const element = await embed(dendrogram());
  await leaves(element).nth(2).click({ force: true });
  await expect.poll(() => last(page, 'select')).toMatchObject({ rows: [2], labels: ['sheep'] });
});

test('support puts bootstrap values on the branches', async ({ embed }) => {
  const element = await embed(dendrogram('support'));
  await expect(element.locator('[data-mark=support] text').first()).toHaveText(/^\d+$/);
});

test('evidence follows the figure', async ({ embed }) => {
  const element = await embed(dendrogram('evidence k="2"'));
  await expect(element.locator('[part=evidence]')).toContainText(/cophenetic.*0\.\d\d/is);
});

for (const [fault, markup, code, words] of [
  [
    'a missing file',
    '<farlink-dendrogram src="gone.csv"></farlink-dendrogram>',
    'no-data',
    /gone\.csv.*404/,
  ],
  [
    'a web page as src',
    '<farlink-dendrogram src="index.html"></farlink-dendrogram>',
    'no-data',
    /web page/,
  ],
  [
    'a file in a legacy encoding',
    '<farlink-dendrogram src="latin.csv"></farlink-dendrogram>',
    'no-data',
    /UTF-8/,
  ],
  ['no data', '<farlink-dendrogram></farlink-dendrogram>', 'no-data', /src/],
  ['an unknown linkage', dendrogram('linkage="<b>far</b>"'), 'bad-option', /<b>far<\/b>.*complete/],
  [
    'an undefined distance',
    dendrogram('metric="correlation"', 'id,x,y,z\nflat,1,1,1\nb,1,2,3\nc,3,1,2'),
    'undefined-distance',
    /flat/,
  ],
]) {
  test(`${fault} shows a message in place`, async ({ page, embed, folder }) => {
    folder.write({ 'latin.csv': Buffer.from('name,x\ncafé,1\nthé,2', 'latin1') });
    const element = await embed(markup);
    await expect(element.getByRole('alert')).toHaveText(words);
    expect(await heard(page, 'error')).toMatchObject([{ code }]);
  });
}

test('it passes axe, light and dark', async ({ page, embed }) => {
  const dark = '<style>div { background: #111; color: #eee }</style>';
  const element = await embed(
    `<h1>Notes</h1>${dendrogram('editable evidence k="2"')}${dark}<div>${dendrogram('k="2"')}</div>`,
  );
  await element.last().scrollIntoViewIfNeeded();
  await expect(leaves(element)).toHaveCount(8);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

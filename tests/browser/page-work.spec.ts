import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { ROOT } from '../../web/scripts/shell.mjs';
import {
  amount,
  button,
  choice,
  copied,
  dataBox,
  enter,
  examples,
  expectAccessible,
  fixture,
  groupRows,
  leaf,
  leaves,
  open,
  openFile,
} from '../support/page.ts';
import { ANIMALS, largeTable } from '../support/samples.ts';

const OTHER = 'name,x,y\nOak,1.5,2.5\nElm,9.5,3.5\nYew,4.5,0.5';
const LARGE = largeTable(600).replaceAll('\nr', `\n${'r'.repeat(600)}`);
const summary = (page) => page.locator('.data-reading').getByRole('status');
const isStored = (page) =>
  page.waitForFunction(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));

test.beforeEach(({ page }) => open(page));

test('a file has its own entry, with no inherited title', async ({ page }) => {
  await enter(page, ANIMALS, 'sheep');
  await button(page, 'More options').click();
  await page.getByLabel('Title', { exact: true }).fill('Animals');
  await openFile(page, OTHER);
  await expect(leaf(page, 'Oak')).toBeVisible();
  await expect(examples(page)).toHaveValue('data.txt');
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('');
  await enter(page, 'site,depth\nfen,3\nbog,8', 'fen');
  await expect(examples(page)).toHaveValue('Your data 2');
  await examples(page).selectOption('US arrests');
  await examples(page).selectOption('Your data');
  await expect(dataBox(page)).toHaveValue(ANIMALS);
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Animals');
});

test('an empty file replaces nothing', async ({ page }) => {
  await enter(page, ANIMALS, 'sheep');
  await openFile(page, ' \n');
  await expect(page.getByRole('alert')).toContainText('Could not open “data.txt”');
  await expect(dataBox(page)).toHaveValue(ANIMALS);
  await expect(leaf(page, 'sheep')).toBeVisible();
});

test('removing data can be undone', async ({ page }) => {
  await enter(page, ANIMALS, 'sheep');
  await button(page, 'Remove these data').click();
  await expect(leaf(page, 'Athens')).toBeVisible();
  await button(page, 'Undo').click();
  await expect(dataBox(page)).toHaveValue(ANIMALS);
});

test('a copy of the tab cannot take away its large data', async ({ page }) => {
  await openFile(page, LARGE);
  await expect(summary(page)).toContainText('600 rows');
  await isStored(page);
  // A window that a page opens starts with a copy of its session storage, as a duplicate does.
  const [copy] = await Promise.all([
    page.waitForEvent('popup'),
    page.evaluate(() => void open(location.href)),
  ]);
  await expect(summary(copy)).toContainText('600 rows');
  await button(copy, 'Remove these data').click();
  await isStored(copy);
  await page.reload();
  await expect(summary(page)).toContainText('600 rows');
});

test('a workbook keeps its name, its sheets and the choices for each', async ({ page }) => {
  await page
    .locator('input[type=file]')
    .setInputFiles(join(ROOT, 'tests/fixtures/inputs/files/survey.xlsx'));
  await expect(summary(page)).toHaveText('3 rows × 2 measurements');
  const first = await choice(page, 'Sheet').inputValue();
  await button(page, 'Columns').click();
  await choice(page, 'Sheet').selectOption('Roads');
  await examples(page).selectOption('US arrests');
  await page.reload();
  await examples(page).selectOption('survey.xlsx: Roads');
  await expect(page.locator('.data-file')).toContainText('survey.xlsx');
  await choice(page, 'Sheet').selectOption(first);
  await expect(summary(page)).toHaveText('2 rows × 3 measurements');
});

test('Enter at the end of the data keeps the arrangement', async ({ page }) => {
  await page.goto(`./${fixture('saved/version-1.txt').trim()}`);
  await expect(groupRows(page)).toHaveText([/<b>, Oslo/, /Köln, 東京/]);
  await dataBox(page).press('ControlOrMeta+End');
  await dataBox(page).press('Enter');
  await page.reload();
  await expect(dataBox(page)).toHaveValue(/\n\n$/);
  await expect(groupRows(page)).toHaveText([/<b>, Oslo/, /Köln, 東京/]);
});

test('Compare’s settings outlast another view, a reload and a link', async ({ page, context }) => {
  await button(page, 'Compare').click();
  await choice(page, 'Right linkage').selectOption('average');
  await amount(page, 'Groups in each').fill('6');
  await button(page, 'Tree').click();
  await button(page, 'Compare').click();
  await page.reload();
  const other = await context.newPage();
  await other.goto(await copied(page, 'Copy link'));
  await expect(choice(other, 'Right linkage')).toHaveValue('average');
  await expect(amount(other, 'Groups in each')).toHaveValue('6');
});

test('a tab that format 1 stored opens whole', async ({ page }) => {
  const places = 'town,lat,lon\nBath,51.38,-2.36\nYork,53.96,-1.08\nEly,52.4,0.26';
  await page.goto('./manifest.webmanifest');
  await page.evaluate(async (text) => {
    const request = indexedDB.open('farlink');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const write = request.result.transaction('texts', 'readwrite');
    const key = `${Date.now()} 0.5`;
    write.objectStore('texts').put(new Blob([text]), key);
    await new Promise((resolve) => write.addEventListener('complete', resolve));
    const settings = { options: {}, method: { linkage: 'single' }, figure: { cut: { k: 2 } } };
    const entries = [{ name: 'Your data', rows: 3, handle: { key }, settings }];
    sessionStorage.setItem('farlink /', JSON.stringify({ current: 'Your data', entries }));
  }, places);
  await open(page);
  await expect(dataBox(page)).toHaveValue(places);
  await expect(choice(page, 'Distance')).toHaveValue('euclidean');
  await expect(choice(page, 'Linkage')).toHaveValue('single');
  await expect(groupRows(page)).toHaveCount(2);
});

test('any of many columns can be found, and many given a use at once', async ({ page }) => {
  const names = Array.from({ length: 150 }, (_, j) => `${j % 3 ? 'gene' : 'control'}_${j}`);
  const row = (label, i) => [label, ...names.map((_, j) => Math.sin(i + j * i * i).toFixed(3))];
  await enter(
    page,
    [['id', ...names], row('Oak', 1), row('Elm', 2), row('Yew', 3)].join('\n'),
    'Oak',
  );
  await page.getByText('All 151 columns').click();
  await page.getByRole('textbox', { name: 'Find a column' }).fill('CONTROL');
  await choice(page, 'Use of these columns').selectOption('Ignore');
  await expect(summary(page)).toHaveText('3 rows × 100 measurements');
  await page.getByRole('textbox', { name: 'Find a column' }).fill('gene_14');
  await page.getByRole('checkbox', { name: 'gene_140' }).click();
  await page.getByRole('checkbox', { name: 'gene_143' }).click({ modifiers: ['Shift'] });
  await expectAccessible(page);
  await choice(page, 'Use of these columns').selectOption('Show only');
  await expect(summary(page)).toHaveText('3 rows × 97 measurements');
  await expect(leaves(page)).toHaveCount(3);
});

test('a doubt stands above the figure, through a reload, until it is answered', async ({
  page,
}) => {
  const row = (_, i) => `r${i},${1 + (i % 3)},${Math.sin(i).toFixed(3)},${Math.cos(i).toFixed(3)}`;
  await enter(page, `name,class,x,y\n${Array.from({ length: 30 }, row).join('\n')}`, 'r7');
  await page.reload();
  const doubt = page.locator('[part=doubt]');
  await expect(doubt).toContainText('“class”');
  await doubt.getByRole('button').first().click();
  await expect(summary(page)).toHaveText('30 rows × 2 measurements');
  await expect(doubt).toHaveCount(0);
});

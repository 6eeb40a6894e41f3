import { expect } from '@playwright/test';
import { test } from '../support/folder.ts';
import { AWKWARD_LABELS, AWKWARD_TABLE } from '../support/labels.ts';
import {
  amount,
  button,
  choice,
  chooseExport,
  copied,
  dataBox,
  downloaded,
  enter,
  examples,
  expectAccessible,
  FORMS,
  fixture,
  groupRows,
  leaf,
  leaves,
  open,
  openFile,
} from '../support/page.ts';
import { ANIMALS, largeTable } from '../support/samples.ts';

const STORED_LINK = fixture('saved/version-1.txt').trim();

async function expectStoredAnalysis(page) {
  await expect(leaf(page, '東京')).toBeVisible();
  await expect(choice(page, 'Distance')).toHaveValue('minkowski');
  await expect(groupRows(page)).toHaveText([/<b>, Oslo/, /Köln, 東京/]);
}

for (const [form, address] of Object.entries(FORMS)) {
  test(`${form}: a link carries the data and settings to another tab`, async ({
    page,
    context,
  }) => {
    await open(page, address);
    await enter(page, AWKWARD_TABLE, 'onerror');
    await choice(page, 'Linkage').selectOption('single');
    await amount(page, 'Groups').fill('5');
    const other = await context.newPage();
    await open(other, await copied(page, 'Copy link'));
    await expect(dataBox(other)).toHaveValue(AWKWARD_TABLE);
    await expect(groupRows(other)).toHaveCount(5);
    await expect(leaves(other)).toHaveText(await leaves(page).allTextContents());
  });
}

test('the stored link and file open, and leave what was pasted', async ({ page }) => {
  await open(page);
  await enter(page, ANIMALS, 'sheep');
  await page.goto(`./${STORED_LINK}`);
  await expectStoredAnalysis(page);
  await examples(page).selectOption('Your data');
  await expect(dataBox(page)).toHaveValue(ANIMALS);
  await openFile(page, fixture('saved/version-1.json'));
  await expectStoredAnalysis(page);
});

test('a link to someone else’s offline copy opens when pasted as data', async ({ page }) => {
  await open(page);
  await dataBox(page).fill(`file:///C:/Downloads/farlink.html${STORED_LINK}`);
  await expectStoredAnalysis(page);
});

test('a reload keeps changes made after opening a link', async ({ page }) => {
  await open(page, `./${STORED_LINK}`);
  await enter(page, (await dataBox(page).inputValue()).replace('Oslo', 'Bergen'), 'Bergen');
  await page.reload();
  await expect(leaf(page, 'Bergen')).toBeVisible();
});

test('a damaged link or file, and an oversized link, each get a message', async ({ page }) => {
  const notice = page.locator('#page-notices');
  await page.goto(`./${STORED_LINK.slice(0, -20)}`);
  await expect(notice).toContainText('This link is damaged');
  await page.goto(`./#analysis=${'A'.repeat(70_000)}`);
  await expect(notice).toContainText('This link is too long');
  await openFile(page, fixture('saved/version-1.json').slice(0, -20));
  await expect(notice).toContainText('This saved analysis is damaged');
});

test('data too large for a link are offered as a file, which opens', async ({ page, context }) => {
  await open(page);
  await openFile(page, largeTable(4000));
  await expect(groupRows(page).first()).toContainText(/r\d+, r/);
  await chooseExport(page, 'Copy link');
  await expect(page.getByText('too large for a link')).toBeVisible();
  const { text } = await downloaded(page, () => button(page, 'Save analysis').click());
  const other = await context.newPage();
  await open(other);
  await openFile(other, text);
  const members = (tab) => groupRows(tab).locator('.names');
  await expect(members(other)).toHaveText(await members(page).allTextContents());
});

for (const [data, text, labels] of [
  ['plain labels', ANIMALS, ['mouse', 'rat', 'sheep', 'pig']],
  ['markup as labels', AWKWARD_TABLE, AWKWARD_LABELS],
]) {
  test(`both kinds of embed code show the figure on another site: ${data}`, async ({
    page,
    folder,
  }) => {
    await open(page);
    await enter(page, text, labels[0]);
    await amount(page, 'Groups').fill('2');
    const element = await copied(page, 'Copy embed code Element');
    const iframe = await copied(page, 'Copy embed code Iframe');
    folder.write({ 'index.html': `<!doctype html><meta charset="utf-8">${iframe}${element}` });
    await page.goto(await folder.serve());
    await page.locator('farlink-dendrogram').scrollIntoViewIfNeeded();
    for (const figure of [page.locator('farlink-dendrogram'), page.frameLocator('iframe')]) {
      const texts = figure.locator('[data-mark=labels] text');
      await expect(texts).toHaveCount(labels.length);
      expect((await texts.allTextContents()).sort()).toEqual(labels.toSorted());
      await expect(figure.locator('[data-mark=groups] text')).toHaveText(['1', '2']);
      await expect(figure.locator('textarea:visible, img')).toHaveCount(0);
    }
  });
}

test('embed code leaves out a choice that the page has set aside', async ({ page }) => {
  await open(page);
  await examples(page).selectOption('Dune meadows');
  await choice(page, 'Linkage').selectOption('ward');
  expect(await copied(page, 'Copy embed code Element')).toContain(
    '<farlink-dendrogram linkage="ward" metric="euclidean" k="4" reading=',
  );
});

test('the figure-only page passes axe, stores nothing, and reports a damaged link', async ({
  page,
}) => {
  await page.goto(`./?embed${STORED_LINK}`);
  await expect(page.locator('svg text', { hasText: 'Köln' })).toBeVisible();
  await expectAccessible(page);
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  await page.goto(`./?embed${STORED_LINK.slice(0, -20)}`);
  await expect(page.getByRole('alert')).toContainText('damaged');
});

test('a link to copy leaves with the data that it holds', async ({ page }) => {
  const offered = page.getByRole('textbox', { name: 'Text to copy' });
  await open(page);
  await copied(page, 'Copy link');
  await enter(page, 'name,x\nOak,1\nElm,9', 'Elm');
  await expect(offered).toHaveCount(0);
  await copied(page, 'Copy link');
  await button(page, 'New').click();
  await expect(offered).toHaveCount(0);
});

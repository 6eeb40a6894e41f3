import { expect, test } from '@playwright/test';
import { AWKWARD_LABELS, AWKWARD_TABLE } from '../support/labels.ts';
import {
  amount,
  button,
  choice,
  enter,
  expectAccessible,
  fixture,
  open,
  openFile,
} from '../support/page.ts';
import { largeTable } from '../support/samples.ts';

// The numbers are R's: cor(d, cophenetic(tree)) and cluster::silhouette.
const ARRESTS = fixture('reference/usarrests.csv');

const panel = (page) => page.getByRole('group', { name: 'Evidence for the tree' });
const slider = (page) => page.getByRole('slider', { name: 'Cut by silhouette' });
const settled = (page) => expect(panel(page)).toHaveAttribute('aria-busy', 'false');

async function openEvidence(page, text, label, groups = '') {
  await open(page);
  await enter(page, text, label);
  await amount(page, 'Groups').fill(groups);
  await button(page, 'Evidence').click();
  await settled(page);
}

test('the evidence follows the cut and the method', async ({ page }) => {
  await openEvidence(page, ARRESTS, 'Alabama');
  await expect(panel(page)).toContainText('Cophenetic correlation 0.764');
  await expect(panel(page).locator('[data-mark=best]')).toHaveText('best: 2');
  await expect(panel(page)).not.toContainText('estimate');

  await amount(page, 'Groups').fill('4');
  await expect(panel(page)).toContainText('Silhouettes mean 0.500');
  await expect(panel(page)).toContainText('1 row is nearer to another group');
  await page.getByText('By group', { exact: true }).click();
  await expect(page.getByRole('group', { name: 'By group' }).locator('td:nth-child(2)')).toHaveText(
    ['2', '14', '14', '20'],
  );
  await page.getByText('By row, worst first').click();
  const rows = page.getByRole('group', { name: 'By row' }).locator('tbody tr');
  await expect(rows).toHaveCount(50);
  await expect(rows.first().locator('td')).toHaveText(['Maryland', '2', '−0.064']);

  await choice(page, 'Linkage').selectOption('single');
  await expect(panel(page)).toContainText('Cophenetic correlation 0.570');
});

test('a click, a key or the button sets the cut', async ({ page }) => {
  await openEvidence(page, ARRESTS, 'Alabama');
  await slider(page).scrollIntoViewIfNeeded();
  const ten = await slider(page)
    .locator('[data-mark=groups] text', { hasText: /^10$/ })
    .boundingBox();
  await page.mouse.click(ten.x + ten.width / 2, ten.y - 100);
  await expect(amount(page, 'Groups')).toHaveValue('10');
  for (const [key, groups] of [
    ['ArrowRight', '11'],
    ['PageDown', '6'],
    ['End', '30'],
    ['ArrowUp', '30'],
  ]) {
    await page.keyboard.press(key);
    await expect(slider(page)).toHaveAttribute('aria-valuenow', groups);
    await expect(amount(page, 'Groups')).toHaveValue(groups);
  }
  await button(page, 'Cut into 2').click();
  await expect(amount(page, 'Groups')).toHaveValue('2');
  await expect(slider(page)).toHaveAttribute('aria-valuetext', /^2 groups.*the best$/);
});

test('a dominant column is named, and one click scales the columns', async ({ page }) => {
  await openEvidence(page, ARRESTS, 'Alabama');
  await expect(page.getByText(/“Assault” holds 95%/)).toBeVisible();
  await button(page, 'Scale the columns').click();
  await expect(panel(page)).toContainText('Cophenetic correlation 0.698');
  await expect(button(page, 'Scale the columns')).toBeHidden();
});

test('bootstrap support comes on request, and only for tables', async ({ page }) => {
  const support = page.locator('#page-figure [data-mark=support] text');
  await openEvidence(page, ARRESTS, 'Alabama');
  await expect(support).toHaveCount(0);
  await button(page, 'Show bootstrap support').click();
  await expect(support.first()).toHaveText(/^\d+$/);
  await button(page, 'Hide bootstrap support').click();
  await expect(support).toHaveCount(0);

  await enter(page, fixture('reference/eurodist.csv'), 'Athens');
  await settled(page);
  await expect(panel(page)).not.toContainText('bootstrap');
});

test('above 5,000 rows, each measure is labelled an estimate', async ({ page }) => {
  await openEvidence(page, ARRESTS, 'Alabama');
  await openFile(page, largeTable(6000));
  await expect(
    panel(page)
      .getByText(/estimate from [45],\d{3} rows/)
      .first(),
  ).toBeVisible();
  await amount(page, 'Groups').fill('3');
  await expect(panel(page).getByText(/estimate from [45],\d{3} rows/)).toHaveCount(3);
});

test('the picture comes before its evidence, and never stands over older evidence', async ({
  page,
}) => {
  await openEvidence(page, ARRESTS, 'Alabama');
  await page.evaluate(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('#page-figure').textContent.includes('Athens')) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        window.firstSeen = document.querySelector('.evidence')?.textContent ?? '';
      });
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  await enter(page, fixture('reference/eurodist.csv'), 'Athens');
  await expect(panel(page)).toContainText(/Cophenetic correlation 0\.\d{3}/);
  expect(await page.evaluate(() => window.firstSeen)).not.toMatch(/\d\.\d{3}/);
});

test('two rows, and identical rows, are explained', async ({ page }) => {
  await openEvidence(page, 'name,x\nfirst,1\nsecond,2', 'first');
  await expect(panel(page)).toContainText('Cophenetic correlation undefined');
  await expect(panel(page)).toContainText('no choice of groups');
  await enter(page, 'name,x\none,1\ntwo,1\nthree,1\nfour,1', 'three');
  await expect(panel(page)).toContainText('No cut into 2 to 3 groups');
});

test('labels stay text', async ({ page }) => {
  await openEvidence(page, AWKWARD_TABLE, 'snake_case', '3');
  await page.getByText('By row, worst first').click();
  const names = page.getByRole('group', { name: 'By row' }).locator('td:first-child');
  await expect(names).toHaveCount(AWKWARD_LABELS.length);
  expect((await names.allTextContents()).sort()).toEqual(AWKWARD_LABELS.toSorted());
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`passes axe and fits, ${colorScheme}, ${width} pixels wide`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await openEvidence(page, ARRESTS, 'Alabama', '4');
    await page.getByText('By row, worst first').click();
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}

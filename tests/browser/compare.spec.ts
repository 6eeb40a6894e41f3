import { expect, test } from '@playwright/test';
import { AWKWARD_LABELS, AWKWARD_TABLE } from '../support/labels.ts';
import {
  amount,
  button,
  choice,
  dataBox,
  enter,
  expectAccessible,
  exported,
  fixture,
  open,
  openFile,
} from '../support/page.ts';
import { largeTable } from '../support/samples.ts';

const ARRESTS = fixture('reference/usarrests.csv');

const view = (page) => page.getByRole('group', { name: 'Two trees compared' });
const labels = (page, side) => view(page).locator(`[data-mark=${side}] [data-mark=labels] text`);
const tanglegram = (page, name) => page.getByRole('img', { name });

async function openCompare(page, text, label) {
  await open(page);
  await enter(page, text, label);
  await button(page, 'Compare').click();
  await expect(view(page)).toHaveAttribute('aria-busy', 'false');
}

// The correlations are R's, and the adjusted Rand index is scikit-learn's.
test('exact against CLINK, and complete against single, are one click each', async ({ page }) => {
  await openCompare(page, ARRESTS, 'Alabama');
  await choice(page, 'Left linkage').selectOption('ward');
  await button(page, 'Exact against CLINK').click();
  await expect(tanglegram(page, /Left: Complete linkage.*Right: CLINK/)).toBeVisible();
  await expect(view(page)).toContainText('depends on row order');

  await button(page, 'Complete against single').click();
  await amount(page, 'Groups in each').fill('4');
  await expect(tanglegram(page, /Left: Complete linkage.*Right: Single linkage/)).toBeVisible();
  await expect(view(page)).toContainText('Cophenetic correlation 0.551');
  await expect(view(page)).toContainText('Agreement of 4 groups 0.075');
  await expect(view(page)).toContainText(/its distances 0\.764.*its distances 0\.570/s);
  await expect(labels(page, 'right')).toHaveCount(50);
});

test('the same setting on both sides gives level lines and whole agreement', async ({ page }) => {
  await openCompare(page, ARRESTS, 'Alabama');
  await choice(page, 'Right linkage').selectOption('complete');
  await expect(view(page)).toContainText('The two cuts give the same groups');
  await expect(view(page)).toContainText('Cophenetic correlation 1.000');
  await expect(labels(page, 'right')).toHaveText(await labels(page, 'left').allTextContents());

  await choice(page, 'Right scaling').selectOption('zscore');
  await expect(tanglegram(page, /Right: Complete linkage, Euclidean, z-scores/)).toBeVisible();
  await expect(view(page)).toContainText(/\d+ rows change group/);
});

test('it follows new data, and says which side cannot be clustered', async ({ page }) => {
  await openCompare(page, ARRESTS, 'Alabama');
  await choice(page, 'Right distance').selectOption('correlation');
  await dataBox(page).fill('name,x,y,z\nflat,1,1,1\nup,1,2,4\ndown,9,5,1');
  await expect(view(page).getByRole('alert')).toHaveText(/^Right tree: .*“flat”/);
  await choice(page, 'Right distance').selectOption('manhattan');
  await expect(tanglegram(page, /Tanglegram of 3 rows/)).toBeVisible();
});

test('a large comparison is drawn in few marks, and a long one can be cancelled', async ({
  page,
}) => {
  await openCompare(page, ARRESTS, 'Alabama');
  await openFile(page, largeTable(100_000));
  await expect(tanglegram(page, /Tanglegram of 100,000 rows/)).toBeVisible({ timeout: 45_000 });
  await expect(view(page)).toContainText('1,000 rows at even steps have lines');
  await expect(view(page).getByText(/estimate from/)).toHaveCount(3);
  expect(await view(page).locator('svg *').count()).toBeLessThan(200);

  await button(page, 'Exact against CLINK').click();
  await view(page).getByRole('button', { name: 'Cancel' }).click();
  await expect(view(page)).toContainText('Cancelled');
  await button(page, 'Complete against single').click();
  await expect(tanglegram(page, /Right: Single/)).toBeVisible({ timeout: 45_000 });
});

test('the exported tanglegram stands alone, with whole labels on both sides', async ({ page }) => {
  await openCompare(page, AWKWARD_TABLE, 'snake_case');
  const { text } = await exported(page, 'SVG');
  expect(text).not.toContain('var(');
  const texts = await page.evaluate((markup) => {
    const svg = new DOMParser().parseFromString(markup, 'image/svg+xml');
    return [...svg.querySelectorAll('[data-mark=labels] text')].map((node) => node.textContent);
  }, text);
  expect(texts.sort()).toEqual([...AWKWARD_LABELS, ...AWKWARD_LABELS].sort());
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`passes axe and fits, ${colorScheme}, ${width} pixels wide`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await openCompare(page, ARRESTS, 'Alabama');
    await expectAccessible(page);
    const box = await view(page).locator('svg').boundingBox();
    expect(box.x + box.width).toBeLessThanOrEqual(width);
  });
}

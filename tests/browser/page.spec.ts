import { expect, test } from '@playwright/test';
import {
  amount,
  button,
  choice,
  dataBox,
  enter,
  examples,
  expectAccessible,
  exported,
  FORMS,
  fixture,
  groupRows,
  leaf,
  leaves,
  open,
  openFile,
} from '../support/page.ts';
import { ANIMALS, largeTable } from '../support/samples.ts';

// plot(hclust(eurodist)) in R.
const R_ORDER =
  'Athens Rome Gibraltar Lisbon Madrid Stockholm Copenhagen Hamburg Milan Geneva Lyons Barcelona Marseilles Munich Vienna Cologne Brussels Hook_of_Holland Cherbourg Calais Paris';

const topToBottom = (page) =>
  leaves(page).evaluateAll((texts) =>
    texts
      .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
      .map((text) => text.textContent),
  );

for (const [form, address] of Object.entries(FORMS)) {
  test(`${form}: opens on an example, and draws R’s tree from what is pasted`, async ({ page }) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await open(page, address);
    await enter(page, ANIMALS, 'sheep');
    await enter(page, fixture('reference/eurodist.csv'), 'Athens');
    await expect(page.getByText('21 × 21 distance matrix')).toBeVisible();
    const drawn = await topToBottom(page);
    expect(drawn.map((label) => label.replaceAll(' ', '_')).join(' ')).toBe(R_ORDER);
    expect(errors).toEqual([]);
  });

  test(`${form}: a long job can be cancelled, and shows no old tree meanwhile`, async ({
    page,
  }) => {
    await open(page, address);
    await button(page, 'More options').click();
    await choice(page, 'Algorithm').selectOption('clink');
    // CLINK measures every pair, which for these rows takes minutes.
    await openFile(page, largeTable(300_000));
    await expect(page.getByRole('progressbar', { name: 'Clustering' })).toBeVisible();
    await expect(leaves(page)).toHaveCount(0);
    await expect(groupRows(page)).toHaveCount(0);
    await button(page, 'Cancel').click();
    await expect(button(page, 'Start again')).toBeVisible();
    await examples(page).selectOption('Five bacteria');
    await expect(leaves(page)).toHaveCount(5);
  });
}

test('every example draws, with its credit', async ({ page }) => {
  await open(page);
  for (const [name, label, credit] of [
    ['Five bacteria', 'Micrococcus luteus', 'Wikipedia'],
    ['US arrests', 'Vermont', 'McNeil'],
    ['Iris flowers', 'setosa', 'Anderson'],
    ['Dune meadows', 'Achimill', 'Jongman'],
    ['Gene counts', 'condition', 'DESeq'],
    ['Influenza outbreak', 'GQ243757', 'GenBank'],
    ['Pacific places', 'Great-circle distance in km', 'tz database'],
    ['Two groups and a bridge', 'Next merge', 'Made-up'],
    ['European road distances', 'Athens', 'Crystal'],
  ]) {
    await examples(page).selectOption(name);
    await expect(page.locator('#page-picker')).toContainText(credit);
    await expect(page.locator('main').getByText(label).first()).toBeAttached();
    await expect(page.locator('#page-figure svg text').first()).toBeVisible();
  }
});

test('after a burst of changes, the tree is that of the last', async ({ page }) => {
  await open(page);
  await openFile(page, largeTable(20_000));
  for (const linkage of ['average', 'ward', 'single'])
    await choice(page, 'Linkage').selectOption(linkage);
  await examples(page).selectOption('Five bacteria');
  await choice(page, 'Linkage').selectOption('single');
  await expect(leaves(page)).toHaveCount(5);
  const heights = (await exported(page, 'Linkage matrix')).text
    .trim()
    .split('\n')
    .map((line) => line.split(',')[2]);
  expect(heights).toEqual(['17', '21', '21', '28']);
});

test('an error takes the tree and its exports away, and leaves the text', async ({ page }) => {
  await open(page);
  const text = fixture('inputs/bad-negative-distance.csv');
  await dataBox(page).fill(text);
  await expect(page.getByRole('alert').filter({ hasText: /negative/i })).toBeVisible();
  await expect(leaves(page)).toHaveCount(0);
  await expect(groupRows(page)).toHaveCount(0);
  await expect(dataBox(page)).toHaveValue(text);
  await button(page, 'Export').click();
  await expect(page.getByRole('menuitem', { name: 'SVG' })).toBeDisabled();
});

test('a fault of the method shows beside the data until the method changes', async ({ page }) => {
  await open(page);
  await enter(page, 'name,a,b,c\nrising,1,2,3\nflat,2,2,2\nfalling,3,1,0', 'flat');
  await choice(page, 'Distance').selectOption('correlation');
  const error = page.locator('#page-data').getByRole('alert').filter({ hasText: 'flat' });
  await expect(error).toBeVisible();
  await expect(leaves(page)).toHaveCount(0);
  await choice(page, 'Distance').selectOption('manhattan');
  await expect(leaves(page)).toHaveCount(3);
  await expect(error).toHaveCount(0);
});

test('the groups follow a number or a height, and the table lists them', async ({ page }) => {
  await open(page);
  await examples(page).selectOption('Five bacteria');
  await amount(page, 'Groups').fill('3');
  await expect(groupRows(page)).toHaveText([
    /1\s*3\s*23\s*Micrococcus luteus, Bacillus subtilis, Bacillus stearothermophilus/,
    /2\s*1\s*Lactobacillus viridescens/,
    /3\s*1\s*Acholeplasma modicum/,
  ]);
  await amount(page, 'Cut height').fill('17');
  await expect(groupRows(page)).toHaveCount(4);
  await expect(amount(page, 'Groups')).toHaveValue('4');
  await amount(page, 'Groups').fill('99');
  await expect(groupRows(page)).toHaveCount(5);
  await amount(page, 'Groups').fill('');
  await expect(groupRows(page)).toHaveCount(0);
});

test('a dominant column is named, and one click scales it', async ({ page }) => {
  await open(page);
  await enter(page, fixture('reference/usarrests.csv'), 'Vermont');
  await expect(page.getByText(/“Assault” holds 9\d%/)).toBeVisible();
  await button(page, 'Scale the columns').click();
  await expect(choice(page, 'Scaling')).toHaveValue('zscore');
  await expect(button(page, 'Scale the columns')).toHaveCount(0);
});

test('an example’s own settings do not pass to the data that replace it', async ({ page }) => {
  await open(page);
  await examples(page).selectOption('Dune meadows');
  await choice(page, 'Linkage').selectOption('average');
  await enter(page, ANIMALS, 'sheep');
  await expect(choice(page, 'Distance')).toHaveValue('euclidean');
  await expect(choice(page, 'Linkage')).toHaveValue('average');
});

test('the page says when it cannot use a chosen distance', async ({ page }) => {
  await open(page);
  await examples(page).selectOption('Dune meadows');
  await choice(page, 'Linkage').selectOption('ward');
  await expect(page.getByText('so this tree uses Euclidean')).toBeVisible();
  await choice(page, 'Linkage').selectOption('complete');
  await expect(choice(page, 'Distance')).toHaveValue('braycurtis');
});

for (const [colorScheme, viewport] of [
  ['light', { width: 1280, height: 800 }],
  ['dark', { width: 360, height: 740 }],
]) {
  test(`every view passes axe and fits: ${colorScheme}, ${viewport.width} wide`, async ({
    page,
  }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await open(page);
    await enter(page, ANIMALS, 'sheep');
    for (const [name, sign] of [
      ['More options', page.getByLabel('Title')],
      ['Evidence', page.getByText('Cophenetic correlation')],
      ['Heatmap', page.locator('[data-mark=heatmap]')],
      ['Scatter', page.locator('[data-mark=scatter]')],
      ['Steps', button(page, 'Next merge')],
      ['Compare', button(page, 'Complete against single')],
      ['Tree', leaf(page, 'sheep')],
      ['Export', page.getByRole('menu')],
    ]) {
      await button(page, name).click();
      await expect(sign.first()).toBeVisible();
      await expectAccessible(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(
        viewport.width,
      );
    }
  });
}

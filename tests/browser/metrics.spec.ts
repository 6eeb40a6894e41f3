import { expect, test } from '@playwright/test';
import { amount, choice, enter, exported, open } from '../support/page.ts';

const figure = (page) => page.locator('#page-figure');

test('places are cut in kilometres, and the page says what that guarantees', async ({ page }) => {
  await open(page);
  await enter(page, 'dock,lon,lat\nQuay,0,60\nMill,0.02,60\nFarm,0.1,60\n', 'Quay');
  await expect(figure(page)).toContainText('Great-circle distance in km');
  await amount(page, 'Cut height').fill('2');
  await amount(page, 'Cut height').blur();
  const guarantee = page.getByText('No two in a group are more than 2 km apart.');
  await expect(guarantee).toBeVisible();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /^2 groups.* 2 km$/);
  expect((await exported(page, 'SVG')).text).toContain('the cut, at 2 km');

  await choice(page, 'Linkage').selectOption('single');
  await expect(guarantee).toBeHidden();
});

test('an alignment is previewed as letters, and cut in differences', async ({ page }) => {
  await open(page);
  await enter(page, '>ward1\nACGTACGT\n>ward2\nacgtNcga\n>farm3\nTTTTACCA\n', 'ward1');
  await expect(page.getByText('3 sequences × 8 sites')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('ACGT-CGA');
  await expect(choice(page, 'Distance')).toHaveValue('differences');
  await amount(page, 'Cut height').fill('1.5');
  await amount(page, 'Cut height').blur();
  await expect(page.getByText('more than 1 difference apart')).toBeVisible();
});

import { expect, test } from '@playwright/test';
import {
  amount,
  button,
  copied,
  downloaded,
  enter,
  examples,
  expectAccessible,
  exported,
  groupRows,
  leaves,
  open,
} from '../support/page.ts';

const TOWNS = `Town;Region;Income;Age
Ash;North;80;30
Elm;South;20;61
Birch;North;84;31
Fir;South;22;60
Cedar;North;88;35
Oak;East;50;5
`;

async function towns(page) {
  await open(page);
  await enter(page, TOWNS, 'Oak');
  await amount(page, 'Groups').fill('3');
  await expect(groupRows(page)).toHaveCount(3);
}

const rowOf = (page, member) => groupRows(page).filter({ hasText: member });

async function name(page, member, text) {
  await rowOf(page, member).getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
}

test('the list says what each group is, and the profiles set them side by side', async ({
  page,
}) => {
  await towns(page);
  await expect(rowOf(page, 'Ash')).toContainText('Income 84 against 57.3');
  await expect(rowOf(page, 'Ash')).toContainText('Region: North in 100% against 50%');
  await expect(rowOf(page, 'Ash')).toContainText('Most typical: Birch');
  await expect(rowOf(page, 'Ash').locator('.diameter')).toHaveText('9.43');
  await button(page, 'Sort by size').click();
  await expect(groupRows(page).locator('.size')).toHaveText(['3', '2', '1']);
  await expectAccessible(page);

  await button(page, 'Profiles').click();
  await expect(
    page.getByRole('table', { name: 'Groups by Region' }).getByRole('row').last(),
  ).toHaveText(/All rows\s*3\s*2\s*1/);
  await expectAccessible(page);
  expect((await downloaded(page, () => button(page, 'Save the picture').click())).text).toContain(
    '>84<',
  );
  expect((await exported(page, /^Profiles/)).text).toMatch(
    /,3,9\.43\d+,Birch,no,\d,Income,,84,57\.3/,
  );
});

test('a name reaches the figure, the table and a link, and stays with its rows', async ({
  page,
  context,
}) => {
  await towns(page);
  await name(page, 'Ash', 'Rich');
  const names = page.locator('#page-figure [data-mark=names] text');
  await expect(names).toHaveText(['Rich']);
  const { text } = await exported(page, /^Your table/);
  expect(text).toMatch(
    /^Town;Region;Income;Age;group;group_name\nAsh;North;80;30;\d;Rich\nElm;South;20;61;\d;\n/,
  );
  expect(await copied(page, /^Copy your table/)).toBe(text.replaceAll(';', '\t'));

  await amount(page, 'Groups').fill('5');
  await expect(names).toHaveCount(0);
  await expect(rowOf(page, 'Ash').getByRole('textbox')).toHaveValue('');
  await amount(page, 'Groups').fill('3');
  const other = await context.newPage();
  await open(other, await copied(page, 'Copy link'));
  await expect(rowOf(other, 'Ash').getByRole('textbox')).toHaveValue('Rich');
});

test('thresholds give strips and addresses, and a typed height is shown as one', async ({
  page,
}) => {
  await towns(page);
  await amount(page, 'Cut height').fill('5');
  await expect(page.getByRole('slider', { name: 'Cut line' })).toHaveText('≤ 5');
  await button(page, 'More options').click();
  await page.getByRole('textbox', { name: 'Thresholds' }).fill('5, 20');
  await page.keyboard.press('Enter');
  await expect(page.locator('#page-figure')).toContainText('the groups at ≤ 20, ≤ 5');
  expect((await exported(page, /^Groups/)).text).toMatch(
    /group_at_20,group_at_5,address\nAsh,.*,\d\.2\n/,
  );
});

test('where no height gives k groups, the page says so, and that ties decide them', async ({
  page,
}) => {
  await open(page);
  await enter(page, ',A,B,C,D\nA,0,2,9,9\nB,2,0,9,9\nC,9,9,0,2\nD,9,9,2,0\n', /^D$/);
  await amount(page, 'Groups').fill('3');
  await expect(page.getByText('No height gives 3 groups')).toBeVisible();
  await expect(amount(page, 'Cut height')).toHaveValue('');
  await expect(page.locator('.ties')).toContainText('2 of 4 rows change group');
  await amount(page, 'Groups').fill('2');
  await expect(page.locator('.ties')).toHaveCount(0);
});

test('a group is exported, and opened, by itself', async ({ page }) => {
  await towns(page);
  await rowOf(page, 'Ash').getByRole('button', { name: 'Select group' }).click();
  const saved = async (kind) =>
    (await downloaded(page, () => button(page, `Save the selection as ${kind}`).click())).text;
  for (const kind of ['Newick', 'SVG', 'Table']) {
    expect(new Set((await saved(kind)).match(/Ash|Birch|Cedar|Elm|Fir|Oak/g))).toEqual(
      new Set(['Ash', 'Birch', 'Cedar']),
    );
  }
  await button(page, 'Open by itself').click();
  await expect(leaves(page)).toHaveText(['Cedar', 'Ash', 'Birch']);
  expect((await exported(page, /^Your table/)).text).toContain('Elm;South;20;61;\n');
  await page.reload();
  await expect(leaves(page)).toHaveCount(3);
  await examples(page).selectOption('Your data');
  await expect(leaves(page)).toHaveCount(6);
});

test('distances have a map, and places are drawn north up', async ({ page }) => {
  await open(page);
  await button(page, 'Scatter').click();
  const map = page.locator('[data-mark=scatter]');
  await expect(map).toContainText('Principal coordinate 1 (63.7%)');
  await enter(page, 'city,lat,lon\nLeeds,53.8,-1.5\nDover,51.1,1.3\nExeter,50.7,-3.5\n', 'Dover');
  await expect(map.locator('[data-mark=scale-bar]')).toHaveText(/^\d+ km$/);
  const [leeds, dover, exeter] = await Promise.all(
    ['Leeds', 'Dover', 'Exeter'].map((city) => map.getByText(city).boundingBox()),
  );
  expect(leeds.y).toBeLessThan(dover.y);
  expect(exeter.x).toBeLessThan(dover.x);
});

test('among many groups, rows that are alone come last, and a filter finds a member', async ({
  page,
}) => {
  await open(page);
  const alone = Array.from({ length: 12 }, (_, i) => `lone${i},${-100 * (i + 1) ** 2}`);
  await enter(page, ['name,x', ...alone, 'case1,0', 'case2,1'].join('\n'), 'case2');
  await amount(page, 'Cut height').fill('5');
  await expect(page.getByText('1 group of two or more, and 12 rows alone')).toBeVisible();
  await expect(groupRows(page).first()).toContainText('case1, case2');
  await page.getByRole('searchbox', { name: 'Filter the groups' }).fill('LONE7');
  await expect(groupRows(page)).toHaveText([/lone7/]);
});

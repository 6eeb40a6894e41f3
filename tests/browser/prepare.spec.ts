import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT } from '../../web/scripts/shell.mjs';
import { dendrogram, last, test } from '../support/embed.ts';
import {
  button,
  choice,
  copied,
  dataBox,
  enter,
  expectAccessible,
  leaf,
  leaves,
  open,
  openFile,
} from '../support/page.ts';

const COUNTS = 'gene,a,b,c\ng1,0,0,0\ng2,10,30,70\ng3,40,45,41\ng4,150,0,630\ng5,7,9,2';
const SHEET = 'sample,treated\nc,yes\na,no\nb,no\nd,yes';

const steps = (page) => page.getByRole('list', { name: 'Transforms' }).getByRole('listitem');
const add = (page, label) => choice(page, 'Add a transform').selectOption({ label });

test('steps are added, mended, changed, moved and undone', async ({ page }) => {
  await open(page);
  await enter(page, COUNTS, 'g1');
  await page.getByText('Transform or annotate').click();
  await add(page, 'Hellinger');
  await expect(page.getByRole('alert')).toContainText('Row “g1” sums to 0');
  await button(page, 'Drop the empty rows').click();
  await expect(steps(page)).toHaveText([/Kept 4 of 5 rows/, /square roots/]);
  await expect(leaves(page)).toHaveCount(4);

  await add(page, 'Keep the most variable');
  await page.getByLabel('Number kept').fill('3');
  await page.keyboard.press('Enter');
  await expect(steps(page).last()).toContainText('Kept 3 of 4 rows');
  await expect(leaf(page, 'g3')).toHaveCount(0);
  await button(page, 'Move up').click();
  await expect(steps(page)).toHaveText([/Kept 4 of 5/, /Kept 3 of 4/, /square roots/]);
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(steps(page).last()).toContainText('Kept all 4 rows');

  await button(page, 'Columns').click();
  await expect(leaves(page)).toHaveCount(3);
  await expect(steps(page).first()).toContainText('Kept 4 of 5 rows');
  await page.reload();
  await expect(steps(page)).toHaveCount(3);
});

test('gene counts are one click from their recipe, and one from where they were', async ({
  page,
}) => {
  await open(page);
  await openFile(page, readFileSync(join(ROOT, 'web/src/app/examples/genes.csv')));
  await button(page, 'Gene counts').click();
  await expect(steps(page).nth(3)).toContainText('Kept 500 of');
  expect(await copied(page, 'Copy methods sentence')).toContain(
    '500 items with the greatest variance',
  );
  await button(page, 'Undo').click();
  await expect(button(page, 'Gene counts')).toBeVisible();
});

test('a sample sheet is offered, joined and kept, and the data stay', async ({ page }) => {
  await open(page);
  await enter(page, COUNTS, 'g1');
  // Too long for the tab's session.
  await openFile(page, `${SHEET}\nf,no\ng,no\nh,no\ne,${'x'.repeat(300_000)}`);
  await button(page, 'Add as annotations').click();
  await expect(page.locator('#page-notices')).toContainText('No match in the data: “d”');
  await page.getByText('All that the data lack').click();
  await expect(page.getByLabel('All that the data lack')).toHaveValue('d\nf\ng\nh\ne');
  await expect(dataBox(page)).toHaveValue(COUNTS);
  await button(page, 'Columns').click();
  await expect(page.locator('#page-figure').getByText('treated').first()).toBeVisible();
  await page.reload();
  await expect(page.locator('#page-prepare')).toContainText('Added “treated” to all 3');
  await button(page, 'Remove the second table').click();
  await expect(page.locator('#page-figure').getByText('treated')).toHaveCount(0);

  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Add a second table').click();
  await (await chooser).setFiles({
    name: 's.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(SHEET),
  });
  await expect(page.locator('#page-figure').getByText('treated').first()).toBeVisible();
});

test('the element takes both as attributes', async ({ page, embed, folder }) => {
  folder.write({ 'sheet.csv': 'gene,kind\ng4,kinase\ng2,ligase' });
  const attributes = `annotations="sheet.csv" transforms='[{"name":"present","of":"rows"}]'`;
  const element = await embed(dendrogram(attributes, COUNTS));
  await expect(element.getByText('kinase').first()).toBeVisible();
  expect((await last(page, 'render')).order).toHaveLength(4);
  await element.evaluate((node) => {
    node.transforms = [{ name: 'hellinger' }];
    node.annotations = 'gene,kind\ng4,lyase';
  });
  await element.getByRole('button', { name: 'Drop the empty rows' }).click();
  await expect(element.getByText('lyase').first()).toBeVisible();
});

import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, type Page, test } from '@playwright/test';
import { ROOT } from '../../web/scripts/shell.mjs';
import {
  button,
  choice,
  dataBox,
  enter,
  expectAccessible,
  FORMS,
  fixture,
  leaf,
  leaves,
  open,
} from '../support/page.ts';

const input = (name: string) => fixture(`inputs/${name}`);
const panel = (page: Page) => page.locator('.data-panel');
const summary = (page: Page) => panel(page).getByRole('status');
const fault = (page: Page) => panel(page).getByRole('alert');
const preview = (page: Page) => page.getByRole('region', { name: 'Preview' });
const openFile = (page: Page, chosen: string | ReturnType<typeof file>) =>
  panel(page).locator('input[type=file]').setInputFiles(chosen);
const file = (name: string, buffer: Buffer) => ({ name, mimeType: 'text/csv', buffer });

async function paste(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(['clipboard-write', 'clipboard-read']);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await dataBox(page).click();
  await page.keyboard.press('ControlOrMeta+v');
}

const longTable = (n: number): string => {
  const row = (_: unknown, i: number) =>
    `row${i},${Math.sin(i).toFixed(9)},${Math.cos(7 * i).toFixed(9)},g${i % 3}`;
  return `name,x,y,group\n${Array.from({ length: n }, row).join('\n')}`;
};

test.describe('the reading', () => {
  test.beforeEach(({ page }) => open(page));

  test('a pasted table replaces the example, and the preview marks its parts', async ({ page }) => {
    await expect(summary(page)).toHaveText('21 × 21 distance matrix');
    const text = input('table-text-columns.csv').replace('1.25', 'NA');
    await paste(page, text);
    await expect(dataBox(page)).toHaveValue(text);
    await expect(summary(page)).toHaveText('4 rows × 3 measurements');
    await expect(preview(page).locator('th')).toHaveText([
      'name',
      'habit',
      'len',
      'wid',
      'age',
      'site',
    ]);
    await expect(preview(page).locator('tbody .label')).toHaveText([
      'oak',
      'red fir',
      'yew',
      'elm',
    ]);
    await expect(preview(page).locator('tbody .annotation').first()).toHaveText('broad');
    await expect(preview(page).locator('.missing')).toHaveText('NA');
    await expectAccessible(page);
  });

  test('empty cells that are taken as zeros are shown as zeros', async ({ page }) => {
    await dataBox(page).fill('site,p,q,r,s,t,u\nfen,5,,,1,,2\nbog,,3,,,,4\ndune,2,,7,,1,');
    await button(page, 'They are zeros').click();
    await expect(leaves(page)).toHaveCount(3);
    await expect(preview(page).getByRole('cell', { name: '0', exact: true })).toHaveCount(10);
    await expect(preview(page).locator('.missing')).toHaveCount(0);
  });

  test('each decision can be overruled, and the text stays', async ({ page }) => {
    const text = input('matrix-square.csv');
    await enter(page, text, 'D');
    await button(page, 'Read as a table').click();
    await expect(summary(page)).toHaveText('4 rows × 4 measurements');
    await choice(page, 'Use of column 2').selectOption('Ignore');
    await expect(summary(page)).toHaveText('4 rows × 3 measurements');
    await button(page, 'Columns').click();
    await expect(leaves(page)).toHaveCount(3);
    await button(page, 'Undo my choices').click();
    await expect(summary(page)).toHaveText('4 × 4 distance matrix');
    await expect(dataBox(page)).toHaveValue(text);

    await enter(page, '1,5\n7,25\n2,75', '3');
    await button(page, 'Use as header').click();
    await expect(summary(page)).toHaveText('2 rows × 2 measurements');
    await button(page, 'No header').click();
    await button(page, 'Use the first column').click();
    await expect(leaf(page, '7')).toBeVisible();
    await button(page, 'Tabs').click();
    await expect(preview(page).locator('tbody .measurement')).toHaveText(['1,5', '7,25', '2,75']);
    await button(page, 'Decimal point').click();
    await expect(fault(page)).toContainText('the decimal mark is a point');
  });

  test('choices outlast typing, but not other data', async ({ page }) => {
    await enter(page, 'name,x,y,z\na,1,2,3\nb,3,4,1', 'b');
    await button(page, 'Columns').click();
    await dataBox(page).press('ControlOrMeta+End');
    await dataBox(page).pressSequentially('\nc,5,6,0');
    await expect(summary(page)).toHaveText('3 rows × 3 measurements');
    await expect(leaf(page, 'z')).toBeVisible();
    await enter(page, input('table-plain.csv'), 'red fir');
  });
});

test.describe('an error', () => {
  test.beforeEach(({ page }) => open(page));

  test('highlights its cell in the box and in the preview', async ({ page }) => {
    await dataBox(page).fill(`${longTable(300)}\nlast,1.2S,3,g1`);
    await expect(fault(page)).toContainText('Line 302: row “last”, column “x” holds “1.2S”');
    await expect(preview(page).locator('mark')).toHaveText('1.2S');
    await expect(page.locator('.data-marks mark')).toBeInViewport();
    await expectAccessible(page);
  });

  for (const [name, remedy, count] of [
    ['bad-asymmetric.csv', 'Average the two halves', 4],
    ['bad-absent-pair.csv', 'Set them 20 apart', 4],
    ['ask-identity-triangle.txt', 'They are similarities', 3],
    ['ask-comma-thousands-or-decimal.tsv', '1,200 is 1200', 3],
  ] as const) {
    test(`in ${name} is cured by a button`, async ({ page }) => {
      await dataBox(page).fill(input(name));
      await button(page, remedy).click();
      await expect(leaves(page)).toHaveCount(count);
      await expect(fault(page)).toHaveCount(0);
      await expect(dataBox(page)).toHaveValue(input(name));
    });
  }

  test('of the engine offers to leave out its rows', async ({ page }) => {
    const text = `${input('bad-constant-row.csv')}Dale,7,7,7\nErin,1,9,2\n`;
    await enter(page, text, 'Erin');
    await choice(page, 'Distance').selectOption('correlation');
    await expect(preview(page).locator('.label mark')).toHaveText(['Bree', 'Dale']);
    await button(page, 'Leave out these 2 rows').click();
    await expect(leaves(page)).toHaveCount(3);
    await expect(dataBox(page)).toHaveValue(text);
    await button(page, 'Undo').click();
    await expect(fault(page)).toContainText('Bree');
  });
});

for (const [form, address] of Object.entries(FORMS)) {
  test.describe(`files, ${form}`, () => {
    test.beforeEach(({ page }) => open(page, address));

    test('a workbook opens at its first sheet of numbers, and offers the others', async ({
      page,
    }) => {
      await openFile(page, join(ROOT, 'tests/fixtures/inputs/files/survey.xlsx'));
      await expect(leaf(page, 'red fir, old')).toBeVisible();
      await expect(summary(page)).toHaveText('3 rows × 2 measurements');
      await expect(preview(page)).toContainText('2001-03-04');
      await choice(page, 'Sheet').selectOption('Roads');
      await expect(summary(page)).toHaveText('3 × 3 distance matrix');
      await choice(page, 'Sheet').selectOption('Faulty');
      await expect(preview(page).locator('.missing')).toHaveCount(1);
    });

    test('a long file shows its start, which no key can change', async ({ page }) => {
      await openFile(page, file('long.csv', Buffer.from(longTable(30_000))));
      await expect(summary(page)).toHaveText('30,000 rows × 2 measurements');
      for (const key of ['Space', 'x', 'Backspace', 'Enter']) await dataBox(page).press(key);
      await dataBox(page).blur();
      await expect(dataBox(page)).toHaveValue(/^name,x,y,group\nrow0,/);
      await expect(summary(page)).toHaveText('30,000 rows × 2 measurements');
    });
  });
}

test.describe('files', () => {
  test.beforeEach(({ page }) => open(page));
  const TOWNS = 'name;height\r\nZürich;1,5\r\nGenève;7\r\nthe northern station;2\r\n';

  for (const [encoding, bytes] of Object.entries({
    'Windows-1252': Buffer.from(TOWNS, 'latin1'),
    'UTF-8': Buffer.from(TOWNS),
    'UTF-8 with a mark': Buffer.from(`\ufeff${TOWNS}`),
    'UTF-16': Buffer.from(`\ufeff${TOWNS}`, 'utf16le'),
  })) {
    test(`accents come through in ${encoding}`, async ({ page }) => {
      await openFile(page, file('towns.csv', bytes));
      await expect(leaf(page, 'Zürich')).toBeVisible();
      await expect(leaf(page, 'Genève')).toBeVisible();
    });
  }

  test('gzipped identities with no hit get a floor, which the figure states', async ({ page }) => {
    const identities = ',A,B,C\nA,100,98,0\nB,98,100,81\nC,0,81,100';
    await openFile(page, file('ani.dat', gzipSync(identities)));
    await button(page, 'Set them at 70%').click();
    await expect(page.locator('#page-figure')).toContainText('given a similarity of 70%');
  });

  test('an older encoding can be chosen', async ({ page }) => {
    await openFile(page, file('towns.csv', Buffer.from('name,x\n\xcc\xe8\xf0,1\nb,2\n', 'latin1')));
    await choice(page, 'Encoding').selectOption('Cyrillic');
    await expect(leaf(page, 'Мир')).toBeVisible();
  });

  test('a file dropped on the page is read', async ({ page }) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'trees.meg'));
      return transfer;
    }, input('matrix-mega.meg'));
    await page.dispatchEvent('body', 'drop', { dataTransfer });
    await expect(summary(page)).toHaveText('4 × 4 distance matrix');
  });

  test('a damaged workbook gets a message, and the text stays', async ({ page }) => {
    await enter(page, input('table-plain.csv'), 'oak');
    await openFile(page, file('broken.xlsx', Buffer.from('PK\x03\x04 cut short')));
    await expect(fault(page)).toContainText('Could not open “broken.xlsx”');
    await expect(dataBox(page)).toHaveValue(input('table-plain.csv'));
    await expect(leaf(page, 'oak')).toBeVisible();
    await choice(page, 'Linkage').selectOption('single');
    await expect(page.locator('#page-figure')).toContainText('single linkage');
    await expect(fault(page)).toBeVisible();
  });

  test('the fault in a long paste is shown', async ({ page }) => {
    await paste(page, `${longTable(30_000)}\nlast,1.2S,3,g1`);
    await expect(preview(page).locator('mark')).toHaveText('1.2S');
    await button(page, 'Treat such cells as missing').click();
    await expect(summary(page)).toHaveText('30,001 rows × 2 measurements');
  });
});

import { expect, test } from '@playwright/test';
import {
  amount,
  button,
  choice,
  dataBox,
  enter,
  examples,
  exported,
  FORMS,
  groupRows,
  leaf,
  open,
  openFile,
} from '../support/page.ts';
import { ANIMALS, largeTable } from '../support/samples.ts';

for (const [form, address] of Object.entries(FORMS)) {
  test(`${form}: a reload keeps the text and the settings`, async ({ page }) => {
    await open(page, address);
    await enter(page, ANIMALS, 'sheep');
    await choice(page, 'Linkage').selectOption('average');
    await amount(page, 'Groups').fill('2');
    await page.reload();
    await expect(dataBox(page)).toHaveValue(ANIMALS);
    await expect(choice(page, 'Linkage')).toHaveValue('average');
    await expect(groupRows(page)).toHaveCount(2);
  });

  test(`${form}: a reload keeps data too large for session storage`, async ({ page }) => {
    await open(page, address);
    const text = largeTable(9000).replaceAll('\nr', `\n${'r'.repeat(600)}`);
    await openFile(page, text);
    await expect(groupRows(page).first()).toContainText('rrrr');
    // Until the text is on disk, the page would ask before leaving.
    await page.waitForFunction(() =>
      dispatchEvent(new Event('beforeunload', { cancelable: true })),
    );
    await page.reload();
    await expect(groupRows(page).first()).toContainText('rrrr');
    expect(JSON.parse((await exported(page, 'Save analysis')).text).text === text).toBe(true);
  });
}

test('text that cannot be read, typed the moment before a reload, is kept', async ({ page }) => {
  await open(page);
  await dataBox(page).fill('half a tab');
  await page.reload();
  await expect(dataBox(page)).toHaveValue('half a tab');
});

test('examples, edited or not, never replace what was pasted', async ({ page }) => {
  await open(page);
  await dataBox(page).fill(ANIMALS);
  await examples(page).selectOption('US arrests');
  await expect(leaf(page, 'Vermont')).toBeVisible();
  await enter(page, (await dataBox(page).inputValue()).replace('Vermont', 'Quebec'), 'Quebec');
  await expect(choice(page, 'Scaling')).toHaveValue('zscore');
  await page.reload();

  await examples(page).selectOption('US arrests');
  await expect(leaf(page, 'Vermont')).toBeVisible();
  await examples(page).selectOption('Your data');
  await expect(dataBox(page)).toHaveValue(ANIMALS);
  await examples(page).selectOption('Your data 2');
  await expect(leaf(page, 'Quebec')).toBeVisible();
});

test('two tabs keep their own data', async ({ page, context }) => {
  await open(page);
  await enter(page, ANIMALS, 'sheep');
  const other = await context.newPage();
  await open(other);
  await enter(other, ANIMALS.replace('sheep', 'goat'), 'goat');
  await page.reload();
  await expect(dataBox(page)).toHaveValue(ANIMALS);
});

test('“Use your own” gives an empty box, ready to paste into', async ({ page }) => {
  await open(page);
  await button(page, 'Use your own').click();
  await expect(dataBox(page)).toBeFocused();
  await expect(dataBox(page)).toHaveValue('');
  await page.keyboard.insertText(ANIMALS);
  await expect(leaf(page, 'sheep')).toBeVisible();
});

test('where the browser refuses storage, the page works and asks before leaving', async ({
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await open(page);
  await dataBox(page).click();
  await enter(page, ANIMALS, 'sheep');
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  const dialog = await asked;
  expect(dialog.type()).toBe('beforeunload');
  await dialog.dismiss();
  await expect(dataBox(page)).toHaveValue(ANIMALS);
});

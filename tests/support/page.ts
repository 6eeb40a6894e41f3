import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { ROOT } from '../../web/scripts/shell.mjs';

/** The two forms of the page, by address. */
export const FORMS = {
  served: './',
  'from disk': pathToFileURL(join(ROOT, 'dist/farlink.html')).href,
};

export const fixture = (path) => readFileSync(join(ROOT, 'tests/fixtures', path), 'utf8');

export const dataBox = (page) => page.getByRole('textbox', { name: 'Data', exact: true });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const choice = (page, name) => page.getByRole('combobox', { name, exact: true });
export const amount = (page, name) => page.getByRole('spinbutton', { name, exact: true });
export const examples = (page) => page.getByRole('combobox', { name: 'Examples' });
export const leaves = (page) => page.locator('#page-figure [data-mark=labels] text');
export const leaf = (page, label) => leaves(page).filter({ hasText: label }).first();
export const groupRows = (page) => page.locator('table.groups tbody tr');

export async function open(page, address = './') {
  await page.goto(address);
  await expect(leaves(page).first()).toBeVisible();
}

/** Puts text in the box, and waits for the leaf that shows that it has been drawn. */
export async function enter(page, text, label) {
  await dataBox(page).fill(text);
  await expect(leaf(page, label)).toBeVisible();
}

export async function openFile(page, text) {
  const file = { name: 'data.txt', mimeType: 'text/plain', buffer: Buffer.from(text) };
  await page.locator('input[type=file]').setInputFiles(file);
}

export async function chooseExport(page, name) {
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name }).click();
}

/** Gives the name, the path and the content of the file that an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  const path = await download.path();
  const bytes = readFileSync(path);
  return { name: download.suggestedFilename(), path, bytes, text: bytes.toString() };
}

export const exported = (page, name) => downloaded(page, () => chooseExport(page, name));

export async function copied(page, name) {
  await chooseExport(page, name);
  return page.getByRole('textbox', { name: 'Text to copy' }).inputValue();
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  expect(found).toEqual([]);
}

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { writeServiceWorker } from '../../web/scripts/site-plugin.mjs';
import { test } from '../support/folder.ts';
import { ANIMALS, largeTable } from '../support/samples.ts';

test.use({ serviceWorkers: 'allow' });

const dataBox = (page) => page.getByRole('textbox', { name: 'Data', exact: true });
const leaf = (page, label) => page.locator('svg text', { hasText: label }).first();

/** Opens a copy of the site under a sub-path and waits until the browser has stored it. */
async function visit(page, folder) {
  folder.copy('dist/site', '.');
  const url = await folder.serve('.', { base: '/lab/tools/' });
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return url;
}

test('after one visit, every page and the download work with the host gone', async ({
  page,
  folder,
}) => {
  const url = await visit(page, folder);
  folder.stopServing();

  await page.reload();
  await dataBox(page).fill(ANIMALS);
  await expect(leaf(page, 'sheep')).toBeVisible();
  for (const name of ['gallery.html', 'method.html', 'farlink.html', 'index.html?from=mail']) {
    await page.goto(url + name);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await page.locator('farlink-dendrogram, #page-figure').first().scrollIntoViewIfNeeded();
    await expect(page.locator('svg text').first()).toBeVisible();
  }
});

test('with the host gone, the links still give the offline copy and farlink.js', async ({
  page,
  folder,
}) => {
  const url = await visit(page, folder);
  folder.stopServing();
  for (const [from, name] of [
    ['index.html', 'farlink.html'],
    ['gallery.html', 'farlink.js'],
  ]) {
    await page.goto(url + from);
    const started = page.waitForEvent('download');
    await page.locator(`a[href="${name}"]`).first().click();
    const download = await started;
    expect(download.suggestedFilename()).toBe(name);
    const saved = readFileSync(await download.path());
    expect(saved.equals(readFileSync(join(folder.path, name)))).toBe(true);
  }
});

test('a new version arrives on reload, is kept for offline use, and leaves the data', async ({
  page,
  folder,
}) => {
  await visit(page, folder);
  await dataBox(page).fill(ANIMALS);
  await expect(leaf(page, 'sheep')).toBeVisible();

  for (const version of ['Second', 'Third']) {
    const html = readFileSync(join(folder.path, 'index.html'), 'utf8');
    folder.write({ 'index.html': html.replace(/<title>.*</, `<title>${version}<`) });
    await writeServiceWorker(folder.path);
    await page.reload();
    await expect(page).toHaveTitle(version);
    await page.evaluate(async () => {
      const registration = await (await navigator.serviceWorker.ready).update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (worker.state !== 'activated') {
        await new Promise((resolve) => worker.addEventListener('statechange', resolve));
      }
    });
  }

  folder.stopServing();
  await page.reload();
  await expect(page).toHaveTitle('Third');
  await expect(dataBox(page)).toHaveValue(ANIMALS);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(2);
});

test('a tab that outlives its version can still load that version’s scripts', async ({
  page,
  folder,
}) => {
  await visit(page, folder);
  const script = await page.locator('script[src]').first().getAttribute('src');
  rmSync(join(folder.path, script));
  await writeServiceWorker(folder.path);
  const status = await page.evaluate(async (script) => {
    const replaced = new Promise((done) =>
      navigator.serviceWorker.addEventListener('controllerchange', done),
    );
    await (await navigator.serviceWorker.ready).update();
    await replaced;
    return (await fetch(script, { cache: 'no-store' })).status;
  }, script);
  expect(status).toBe(200);
});

test('Chromium finds the site installable', async ({ playwright, launchOptions, folder }) => {
  // A private window, which is what tests usually get, never installs anything.
  const profile = join(folder.path, 'profile');
  const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
  const page = await context.newPage();
  await visit(page, folder);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  await context.close();
  expect(installabilityErrors).toEqual([]);
});

test('the site offers the single file, which asks for nothing else', async ({ page, folder }) => {
  await visit(page, folder);
  const download = page.waitForEvent('download');
  await page.locator('a[href="farlink.html"]').click();
  await (await download).saveAs(join(folder.path, 'alone/farlink.html'));

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const url = folder.fileUrl('alone/farlink.html');
  await page.goto(url);
  await work(page);
  expect(requests.filter((other) => !/^(blob|data):/.test(other))).toEqual([url]);
});

test('the single file gives the farlink.js that its embed code needs', async ({ page, folder }) => {
  folder.copy('dist/farlink.html', 'farlink.html');
  await page.goto(folder.fileUrl('farlink.html'));
  await dataBox(page).fill(ANIMALS);
  await expect(leaf(page, 'sheep')).toBeVisible();
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Copy embed code Element' }).click();
  const code = await page.getByRole('textbox', { name: 'Text to copy' }).inputValue();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download farlink.js' }).click();
  await (await download).saveAs(join(folder.path, (await download).suggestedFilename()));

  folder.write({ 'notes.html': `<!doctype html>${code}` });
  await page.goto(folder.fileUrl('notes.html'));
  await expect(leaf(page, 'sheep')).toBeVisible();
});

test('the site makes no request to another origin', async ({ page, context, folder }) => {
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  const url = await visit(page, folder);
  await work(page);
  for (const name of ['gallery.html', 'method.html']) {
    await page.goto(url + name);
    for (const element of await page.locator('farlink-dendrogram').all()) {
      await element.scrollIntoViewIfNeeded();
      await expect(element.locator('svg').first()).toBeAttached();
    }
  }
  expect(requests).toContain(`${url}farlink.js`);
  expect(
    requests.filter((other) => !other.startsWith(url) && !/^(blob|data):/.test(other)),
  ).toEqual([]);
});

/** A job for the worker, a job for the page, and an export. */
async function work(page) {
  const worker = page.waitForEvent('worker');
  // Chromium takes many seconds to type this many lines.
  await dataBox(page).evaluate((box, value) => {
    Object.assign(box, { value }).dispatchEvent(new InputEvent('input', { bubbles: true }));
  }, largeTable(2500));
  await worker;
  await dataBox(page).fill(ANIMALS);
  await expect(leaf(page, 'sheep')).toBeVisible();
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'SVG' }).click();
  await download;
}

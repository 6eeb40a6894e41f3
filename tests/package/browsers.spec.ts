import { expect } from '@playwright/test';
import { test } from '../support/folder.ts';
import { ANIMALS, LEAST_POLICY, largeTable } from '../support/samples.ts';
import { firefox, webkit } from './drivers.ts';

function paste(text) {
  const box = document.querySelector('textarea');
  box.value = text;
  box.dispatchEvent(new InputEvent('input', { bubbles: true, inputType: 'insertFromPaste' }));
}

function drawnAnimals() {
  const root = document.querySelector('farlink-dendrogram')?.shadowRoot ?? document;
  return [...root.querySelectorAll('svg text')]
    .filter((text) => text.getBoundingClientRect().width > 0)
    .map((text) => text.textContent)
    .filter((text) => /^(mouse|rat|sheep|pig)$/.test(text))
    .join();
}

/** Large enough for the worker. */
function clusterLarge(text) {
  const element = document.querySelector('farlink-dendrogram');
  return new Promise((resolve) => {
    element.addEventListener('farlink-render', ({ detail }) => resolve(detail.tree.n));
    element.addEventListener('farlink-error', ({ detail }) => resolve(detail.message));
    element.data = text;
  });
}

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test.describe(name, () => {
    let browser;
    test.beforeAll(async () => {
      browser = await launch();
    });
    test.afterAll(() => browser.close());

    const showsAnimals = () =>
      expect.poll(() => browser.evaluate(drawnAnimals)).toBe('mouse,rat,sheep,pig');

    test('a paste becomes a picture, served and from disk', async ({ folder }) => {
      folder.copy('dist/site', '.');
      for (const url of [await folder.serve(), folder.fileUrl('farlink.html')]) {
        await browser.goto(url);
        await expect
          .poll(() => browser.evaluate(() => !!document.querySelector('svg text')))
          .toBe(true);
        await browser.evaluate(paste, ANIMALS);
        await showsAnimals();
      }
    });

    test('the element draws from disk, from another origin and under the least policy', async ({
      folder,
    }) => {
      folder.copy('dist/farlink.js', 'farlink.js');
      const element = `<farlink-dendrogram k="2"><script type="text/csv">${ANIMALS}</script></farlink-dendrogram>`;
      folder.write({
        'index.html': `<!doctype html><script src="farlink.js"></script>${element}`,
        'far.html': `<!doctype html><script src="${await folder.serve()}farlink.js"></script>${element}`,
      });
      for (const url of [
        folder.fileUrl('index.html'),
        `${await folder.serve()}far.html`,
        await folder.serve('.', { headers: { 'content-security-policy': LEAST_POLICY } }),
      ]) {
        await browser.goto(url);
        await showsAnimals();
        expect(await browser.evaluate(clusterLarge, largeTable(5000))).toBe(5000);
      }
    });
  });
}

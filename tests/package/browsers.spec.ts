import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { dendrogram } from '../support/embed.ts';
import { Folder, test } from '../support/folder.ts';
import { ANIMALS, LEAST_POLICY, largeTable, wideTable } from '../support/samples.ts';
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

function hasText(text) {
  const parts = document.querySelectorAll('body > :not(script)');
  return [...parts].some((part) => part.textContent.includes(text));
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

/** Gives the heights of a tree that is long enough to share, and whether a helper had a tile. */
function onCores([cores, text]) {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: cores, configurable: true });
  let tiles = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (message, moved) {
    if (message.name === 'helpTile') tiles++;
    postMessage.call(this, message, moved);
  };
  const element = document.querySelector('farlink-dendrogram');
  return new Promise((resolve) => {
    element.addEventListener('farlink-render', ({ detail: { tree } }) => {
      if (tree.n > 4) resolve({ heights: tree.height.join(), shared: tiles > 0 });
    });
    Object.assign(element, { metric: 'canberra', data: text });
  });
}

/** The Export menu's items that download, with the name and the first bytes of each file. */
const DOWNLOADS = {
  results: [
    ['Your table', 'farlink-table.csv', /mouse/],
    ['Groups', 'farlink-groups.csv', /mouse/],
    ['Profiles', 'farlink-profiles.csv', /mass/],
    ['Table', 'farlink-ordered.csv', /mouse/],
    ['Distances', 'farlink-distances.csv', /mouse/],
    ['Newick', 'farlink.nwk', /^\(.*mouse/],
    ['Linkage matrix', 'farlink-linkage.csv', /\d,\d/],
  ],
  'figures and the rest': [
    ['SVG', 'farlink.svg', /^<(\?xml|svg)/],
    ['PDF', 'farlink.pdf', /^%PDF/],
    ['300', 'farlink.png', /^.PNG/],
    ['R script', 'farlink-r.zip', /^PK/],
    ['Python script', 'farlink-python.zip', /^PK/],
    ['Data', 'farlink-data.csv', /mouse/],
    ['Save analysis', 'farlink-analysis.json', /^\{/],
  ],
};

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test.describe(name, () => {
    let browser;
    let downloads;
    // Each download takes some of WebKit's window, so each test has a new one.
    test.beforeEach(async () => {
      downloads = new Folder();
      browser = await launch(downloads.path);
    });
    test.afterEach(async () => {
      await browser.close();
      downloads.remove();
    });

    const showsAnimals = () =>
      expect.poll(() => browser.evaluate(drawnAnimals)).toBe('mouse,rat,sheep,pig');

    const says = (text) => expect.poll(() => browser.evaluate(hasText, text), text).toBe(true);

    /** A test of the page with a table in it, once served and once from disk. */
    function inEachForm(title, use) {
      for (const form of ['served', 'from disk']) {
        test(`${form}: ${title}`, async ({ folder }) => {
          folder.copy('dist/site', '.');
          const url = form === 'served' ? await folder.serve() : folder.fileUrl('farlink.html');
          await enter(url);
          await use(url, folder);
        });
      }
    }

    async function enter(url) {
      await browser.goto(url);
      await expect
        .poll(() => browser.evaluate(() => !!document.querySelector('svg text')))
        .toBe(true);
      await browser.evaluate(paste, ANIMALS);
      await showsAnimals();
    }

    async function choose(item) {
      await browser.click('//button[normalize-space()="Export"]');
      await browser.click(`//*[@role="menuitem"][starts-with(normalize-space(), "${item}")]`);
    }

    async function downloaded(name, action) {
      const path = join(downloads.path, name);
      rmSync(path, { force: true });
      await action();
      const content = () => (existsSync(path) ? readFileSync(path, 'latin1') : '');
      await expect.poll(content, { message: name }).not.toBe('');
      return content();
    }

    /** What a real paste gives. */
    async function clipboard() {
      await browser.evaluate(() => {
        const box = Object.assign(document.createElement('textarea'), { id: 'scratch' });
        box.addEventListener('paste', (event) => event.stopPropagation());
        document.body.append(box);
        box.focus();
      });
      await browser.paste();
      const pasted = () => browser.evaluate(() => document.querySelector('#scratch').value);
      await expect.poll(pasted).not.toBe('');
      const text = await pasted();
      await browser.evaluate(() => document.querySelector('#scratch').remove());
      return text;
    }

    inEachForm(
      'a link and an iframe reach the clipboard, and the link opens',
      async (url, folder) => {
        await choose('Copy embed code Iframe');
        await says('Copied the embed code');
        expect(await clipboard()).toContain(`src="${url}?embed#`);
        await choose('Copy link');
        await says('Copied the link');
        const link = await clipboard();
        await browser.goto(`${await folder.serve()}${link.slice(url.length)}`);
        await showsAnimals();
      },
    );

    inEachForm('data too large for session storage survive a reload', async () => {
      await browser.evaluate(paste, largeTable(9000));
      await says('9,000 rows');
      // Until the text is stored, the page would ask before leaving.
      const mayLeave = () => dispatchEvent(new Event('beforeunload', { cancelable: true }));
      await expect.poll(() => browser.evaluate(mayLeave)).toBe(true);
      await browser.reload();
      await says('9,000 rows');
    });

    for (const [kind, items] of Object.entries(DOWNLOADS)) {
      inEachForm(`the ${kind} download`, async () => {
        for (const [item, name, start] of items) {
          expect(await downloaded(name, () => choose(item))).toMatch(start);
        }
      });
    }

    test('the dialog, the profiles, a selection and the lesson download', async ({ folder }) => {
      folder.copy('dist/farlink.html', 'farlink.html');
      await enter(folder.fileUrl('farlink.html'));
      const press = (words) => browser.click(`//button[contains(normalize-space(), "${words}")]`);
      await press('Steps');
      await says('Next merge');
      expect(await downloaded('steps.md', () => press('andout'))).toContain('mouse');
      expect(await downloaded('farlink-worksheet.pdf', () => choose('Worksheet'))).toMatch(/^%PDF/);
      expect(await downloaded('farlink-key.pdf', () => choose('Answer key'))).toMatch(/^%PDF/);
      await press('Tree');
      await showsAnimals();
      await choose('Size and style');
      expect(await downloaded('farlink.pdf', () => press('Save PDF'))).toMatch(/^%PDF/);
      await browser.evaluate(() => document.querySelector('dialog').close());
      const click = (selector) =>
        browser.evaluate((it) => document.querySelector(it).click(), selector);
      await browser.evaluate(() => {
        const groups = Object.assign(document.querySelector('#groups'), { value: 2 });
        groups.dispatchEvent(new Event('input'));
      });
      await says('k = 2');
      await click('[aria-label^="Select group 1"]');
      const selection = () => click('[aria-label="Save the selection as SVG"]');
      await says('Open by itself');
      expect(await downloaded('farlink-selection.svg', selection)).toContain('<svg');
      await click('[aria-label=Details] button:nth-of-type(2)');
      await says('Save the picture');
      expect(await downloaded('farlink-profiles.svg', () => click('.groups-bar .link'))).toContain(
        '<svg',
      );
    });

    test('the single file copies a table, and gives farlink.js', async ({ folder }) => {
      folder.copy('dist/farlink.html', 'farlink.html');
      await enter(folder.fileUrl('farlink.html'));
      await choose('Copy your table');
      await says('Copied the table');
      expect(await clipboard()).toContain('mouse\t');
      await choose('Copy embed code Element');
      await says('Download farlink.js');
      const save = () => browser.click('//button[.="Download farlink.js"]');
      expect(await downloaded('farlink.js', save)).toContain('farlink-dendrogram');
    });

    test('after one visit, the site starts and gives its offline copy with the host gone', async ({
      folder,
    }) => {
      folder.copy('dist/site', '.');
      const url = await folder.serve();
      await enter(url);
      await expect
        .poll(() => browser.evaluate(() => !!navigator.serviceWorker.controller))
        .toBe(true);
      folder.stopServing();
      await browser.goto('about:blank');
      await enter(url);
      expect(await downloaded('farlink.pdf', () => choose('PDF'))).toMatch(/^%PDF/);
      const save = () => browser.click('//a[@href="farlink.html"]');
      expect(await downloaded('farlink.html', save)).toMatch(/^<!doctype html>/i);
    });

    test('from disk, the element shares a long job among cores, with the same bits', async ({
      folder,
    }) => {
      folder.copy('dist/farlink.js', 'farlink.js');
      folder.write({
        'index.html': `<!doctype html><script src="farlink.js"></script>${dendrogram()}`,
      });
      const results = [];
      for (const cores of [1, 3]) {
        await browser.goto(folder.fileUrl('index.html'));
        await showsAnimals();
        results.push(await browser.evaluate(onCores, [cores, wideTable(6000, 60)]));
      }
      expect(results.map(({ shared }) => shared)).toEqual([false, true]);
      expect(results[0].heights === results[1].heights).toBe(true);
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

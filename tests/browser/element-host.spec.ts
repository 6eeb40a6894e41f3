import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { renderer } from '../../web/scripts/tools.mjs';
import { dendrogram, heard, last, leaves, test } from '../support/embed.ts';
import { LEAST_POLICY, largeTable } from '../support/samples.ts';

const FAR_BELOW = '<style>.gap { height: 400vh }</style><div class="gap"></div>';
const width = async (locator) => (await locator.boundingBox())?.width ?? NaN;
const style = (locator, name) =>
  locator.evaluate((node, name) => getComputedStyle(node)[name], name);
const brightness = async (locator) => Number((await style(locator, 'fill')).match(/\d+/)[0]);

/** Runs in the page, and counts what the elements should share. */
function count() {
  window.counts = { compiled: 0, started: 0, stopped: 0 };
  const counting = (object, name, counter) => {
    const original = object[name];
    object[name] = function (...args) {
      counts[counter]++;
      return original.apply(this, args);
    };
  };
  counting(WebAssembly, 'compile', 'compiled');
  counting(Worker.prototype, 'terminate', 'stopped');
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      counts.started++;
    }
  };
}

test('twenty elements start as they come into view, on one module and one worker', async ({
  page,
  embed,
  folder,
}) => {
  await page.addInitScript(count);
  folder.write({ 'large.csv': largeTable(2500) });
  const markup = (_, i) => `<farlink-dendrogram id="e${i}" src="large.csv"></farlink-dendrogram>`;
  const elements = await embed(Array.from({ length: 20 }, markup).join(''));
  await expect(elements.first().locator('svg').first()).toBeVisible();
  await expect(elements.last().locator('svg')).toHaveCount(0);
  for (const element of await elements.all()) {
    await element.scrollIntoViewIfNeeded();
    await expect
      .poll(async () => (await heard(page, 'render')).map(({ id }) => id))
      .toContain(await element.getAttribute('id'));
  }
  expect(await page.evaluate(() => counts)).toEqual({ compiled: 1, started: 1, stopped: 0 });
});

test('removal stops the job, and the element works when put back', async ({
  page,
  embed,
  folder,
}) => {
  await page.addInitScript(count);
  folder.write({ 'large.csv': largeTable(6000) });
  const element = await embed(
    '<farlink-dendrogram src="large.csv" algorithm="naive"></farlink-dendrogram>',
  );
  await expect(element.getByRole('progressbar', { name: 'Clustering' })).toBeVisible();
  const before = await page.evaluate(() => counts.stopped);
  const node = await element.elementHandle();
  await node.evaluate((node) => node.remove());
  await expect.poll(() => page.evaluate(() => counts.stopped)).toBe(before + 1);
  await node.evaluate((node) => document.body.append(Object.assign(node, { algorithm: null })));
  await expect.poll(async () => (await last(page, 'render'))?.order.length).toBe(6000);
});

test('removed elements are collected, started or not', async ({ page, embed }) => {
  const elements = await embed(dendrogram('evidence editable k="2"') + FAR_BELOW + dendrogram());
  await expect.poll(() => heard(page, 'render')).not.toEqual([]);
  await page.evaluate(() => {
    window.removed = [...document.querySelectorAll('farlink-dendrogram')].map(
      (node) => new WeakRef(node),
    );
    document.querySelector('main').replaceChildren();
  });
  await expect(elements).toHaveCount(0);
  await expect(async () => {
    await page.requestGC();
    expect(await page.evaluate(() => removed.map((node) => !node.deref()))).toEqual([true, true]);
  }).toPass({ timeout: 10_000 });
});

test('the script works twice over, from another origin and from disk', async ({
  page,
  embed,
  folder,
}) => {
  const far = `<script src="${await folder.serve()}farlink.js"></script>`;
  await expect(leaves(await embed(dendrogram(), { head: far + far }))).toHaveCount(4);
  await embed(dendrogram());
  await page.goto(folder.fileUrl('index.html'));
  await expect(leaves(page)).toHaveCount(4);
});

test('every view works under the least policy and breaks none of it', async ({ page, embed }) => {
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener('securitypolicyviolation', (event) =>
      violations.push(event.violatedDirective),
    );
  });
  const views = ['tree', 'heatmap', 'scatter', 'steps'];
  const markup = views.map((view) => dendrogram(`view="${view}" k="2" editable evidence`));
  const elements = await embed(markup.join(''), { policy: LEAST_POLICY });
  for (const element of await elements.all()) {
    await element.scrollIntoViewIfNeeded();
    await expect(element.locator('svg text').first()).toBeVisible();
  }
  expect(await page.evaluate(() => violations)).toEqual([]);
});

for (const [refusal, policy] of [
  ['a policy without worker-src', LEAST_POLICY.replace('worker-src blob:', '')],
  ['Trusted Types', `${LEAST_POLICY}; require-trusted-types-for 'script'; trusted-types lit-html`],
]) {
  test(`under ${refusal}, a large job runs on the page`, async ({ page, embed }) => {
    await embed(dendrogram('', largeTable(7000)), { policy });
    await expect.poll(async () => (await last(page, 'render'))?.order.length).toBe(7000);
  });
}

test('long text is read in a worker, under the least policy', async ({ page, embed }) => {
  await page.addInitScript(() => {
    window.posted = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, moved) {
      posted.push(message.text ? 'text' : message.name);
      postMessage.call(this, message, moved);
    };
  });
  await embed(dendrogram('', largeTable(7000)), { policy: LEAST_POLICY });
  await expect.poll(async () => (await last(page, 'render'))?.order.length).toBe(7000);
  expect(await page.evaluate(() => posted.slice(0, 2))).toEqual(['text', 'cluster']);
  await expect.poll(() => page.workers().length).toBe(1);
});

test('where wasm is refused, it names the directive', async ({ embed }) => {
  const element = await embed(dendrogram(), { policy: "script-src 'self'" });
  await expect(element.getByRole('alert')).toContainText("'wasm-unsafe-eval'");
});

test('it takes the host’s font and follows its theme, whatever the system’s is', async ({
  page,
  embed,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const css = '<style>body { font-family: cursive } .night { color: oklch(0.95 0 0) }</style>';
  const leaf = leaves(await embed(css + dendrogram())).first();
  expect(await style(leaf, 'fontFamily')).toBe('cursive');
  expect(await brightness(leaf)).toBeLessThan(100);
  await page.evaluate(() => document.body.classList.add('night'));
  await expect.poll(() => brightness(leaf)).toBeGreaterThan(180);
});

test('its fields take the colour of the page behind them', async ({ embed }) => {
  const css = '<style>body { background: rgb(250, 240, 220) }</style>';
  const element = await embed(css + dendrogram('editable'));
  await expect(element.locator('textarea')).toHaveCSS('background-color', 'rgb(250, 240, 220)');
});

test('properties and parts style it, and other rules cross in neither direction', async ({
  page,
  embed,
}) => {
  const css = `<style>
    main { text-transform: uppercase } text { display: none }
    :root { --farlink-text: rgb(1, 2, 3) }
    farlink-dendrogram::part(toolbar) { display: none }
  </style>`;
  const element = await embed(css + dendrogram());
  const leaf = leaves(element).first();
  await expect(leaf).toBeVisible();
  expect(await style(leaf, 'fill')).toBe('rgb(1, 2, 3)');
  expect(await style(leaf, 'textTransform')).toBe('none');
  await expect(element.locator('[part=toolbar]')).toHaveCSS('display', 'none');
  expect(
    await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length]),
  ).toEqual([1, 0]);
});

test('it follows the width of its container, and keeps to a given height', async ({
  page,
  embed,
}) => {
  const element = await embed(dendrogram('', largeTable(60)));
  const figure = element.locator('[part=figure] svg').first();
  await expect.poll(() => width(figure)).toBeGreaterThan(1000);
  await page.addStyleTag({ content: 'main { width: 340px } farlink-dendrogram { height: 300px }' });
  await expect.poll(() => width(figure)).toBeLessThanOrEqual(340);
  await expect.poll(() => element.evaluate((node) => node.scrollHeight)).toBeLessThanOrEqual(300);
});

test('the wheel scrolls the page', async ({ page, embed }) => {
  const element = await embed(dendrogram() + FAR_BELOW);
  await leaves(element).first().hover({ force: true });
  await page.mouse.wheel(0, 120);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test('printing includes a figure that was never scrolled to, and no controls', async ({
  page,
  embed,
}) => {
  const elements = await embed(dendrogram('', largeTable(5)) + FAR_BELOW + dendrogram('editable'));
  await expect.poll(() => heard(page, 'render')).not.toEqual([]);
  await expect(leaves(elements)).toHaveCount(0);
  const printed = execFileSync(renderer('pdftotext'), ['-', '-'], {
    input: await page.pdf(),
    encoding: 'utf8',
  });
  expect(printed).toContain('sheep');
  expect(printed).not.toContain('sheep,70');
});

test('printing includes a long file that was never scrolled to', async ({
  page,
  embed,
  folder,
}) => {
  folder.write({ 'large.csv': largeTable(2500).replaceAll('\n', `${' '.repeat(100)}\n`) });
  const fetched = page.waitForEvent('requestfinished', (request) => request.url().endsWith('.csv'));
  const far = '<farlink-dendrogram src="large.csv" figure-title="Far below"></farlink-dendrogram>';
  const elements = await embed(dendrogram() + FAR_BELOW + far);
  await fetched;
  await expect(leaves(elements)).toHaveCount(4);
  await expect(elements.last().locator('.frame')).toHaveAttribute('aria-busy', 'false');
  const input = await page.pdf();
  expect(execFileSync(renderer('pdftotext'), ['-', '-'], { input }).toString()).toContain(
    'Far below',
  );
});

test('within a set height, the evidence stands clear of the tree', async ({ page, embed }) => {
  const element = await embed(dendrogram('evidence k="2"', largeTable(40)));
  await page.addStyleTag({ content: 'farlink-dendrogram { height: 420px }' });
  await expect(element.locator('[part=evidence]')).toContainText('Best of');
  const [figure, evidence] = await Promise.all(
    ['figure', 'evidence'].map((part) => element.locator(`[part=${part}]`).boundingBox()),
  );
  expect(figure.height).toBeGreaterThan(150);
  expect(figure.y + figure.height).toBeLessThanOrEqual(evidence.y);
  expect(await element.evaluate((node) => node.scrollHeight)).toBeLessThanOrEqual(420);
});

import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { dendrogram, test } from '../support/embed.ts';
import { AWKWARD_LABELS, AWKWARD_TABLE } from '../support/labels.ts';
import { LEAST_POLICY, largeTable } from '../support/samples.ts';
import { POINTS, reference, stepView } from '../support/steps.ts';

const BACTERIA = reference('bacteria');
const steps = (text, attributes = '') => dendrogram(`view="steps" ${attributes}`, text);

const MATRICES = [
  [
    ['0', '17*', '21', '31', '23'],
    ['17*', '0', '30', '34', '21'],
    ['21', '30', '0', '28', '39'],
    ['31', '34', '28', '0', '43'],
    ['23', '21', '39', '43', '0'],
  ],
  [
    ['0', '30', '34', '23*'],
    ['max(21, 30) = 30', '0', '28', '39'],
    ['max(31, 34) = 34', '28', '0', '43'],
    ['max(23, 21) = 23*', '39', '43', '0'],
  ],
  [
    ['0', '39', '43'],
    ['max(30, 39) = 39', '0', '28*'],
    ['max(34, 43) = 43', '28*', '0'],
  ],
  [
    ['0', 'max(39, 43) = 43*'],
    ['43*', '0'],
  ],
  [['0']],
];

async function expectBacteria(view) {
  for (const [m, level] of [0, 17, 23, 28, 43].entries()) {
    if (m > 0) await view.next.click();
    await expect(view.moves).toContainText(`m = ${m}, L(${m}) = ${level}`);
    expect(await view.cells()).toEqual(MATRICES[m]);
    await expect(view.root.locator('.branch')).toHaveCount(2 * m);
  }
  await expect(view.next).toBeDisabled();
  await expect(view.root.getByRole('img')).toHaveAccessibleName(/4 merges, at 17, 23, 28, 43/);
}

test('the page works the bacteria example cell by cell', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('textbox', { name: 'Data' }).fill(BACTERIA);
  await page.getByRole('button', { name: 'Steps', exact: true }).click();
  const view = stepView(page);
  await expect(view.sentence).toContainText('Each of the 5 items');
  await expectBacteria(view);
});

test('so does the element, under the least policy', async ({ page, embed }) => {
  const complaints = [];
  page.on('console', (message) => message.text().includes('Policy') && complaints.push(message));
  await expectBacteria(stepView(await embed(steps(BACTERIA), { policy: LEAST_POLICY })));
  expect(complaints).toEqual([]);
});

test('a sentence says each merge with the labels', async ({ embed }) => {
  const view = stepView(await embed(steps(BACTERIA)));
  await view.slider.fill('2');
  await expect(view.sentence).toHaveText(
    'Merge 2 of 4. (Bacillus subtilis, Bacillus stearothermophilus) and Micrococcus luteus merge at 23, the distance between their farthest members, Bacillus subtilis and Micrococcus luteus.',
  );
});

test('ties are marked and explained', async ({ embed }) => {
  const view = stepView(await embed(steps('name,x\nP,0\nQ,1.5\nR,3')));
  await expect(view.moves).toContainText('d(P, Q) = 1.5, tied with d(Q, R)');
  expect((await view.cells())[1]).toEqual(['1.5*', '0', '1.5~']);
  await view.next.click();
  await expect(view.sentence).toContainText('row order settles a tie');
});

test('another linkage changes the formula and keeps the place', async ({ embed }) => {
  const element = await embed(steps(BACTERIA));
  const view = stepView(element);
  await view.next.click();
  await view.root.getByRole('combobox', { name: 'Linkage' }).selectOption('single');
  await expect(view.moves).toContainText('min(d(r,k), d(s,k))');
  expect((await view.cells())[1][0]).toBe('min(21, 30) = 21*');
  await element.evaluate((node) => node.setAttribute('linkage', 'average'));
  await expect(view.root.getByRole('combobox')).toHaveValue('average');
  expect((await view.cells())[1][0]).toBe('(1·21 + 1·30) / (1+1) = 25.5');
});

test('CLINK inserts each item and ends beside the exact tree', async ({ embed }) => {
  const view = stepView(await embed(steps(BACTERIA, 'algorithm="clink"')));
  await expect(view.sentence).toContainText('CLINK starts with Bacillus subtilis alone');
  await view.slider.fill('3');
  expect(await view.cells()).toEqual([
    ['31', '–', 'b', '17'],
    ['34', '–', 'c', '30'],
    ['28', '34*', 'c → d', '∞ → 34'],
    ['0', '–', 'd', '∞'],
  ]);
  await view.next.click();
  const [own, exact] = await view.root.getByRole('img').all();
  await expect(own).toHaveAccessibleName('CLINK’s tree: 4 merges, at 17, 30, 34, 43');
  await expect(exact).toHaveAccessibleName('Exact tree: 4 merges, at 17, 23, 28, 43');
  expect((await own.boundingBox()).y).toBe((await exact.boundingBox()).y);
});

test('the keyboard steps, and the focus stays at either end', async ({ page, embed }) => {
  const view = stepView(await embed(steps(BACTERIA)));
  await view.next.focus();
  const walk = { Enter: 1, ArrowRight: 2, ArrowLeft: 1, End: 4, Space: 4, Home: 0 };
  for (const control of [view.next, view.slider]) {
    for (const [key, step] of Object.entries(walk)) {
      if (key === 'Enter') await view.next.press(key);
      else await control.press(key);
      await expect(view.slider).toHaveValue(String(step));
    }
    await expect(control).toBeFocused();
  }
  await page.keyboard.press('ArrowRight');
  await expect(view.slider).toHaveAttribute('aria-valuetext', 'Merge 1 of 4');
});

test('play runs to the end, pauses and starts again', async ({ page, embed }) => {
  await page.clock.install({ time: 0 });
  const view = stepView(await embed(steps(BACTERIA)));
  await expect(view.next).toBeVisible();
  await page.clock.pauseAt(3_600_000);
  await view.button('Play').click();
  await page.clock.runFor(2500);
  await view.button('Pause').click();
  await page.clock.runFor(10_000);
  await expect(view.slider).toHaveValue('2');
  await view.button('Play').click();
  await page.clock.runFor(10_000);
  await expect(view.slider).toHaveValue('4');
  await view.button('Play').click();
  await expect(view.slider).toHaveValue('0');
});

test('a merge moves briefly, and not at all under reduced motion', async ({ page, embed }) => {
  const view = stepView(await embed(steps(POINTS)));
  const durations = () =>
    view.next.evaluate((next) => {
      next.click();
      const animations = next.closest('.steps').getAnimations({ subtree: true });
      return animations.map(({ effect }) => effect.getTiming().duration);
    });
  const moving = await durations();
  expect(moving.length).toBeGreaterThan(0);
  expect(Math.max(...moving)).toBeLessThanOrEqual(500);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await durations()).toEqual([]);
});

test('the smallest of 50 items stays in view on a phone, and the page does not widen', async ({
  page,
  embed,
}) => {
  await page.setViewportSize({ width: 375, height: 2000 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const view = stepView(await embed(steps(reference('usarrests'))));
  for (const step of ['0', '7', '20', '33', '48']) {
    await view.slider.fill(step);
    await view.root.locator('td.smallest').first().hover({ trial: true, scroll: 'none' });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
});

test('too many items get the limit, and the offer of a sample', async ({ embed }) => {
  const view = stepView(await embed(steps(largeTable(51))));
  await expect(view.root.getByRole('alert')).toContainText(/up to 50 items.* have 51 items/);
  await view.button('Step through 15 evenly spaced rows').click();
  await expect(view.root).toContainText('15 evenly spaced rows, out of 51');
  await expect(view.root.getByRole('rowheader')).toHaveCount(15);
});

test('markup in labels stays text', async ({ page, embed }) => {
  const element = await embed('<farlink-dendrogram view="steps"></farlink-dendrogram>');
  await element.evaluate((node, data) => Object.assign(node, { data }), AWKWARD_TABLE);
  const view = stepView(element);
  for (const name of AWKWARD_LABELS) {
    await expect(view.root.getByRole('rowheader', { name, exact: true })).toBeVisible();
  }
  await view.next.click();
  await expect(view.sentence).toContainText(`${AWKWARD_LABELS[0]} and ${AWKWARD_LABELS[1]}`);
  await expect(page.locator('.steps :is(img, script)')).toHaveCount(0);
});

test('the handout downloads', async ({ page, embed }) => {
  const view = stepView(await embed(steps(BACTERIA)));
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    view.button('Markdown handout').click(),
  ]);
  expect(download.suggestedFilename()).toBe('steps.md');
  expect(readFileSync(await download.path(), 'utf8')).toContain('max(39, 43) = **43**');
});

for (const colorScheme of ['light', 'dark']) {
  test(`the explanation is live and passes axe, in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await page.goto('method.html');
    const elements = await page.locator('farlink-dendrogram').all();
    expect(elements).toHaveLength(5);
    for (const element of elements) {
      await element.scrollIntoViewIfNeeded();
      if (await element.getAttribute('view')) await stepView(element).slider.fill('3');
      await expect(element.locator('svg text').first()).toBeVisible();
    }
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
}

import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { renderer } from '../../web/scripts/tools.mjs';
import { dendrogram, test } from '../support/embed.ts';
import { button, copied, enter, expectAccessible, exported, open } from '../support/page.ts';
import { HIDDEN_TIE, stepView } from '../support/steps.ts';

const THREE = 'Item,x\nA,0\nB,2\nC,7';
const pdfText = (pdf) => execFileSync(renderer('pdftotext'), ['-', '-'], { input: pdf }).toString();

async function openLesson(page, text) {
  await open(page);
  await enter(page, text, /^C$/);
  await button(page, 'Steps').click();
  const view = stepView(page);
  await expect(view.sentence).toContainText('Each of the');
  return view;
}

test('a student does each merge, and is told why an answer is wrong', async ({ page, embed }) => {
  const view = stepView(
    await embed(dendrogram('view="steps" practice figure-title="Week 3"', THREE)),
  );
  await expect(view.root).toContainText('Week 3');
  await expect(view.root.locator('.smallest')).toHaveCount(0);
  await view.button('B and C: 5').click();
  await expect(view.root).toContainText('d(B, C) = 5, but one pair is closer');
  await view.button('A and B: 2').click();
  await page.keyboard.type('5\n');
  await expect(view.root).toContainText(
    '5 is the nearest pair; complete linkage takes the farthest',
  );
  await view.root.getByRole('textbox', { name: 'Distance from (A, B) to C' }).fill('7');
  await view.button('Check').click();
  await expect(view.sentence).toContainText('Right. A and B merge at 2');
  await page.keyboard.press('Enter');
  await expect(view.sentence).toContainText('Right. (A, B) and C merge at 7');
});

test('practice is shared by a link, and printed with a separate key', async ({ page, context }) => {
  const view = await openLesson(page, HIDDEN_TIE);
  await view.button('Practice').click();
  await view.button('A and E: 0.1414').click();
  await expectAccessible(page);
  const sheet = pdfText((await exported(page, 'Worksheet')).bytes);
  const key = pdfText((await exported(page, 'Answer key')).bytes);
  for (const text of [sheet, key]) expect(text).toContain('Merge 5 of 5');
  expect(sheet).not.toMatch(/max\(|A and E merge/);
  expect(key).toContain('A and E merge at 0.1414');
  const student = await context.newPage();
  await student.goto(await copied(page, 'Copy link'));
  await expect(stepView(student).root).toContainText('Which two clusters merge next?');
});

test('Export gives the step', async ({ page }) => {
  const view = await openLesson(page, HIDDEN_TIE);
  await view.slider.fill('2');
  const { text } = await exported(page, 'SVG');
  for (const words of ['merge 2 of 5', 'rounding', 'max(']) expect(text).toContain(words);
  expect(text).not.toMatch(/var\(|NaN/);
});

test('the matrix, the tree and the points of six items fit a laptop together', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const view = await openLesson(page, HIDDEN_TIE);
  for (let merge = 1; merge < 6; merge++) {
    await view.next.click();
    for (const part of ['table', '.steps-tree', '.steps-points'])
      await expect(view.root.locator(part)).toBeInViewport({ ratio: 0.99 });
  }
});

test('a step view keeps its width in a row of flexible boxes', async ({ embed }) => {
  const element = await embed(
    `<div style="display:flex">${dendrogram('view="steps"', THREE)}<p>Notes</p></div>`,
  );
  await expect(stepView(element).next).toBeVisible();
  expect((await element.boundingBox()).width).toBeGreaterThan(400);
});

import { expect } from '@playwright/test';
import { dendrogram, test } from '../support/embed.ts';
import { POINTS, stepView } from '../support/steps.ts';

const steps = (attributes = '', text = POINTS) => dendrogram(`view="steps" ${attributes}`, text);

async function centre(point) {
  await point.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await point.locator('.dot').boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Drags one point to just above another. */
async function dragBeside(page, point, other) {
  await page.mouse.move(...(await centre(point)));
  await page.mouse.down();
  const [x, y] = await centre(other);
  await page.mouse.move(x, y - 10, { steps: 5 });
  await page.mouse.up();
}

test('clusters are outlined, and a line joins the farthest pair', async ({ page, embed }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const view = stepView(await embed(steps()));
  await view.slider.fill('3');
  await expect(view.sentence).toContainText('merge at 5, the distance between their farthest');
  await expect(view.root.locator('.outline')).toHaveCount(2);
  const spot = async (label) => (await view.point(label).getAttribute('transform')).slice(10, -1);
  const line = `M${await spot('A')}L${await spot('C')}`;
  await expect(view.root.locator('.pair')).toHaveAttribute('d', line);
});

test('pointing at an entry marks its two clusters in every panel', async ({ embed }) => {
  const view = stepView(await embed(steps()));
  await view.root.locator('td.smallest').first().hover();
  await expect(view.root.locator('.point[data-marked] text')).toHaveText(['D', 'E']);
  await expect(view.root.locator('.steps-tree [data-marked] text')).toHaveText(['D', 'E']);
});

test('everything follows a dragged point, the text too, and one undo takes it back', async ({
  page,
}) => {
  await page.goto('./');
  const box = page.getByRole('textbox', { name: 'Data' });
  await box.fill(POINTS);
  await page.getByRole('button', { name: 'Steps', exact: true }).click();
  const view = stepView(page);
  await expect(view.sentence).toContainText('Each of the 5 items');
  await view.next.click();
  await expect(view.sentence).toContainText('D and E merge at 2.');
  await dragBeside(page, view.point('C'), view.point('A'));
  await expect(view.sentence).toContainText('A and C merge at 0.');
  await expect(view.root.getByRole('rowheader')).toHaveText([/A,C/, /B/, /D/, /E/]);
  await expect(box).toHaveValue(/^Point,x,y\nA,0,0\nB,0,3\nC,-?0[.\d]*,0\.\d+\nD,10,3\nE,10,1$/);
  await view.button('Undo').click();
  await expect(box).toHaveValue(POINTS);
  await expect(view.sentence).toContainText('D and E merge at 2.');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 800 } });

  test('a finger drags a point, and does not scroll the page', async ({ page, embed }) => {
    const view = stepView(await embed(steps()));
    const [x, y] = await centre(view.point('A'));
    const scrolled = await page.evaluate(() => scrollY);
    const touch = await page.context().newCDPSession(page);
    const send = (type, touchPoints) =>
      touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    await send('touchStart', [{ x, y }]);
    for (const rise of [20, 40]) await send('touchMove', [{ x, y: y - rise }]);
    await send('touchEnd', []);
    await expect(view.point('A')).toHaveAccessibleName(/^A at 0, 1\.\d+$/);
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});

test('a click or a button adds a point, and a button removes one', async ({ page, embed }) => {
  const view = stepView(await embed(steps()));
  await view.slider.fill('4');
  const [x, y] = await centre(view.point('C'));
  await page.mouse.click(x, y + 60);
  await expect(view.point('F')).toHaveAccessibleName(/^F at (3\.9|4)/);
  await view.button('Add point').click();
  await expect(view.sentence).toContainText('Merge 6 of 6');
  await view.point('B').locator('.dot').click();
  await view.button('Remove point B').click();
  await expect(view.root.locator('.point text')).toHaveText([...'ACDEFG']);
});

test('the keyboard moves and removes points, down to two', async ({ page, embed }) => {
  const view = stepView(await embed(steps()));
  await view.point('E').press('ArrowUp');
  await expect(view.point('E')).toHaveAccessibleName(/^E at 10, 1\.\d+$/);
  for (const left of ['ABCD', 'ABC', 'AB', 'AB']) {
    await page.keyboard.press('Delete');
    await expect(view.root.locator('.point text')).toHaveText([...left]);
  }
  await expect(view.root.locator('.point:focus')).toHaveCount(1);
});

test('a move that the metric cannot take is refused with the reason', async ({ embed }) => {
  const view = stepView(await embed(steps('metric="braycurtis"', 'P,x,y\nA,0,1\nB,2,3\nC,5,1')));
  await view.point('A').press('ArrowLeft');
  await expect(view.sentence).toContainText('negative');
  await expect(view.point('A')).toHaveAccessibleName('A at 0, 1');
});

test('edits outlast a change of linkage and a visit to the tree', async ({ embed }) => {
  const element = await embed(steps());
  const view = stepView(element);
  await view.button('Add point').click();
  await element.evaluate((node) => node.setAttribute('view', 'tree'));
  await expect(view.root).toBeHidden();
  await element.evaluate((node) => Object.assign(node, { view: 'steps', linkage: 'single' }));
  await expect(view.root).toContainText('Single linkage.');
  await expect(view.point('F')).toBeVisible();
});

test('an edit that the text has no line for keeps that text in the list', async ({ page }) => {
  await page.goto('./');
  const box = page.getByRole('textbox', { name: 'Data', exact: true });
  const json = '[[1, 2], [3, 4], [5, 7], [2, 9]]';
  await box.fill(json);
  await page.getByRole('button', { name: 'Steps', exact: true }).click();
  const view = stepView(page);
  await expect(view.sentence).toContainText('Each of the 4 items');
  await view.button('Add point').click();
  await expect(view.root).toContainText('now a plain table');
  await page.getByRole('combobox', { name: 'Examples' }).selectOption('Your data (4 rows)');
  await expect(box).toHaveValue(json);
});

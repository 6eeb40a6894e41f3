import { expect } from '@playwright/test';
import { last } from '../support/embed.ts';
import {
  centre,
  FIVE,
  label,
  labels,
  mark,
  pointAt,
  press,
  reference,
  test,
  tooltip,
} from '../support/figure.ts';
import { largeTable } from '../support/samples.ts';

const groups = (page) => expect.poll(async () => (await last(page, 'render')).groups);
const selected = (page) => expect.poll(async () => (await last(page, 'select'))?.labels);

async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 4 });
  await page.mouse.up();
}

test.describe('the cut', () => {
  test('is made by dragging its handle, and moved by dragging its line', async ({
    page,
    figure,
  }) => {
    const element = await figure(FIVE);
    const handle = element.getByRole('slider', { name: 'Cut line' });
    const { x, y } = await centre(handle);
    const [to, level] = await pointAt(element, 10, 'e');
    await drag(page, [x, y], [to, y]);
    await groups(page).toEqual([2, 2, 2, 1, 1]);
    await expect(handle).toHaveAttribute('aria-valuetext', /^2 groups, at height (9\.|10)/);

    await drag(page, [to, level + 15], await pointAt(element, 3, 'e'));
    await groups(page).toEqual([3, 3, 2, 1, 1]);
    await expect(mark(element, 'groups').locator('text')).toHaveText(['1', '2', '3']);
    await selected(page).toBeUndefined();
  });

  test('steps by one group from the keyboard, and can be removed', async ({ page, figure }) => {
    const handle = (await figure(FIVE, 'k="2"')).getByRole('slider');
    for (const [key, text] of [
      ['ArrowRight', 'k = 3'],
      ['End', 'k = 5'],
      ['ArrowLeft', 'k = 4'],
      ['Delete', 'Cut'],
    ]) {
      await handle.press(key);
      await expect(handle).toHaveText(text);
    }
    await groups(page).toBeUndefined();
  });

  test('numbers thirty groups, and colours all but the fifteen rows that are alone', async ({
    figure,
  }) => {
    const bars = mark(await figure(reference('usarrests'), 'k="30"'), 'groups');
    await expect(bars.locator('text')).toHaveText(Array.from({ length: 30 }, (_, i) => `${i + 1}`));
    await expect(bars.locator('> path')).toHaveCount(16);
  });
});

test.describe('a merge', () => {
  test('is drawn at its height, and names its size and farthest pair', async ({ page, figure }) => {
    const element = await figure(FIVE);
    await page.mouse.move(...(await pointAt(element, 5, 'c', 'a')));
    await expect(tooltip(element)).toContainText('Height 5, 3 rows');
    await expect(tooltip(element)).toContainText('Farthest pair: c and a');
    await page.mouse.move(0, 0);
    await expect(tooltip(element)).toBeHidden();
  });

  test('has no farthest pair under another linkage', async ({ page, figure }) => {
    const element = await figure(FIVE, 'linkage="single"');
    await page.mouse.move(...(await pointAt(element, 4, 'c', 'a')));
    await expect(tooltip(element)).toHaveText('Height 4, 3 rowsc, a, b');
  });

  test('is selected, flipped, collapsed and restored', async ({ page, figure }) => {
    const element = await figure(FIVE);
    await page.mouse.click(...(await pointAt(element, 5, 'c', 'a')));
    await selected(page).toEqual(['c', 'a', 'b']);
    await press(element, 'Flip');
    await expect(labels(element)).toHaveText(['d', 'e', 'a', 'b', 'c']);
    await expect.poll(async () => (await last(page, 'render')).order).toEqual([3, 4, 0, 1, 2]);
    await press(element, 'Collapse');
    await expect(labels(element)).toHaveText(['d', 'e', 'a and 2 more']);
    await press(element, 'Reset branches');
    await expect(labels(element)).toHaveText(['d', 'e', 'c', 'a', 'b']);
    await press(element, 'Deselect');
    await selected(page).toEqual([]);
  });

  test('is reached, heard and changed from the keyboard', async ({ page, figure }) => {
    const element = await figure(FIVE);
    await element.getByRole('button', { name: 'Fit the whole tree' }).press('Tab');
    const voice = element.locator('.panes [aria-live]');
    await expect(voice).toHaveText('Height 22, 5 rows. Farthest pair: e and a');
    await page.keyboard.press('ArrowRight');
    await expect(voice).toHaveText('Height 2, 2 rows. d, e');
    await page.keyboard.press('f');
    await expect(labels(element)).toHaveText(['e', 'd', 'c', 'a', 'b']);
    for (const key of ['ArrowDown', 'Enter', 'c']) await page.keyboard.press(key);
    await selected(page).toEqual(['c', 'a', 'b']);
    await expect(labels(element)).toHaveText(['e', 'd', 'c and 2 more']);
    await page.keyboard.press('Escape');
    await selected(page).toEqual([]);
  });

  test('that row order decided is marked and explained', async ({ page, figure }) => {
    const element = await figure('name,x,y\na,0,0\nb,1,0\nc,2,0');
    const sentence = 'another pair was just as close, so row order decided';
    await expect(element.getByRole('group', { name: 'Legend' })).toContainText(sentence);
    const { x, y } = await centre(mark(element, 'ties'));
    await page.mouse.move(x, y);
    await expect(tooltip(element)).toContainText('Height 1, 2 rows');
    await expect(tooltip(element)).toContainText(sentence);
  });

  test('shows its bootstrap support on request', async ({ figure }) => {
    const element = await figure('name,x,y,z\na,0,0,0\nb,1,1,1\nc,9,9,9\nd,11,11,11', 'support');
    await expect(mark(element, 'support').locator('text')).toHaveText(['100', '100']);
    await expect(mark(element, 'ties')).toHaveCount(0);
  });
});

test('optimal leaf order puts points on a line in sequence', async ({ figure }) => {
  const order = await labels(await figure(FIVE, 'leaf-order="optimal"')).allTextContents();
  expect(['abcde', 'edcba']).toContain(order.join(''));
});

test('some hundreds of rows all have a legible label, and Fit shows the whole tree', async ({
  figure,
}) => {
  const element = await figure(largeTable(400));
  await expect(labels(element)).toHaveCount(400);
  expect(Number(await mark(element, 'labels').getAttribute('font-size'))).toBeGreaterThanOrEqual(
    10,
  );
  await expect(element.getByText(/^Rows 1–\d+ of 400$/)).toBeVisible();
  await element.locator('[part=overview]').click();
  await expect(element.getByText(/^Rows 1[67]\d–2[23]\d of 400$/)).toBeVisible();
  await press(element, 'Fit the whole tree');
  await expect(element.locator('[part=overview]')).toBeHidden();
  expect((await element.locator('.body').boundingBox()).height).toBeLessThan(640);
});

test.describe('a large tree', () => {
  const text = largeTable(5000);

  test('shows its labels on zooming, keeps the row under the pointer, and pans', async ({
    page,
    figure,
  }) => {
    const element = await figure(text, 'k="5"');
    await expect(labels(element)).toHaveCount(0);
    while ((await labels(element).count()) === 0) await press(element, 'Zoom in');
    expect(await labels(element).count()).toBeLessThan(150);

    const held = label(element, await labels(element).nth(40).textContent());
    const before = await centre(held);
    await page.mouse.move(before.x, before.y);
    const count = await labels(element).count();
    await page.keyboard.down('Control');
    await page.mouse.wheel(0, -100);
    await page.keyboard.up('Control');
    await expect.poll(() => labels(element).count()).toBeLessThan(0.8 * count);
    expect(Math.abs((await centre(held)).y - before.y)).toBeLessThan(3);

    await drag(page, [before.x, before.y], [before.x, before.y + 100]);
    await expect.poll(async () => Math.round(((await centre(held)).y - before.y) / 10)).toBe(10);
    await expect(element.locator('.header [data-mark=axis]')).toBeInViewport();
  });

  for (const orientation of ['horizontal', 'vertical', 'radial']) {
    test(`that is ${orientation} is searched for a label`, async ({ figure }) => {
      const element = await figure(text, `orientation="${orientation}"`);
      const search = element.getByRole('searchbox', { name: 'Find a label' });
      await search.fill('R432');
      await expect(label(element, 'r432')).toBeInViewport();
      await expect(element.getByText(/^\d+ of 11$/)).toBeVisible();
      await search.press('Enter');
      await expect(tooltip(element)).toHaveText(/^r432\d$/);
      await expect(label(element, await tooltip(element).textContent())).toBeInViewport();
      await search.fill('nothing');
      await expect(element.getByText('No match')).toBeVisible();
    });
  }
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 760 } });

  test('a tap selects a merge and tells of it', async ({ page, figure }) => {
    const element = await figure(FIVE);
    await page.touchscreen.tap(...(await pointAt(element, 5, 'c', 'a')));
    await selected(page).toEqual(['c', 'a', 'b']);
    await expect(tooltip(element)).toContainText('Farthest pair: c and a');
  });

  test('a pinch zooms, and a finger drags the cut', async ({ page, figure }) => {
    const element = await figure(largeTable(600));
    const session = await page.context().newCDPSession(page);
    const gesture = async (fingersAt) => {
      const send = (type, touchPoints) =>
        session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', fingersAt(0));
      for (let step = 1; step <= 8; step++) await send('touchMove', fingersAt(step));
      await send('touchEnd', []);
    };
    const { x, y } = await centre(element.getByRole('slider'));
    await gesture((step) => [{ x: x + 20 * step, y }]);
    await expect(element.getByRole('slider')).toHaveText(/≤ \d/);
    await gesture((step) => [-1, 1].map((side) => ({ x: 300, y: 380 + side * (15 + 28 * step) })));
    await expect(labels(element).first()).toBeAttached();
  });
});

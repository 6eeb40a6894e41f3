import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ROOT } from '../../web/scripts/shell.mjs';
import { dendrogram, test as embedded } from './embed.ts';

export const reference = (name) =>
  readFileSync(join(ROOT, `tests/fixtures/reference/${name}.csv`), 'utf8');

/** Five points on a line. Complete linkage merges a–b at 1, d–e at 2, c at 5 and all at 22. */
export const FIVE = 'name,x,y\na,0,0\nb,1,0\nc,5,0\nd,20,0\ne,22,0';

export const mark = (scope, name) => scope.locator(`.body [data-mark=${name}]`);
/** The rows' labels. Those of a heatmap's columns are the mark `columns`. */
export const labels = (scope) => scope.locator('.body > svg > g > [data-mark=labels] text');
export const label = (scope, text) => labels(scope).getByText(text, { exact: true });
export const tooltip = (scope) => scope.getByRole('tooltip');
export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

export async function centre(locator) {
  const { x, y, width, height } = await locator.evaluate((node) =>
    node.getBoundingClientRect().toJSON(),
  );
  return { x: x + width / 2, y: y + height / 2 };
}

/** The point of a horizontal tree at a height, read off its axis, and midway between two labels. */
export async function pointAt(scope, height, first, second = first) {
  const ticks = mark(scope, 'axis').locator('.tick');
  const [zero, far] = [ticks.first(), ticks.last()];
  const value = Number(await far.textContent());
  const [from, to] = [await centre(zero.locator('line')), await centre(far.locator('line'))];
  const [a, b] = [await centre(label(scope, first)), await centre(label(scope, second))];
  return [from.x + ((to.x - from.x) * height) / value, (a.y + b.y) / 2];
}

export const test = embedded.extend({
  /** Opens an element of a fixed size, and waits for its figure. */
  figure: ({ embed }, use) =>
    use(async (text, attributes = '', options = {}) => {
      const element = await embed(dendrogram(attributes, text), options);
      await element.evaluate(({ style }) => style.setProperty('height', '640px'));
      await expect(mark(element, 'branches').first()).toBeAttached();
      // The figure follows its new height a frame after that is observed.
      await element.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
      return element;
    }),
});

import { expect } from '@playwright/test';
import { heard } from '../support/embed.ts';
import { FIVE, labels, mark, press, reference, test } from '../support/figure.ts';
import { largeTable } from '../support/samples.ts';

const assign = (element, properties) =>
  element.evaluate((node, properties) => void Object.assign(node, properties), properties);

/** While `stalled`, no job reaches a worker, so that a job is long on any machine. */
function allowStalling() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    if (!window.stalled) postMessage.apply(this, message);
  };
}

const stall = (page, stalled) => page.evaluate((value) => (window.stalled = value), stalled);

test.beforeEach(({ page }) => page.addInitScript(allowStalling));

test('a long job hides the old tree, and can be cancelled and started again', async ({
  page,
  figure,
}) => {
  const element = await figure(FIVE);
  await stall(page, true);
  await assign(element, { data: largeTable(5000) });
  await expect(element.getByRole('progressbar', { name: 'Clustering' })).toBeVisible();
  await expect(labels(element)).toHaveCount(0);
  await press(element, 'Cancel');
  await expect(element.getByRole('status')).toHaveText('Clustering was cancelled.');
  await stall(page, false);
  await press(element, 'Start again');
  await expect(element.getByRole('img')).toHaveAccessibleName(/^Dendrogram of 5,000 rows/);
  expect(await heard(page, 'error')).toEqual([]);
});

test('the tree stays while the bootstrap runs, and after it is cancelled', async ({
  page,
  figure,
}) => {
  const element = await figure(largeTable(400));
  await stall(page, true);
  await assign(element, { support: true });
  await expect(element.getByRole('progressbar', { name: 'Resampling the columns' })).toBeVisible();
  await expect(labels(element)).toHaveCount(400);
  await press(element, 'Cancel');
  await expect(element.getByRole('progressbar')).toBeHidden();
  await expect(labels(element)).toHaveCount(400);
  await expect(mark(element, 'support')).toHaveCount(0);
});

test('support that cannot be had is explained over the tree', async ({ figure }) => {
  const element = await figure(reference('eurodist'), 'support');
  await expect(element.getByRole('alert')).toContainText('columns');
  await expect(labels(element)).toHaveCount(21);
  await press(element, 'Dismiss');
  await expect(element.getByRole('alert')).toBeHidden();
});

test('a bootstrap shows its progress beside the button that started it', async ({
  page,
  figure,
}) => {
  const element = await figure(largeTable(400), 'evidence');
  const panel = element.locator('[part=evidence]');
  await stall(page, true);
  await press(panel, 'Show bootstrap support');
  await expect(panel.getByRole('progressbar')).toBeVisible();
  await press(panel, 'Stop the bootstrap');
  await expect(element.getByRole('progressbar')).toHaveCount(0);
});

import { expect } from '@playwright/test';
import { dendrogram, last, leaves, test } from '../support/embed.ts';
import { ANIMALS, LEAST_POLICY, largeTable } from '../support/samples.ts';

const LINE = 'name,x,y\na,0,0\nb,1,1\nc,4,4\nd,10,10';
const PLACES = 'town,lat,lon\nBath,51.5,-2\nYork,54.5,2';
const saved = (text, figure) => JSON.stringify({ farlink: 2, text, figure });
const from = (src, more = '') => `<farlink-dendrogram src="${src}" ${more}></farlink-dendrogram>`;
const point = (element, src) => element.evaluate((node, src) => Object.assign(node, { src }), src);
const latest = (page, field) => expect.poll(async () => (await last(page, 'render'))?.[field]);

test('another saved analysis comes with its own title and cut', async ({ page, embed, folder }) => {
  folder.write({
    'one.json': saved(LINE, { title: 'First', cut: { k: 2 } }),
    'two.json': saved(ANIMALS, { title: 'Second', cut: { k: 2 } }),
  });
  const element = await embed(from('one.json'));
  await element.getByRole('slider').press('Home');
  await latest(page, 'groups').not.toEqual([2, 2, 2, 1]);
  await point(element, 'two.json');
  await expect(element.locator('[part=title]')).toHaveText('Second');
  await latest(page, 'groups').toEqual([1, 1, 2, 2]);
});

test('support returns after data that could not have it', async ({ embed, folder }) => {
  folder.write({ 'roads.csv': ',A,B,C\nA,0,2,5\nB,2,0,7\nC,5,7,0', 'animals.csv': ANIMALS });
  const element = await embed(from('roads.csv', 'support'));
  await expect(element.getByRole('alert')).toContainText('columns');
  await point(element, 'animals.csv');
  await expect(element.locator('[data-mark=support] text').first()).toBeAttached();
  await expect(element.getByRole('alert')).toBeHidden();
});

test('two bad columns are cured one after the other', async ({ embed }) => {
  const rows = ['mouse,1.5,2,3', 'rat,2.5,4x,5', 'sheep,7.5,6,7y', 'pig,9.5,8,1', 'e,3.5,1,2'];
  const element = await embed(dendrogram('', `name,x,y,z\n${rows.join('\n')}`));
  for (const cell of ['4x', '7y']) {
    await expect(element.getByRole('alert')).toContainText(cell);
    await element.getByRole('button', { name: 'Use the column as an annotation' }).click();
  }
  await expect(leaves(element)).toHaveCount(4);
});

test('a slow src takes the old figure away, and says that it is loading', async ({
  page,
  embed,
}) => {
  const asked = new Promise((resolve) => page.route('**/slow.csv', resolve));
  const element = await embed(dendrogram());
  await expect(leaves(element)).toHaveCount(4);
  await point(element, 'slow.csv');
  await expect(element.getByRole('status')).toHaveText('Loading…');
  await expect(leaves(element)).toHaveCount(0);
  await (await asked).fulfill({ body: ANIMALS });
  await expect(leaves(element)).toHaveCount(4);
  await expect(element.getByText('Loading…')).toHaveCount(0);
});

test('embed code of format 1 keeps its metric', async ({ page, embed }) => {
  await embed(
    `<div>\n<farlink-dendrogram k="2">\n<script type="text/csv">\n${PLACES}\n</script>\n</farlink-dendrogram>\n</div>`,
  );
  await latest(page, 'heights').toEqual([5]);
});

for (const [where, policy] of [
  ['in a worker', LEAST_POLICY],
  ['on the page where workers are forbidden', LEAST_POLICY.replace('worker-src blob:', '')],
]) {
  test(`long text is read ${where}`, async ({ page, embed }) => {
    const workers = [];
    page.on('worker', (worker) => workers.push(worker));
    const text = largeTable(300).replaceAll('\nr', `\n${'r'.repeat(900)}`);
    await embed(dendrogram('', text), { policy });
    await latest(page, 'order').toHaveLength(300);
    expect(workers.length > 0).toBe(policy === LEAST_POLICY);
  });
}

test('a doubt shows until the reader answers it, unless the author has', async ({ embed }) => {
  const row = (_, i) => `r${i},${1 + (i % 3)},${Math.sin(i).toFixed(3)},${Math.cos(i).toFixed(3)}`;
  const text = `name,class,x,y\n${Array.from({ length: 30 }, row).join('\n')}`;
  const element = await embed(dendrogram('', text));
  await expect(element.locator('[part=doubt]')).toContainText('“class”');
  await element.locator('[part=doubt] button').last().click();
  await expect(element.locator('[part=doubt]')).toHaveCount(0);

  await embed(dendrogram(`options='{"columns":{"1":"shown"}}'`, text));
  await expect(element.locator('[part=legend]')).toContainText('class');
  await expect(element.locator('[part=doubt]')).toHaveCount(0);
});

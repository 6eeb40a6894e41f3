import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { recipesFor } from '../../web/src/app/prepare/recipes.ts';
import { judgeSheet } from '../../web/src/app/prepare/sheet.ts';
import { readAnalysis, writeAnalysis } from '../../web/src/export/saved.ts';
import { parse } from '../../web/src/index.ts';
import { analysisOf } from '../../web/src/model/analysis.ts';
import { Store } from '../../web/src/state/store.ts';
import { reference } from './export-support.ts';

const COUNTS = 'gene,a,b,c\ng1,0,0,0\ng2,10,30,70\ng3,40,40,40\ng4,150,0,630\ng5,7,9,2';
const SHEET = 'sample,treated\nc,yes\na,no\nb,no';
const STEPS = [{ name: 'present', of: 'rows' }, { name: 'hellinger' }];

function open(analysis) {
  const store = new Store();
  store.load(analysis);
  store.listen(() => {});
  return store;
}

const until = (store, part) =>
  vi.waitUntil(() => store.state[part], { interval: 1, timeout: 20_000 });

test('the list and the sheet keep their meaning when the columns are clustered', async () => {
  const store = open(analysisOf(COUNTS, { prepare: { transforms: STEPS, sheet: SHEET } }));
  const { data: byRow } = await until(store, 'result');
  const { steps } = store.state.prepared;
  store.overrule({ transpose: true });
  const { data, origin } = await until(store, 'result');
  expect([data.labels, data.columns]).toEqual([byRow.columns, byRow.labels]);
  expect([data.values[1], data.annotations]).toEqual([byRow.values[3], byRow.columnAnnotations]);
  expect(store.state.prepared.steps).toEqual(steps);
  expect(origin.steps.map(({ of }) => of)).toEqual(['columns', 'columns']);
});

test('they outlast saving and an edit, but not other data', async () => {
  const prepare = { transforms: STEPS, sheet: SHEET };
  const store = open(analysisOf(COUNTS, { prepare }));
  const { tree } = await until(store, 'result');
  const again = open(readAnalysis(writeAnalysis(store.settled)));
  expect((await until(again, 'result')).tree).toEqual(tree);
  store.edit(`${COUNTS}\ng6,1,2,3`);
  expect(store.analysis.prepare).toEqual(prepare);
  store.edit('x,y\n1.5,2\n3.5,4\n8,1');
  expect(store.analysis.prepare).toEqual({});
});

test('a row that cannot be clustered after a filter is left out by its place in the text', async () => {
  const prepare = { transforms: STEPS.slice(0, 1) };
  const store = open(analysisOf(COUNTS, { prepare, method: { metric: 'correlation' } }));
  store.overrule((await until(store, 'fault')).remedies[0].options);
  expect((await until(store, 'result')).data.labels).toEqual(['g2', 'g4', 'g5']);
});

test('a sheet that no longer fits leaves the tree, and says so', async () => {
  const store = open(analysisOf(COUNTS, { prepare: { sheet: 'id,k\nx,p\ny,q' } }));
  await until(store, 'result');
  expect(store.state.prepared.joinError.message).toContain('No name');
});

test.each([
  ['fits', SHEET],
  ['fits', 'sample,depth,age\na,1.5,30\nb,2.5,41\nc,0.5,28'],
  ['fits', 'gene,symbol\ng2,TP53\ng4,MYC'],
  ['fits nowhere', 'sample,treated\nS1,yes\nS2,no\nS3,no'],
  ['other data', COUNTS.replace('70', '71')],
  ['other data', COUNTS.replaceAll('g', 'h')],
  ['other data', 'name,x,y\np,1,2\nq,3,4\nr,9,1'],
  ['other data', ',a,b,c\na,0,1,2\nb,1,0,3\nc,2,3,0'],
])('a dropped file is judged: %s, %j', (verdict, text) => {
  expect(judgeSheet(parse(COUNTS), text)).toBe(verdict);
});

test('gene counts get their recipe, whichever way they lie', () => {
  const text = readFileSync(
    new URL('../../web/src/app/examples/genes.csv', import.meta.url),
    'utf8',
  );
  const [recipe] = recipesFor(parse(text));
  expect([recipe.name, recipe.transforms[0].of]).toEqual(['Gene counts', 'columns']);
  expect(recipesFor(parse(text, { transpose: true }), true)[0]).toEqual(recipe);
  expect(recipesFor(parse(text, { transpose: true }))[0].transforms[0].of).toBe('rows');
});

test('skewed abundances get theirs, and measurements and ranks get none', () => {
  const dune = reference('dune');
  const abundances = { ...dune, values: dune.values.map((rank) => 2 ** rank - 1) };
  expect(recipesFor(abundances).map(({ name }) => name)).toEqual(['Species abundances']);
  for (const name of ['dune', 'iris', 'wine', 'usarrests', 'airquality']) {
    expect(recipesFor(reference(name))).toEqual([]);
  }
});

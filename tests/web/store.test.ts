import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { readAnalysis, writeAnalysis } from '../../web/src/export/saved.ts';
import { analysisOf } from '../../web/src/model/analysis.ts';
import { isEdit } from '../../web/src/state/carry.ts';
import { Job } from '../../web/src/state/job.ts';
import { Store } from '../../web/src/state/store.ts';

const TABLE = 'name,x,y,z\na,0.5,7.1,3.3\nb,1.5,6.2,9.4\nc,4.5,0.3,1.5\nd,9.5,2.4,2.6';
const MATRIX = 'Roads\n,A,B,C\nA,0,2,5\nB,4,0,7\nC,5,7,0';

function open(analysis) {
  const store = new Store();
  store.load(analysis);
  store.listen(() => {});
  return store;
}

const drawn = (store) => vi.waitUntil(() => store.state.result, { interval: 1, timeout: 20_000 });

test('a change to the figure clusters nothing again', async () => {
  const store = open(analysisOf(TABLE));
  const before = await drawn(store);
  store.patch({ figure: { cut: { k: 2 } } });
  expect(store.state.result.tree).toBe(before.tree);
  expect(store.state.result.method).toBe(before.method);
});

test('flips apply to the same tree however it was reached, and to no other', async () => {
  const store = open(analysisOf(TABLE));
  await drawn(store);
  store.arrange({ flipped: [2], collapsed: [0] });
  const { order } = (await drawn(store)).tree;
  store.edit(`${TABLE}\n`);
  expect((await drawn(store)).tree.order).toEqual(order);
  store.edit(`${TABLE}\ne,0.6,7.1,3.3`);
  expect((await drawn(store)).figure).toEqual({});
  store.edit(TABLE);
  expect((await drawn(store)).figure).toMatchObject({ flipped: [2], collapsed: [0] });
});

test('flips of format 1 stay with the tree on which they first show', async () => {
  const store = open(analysisOf(TABLE, { figure: { flipped: [2] } }));
  expect((await drawn(store)).figure.flipped).toEqual([2]);
  store.overrule({ transpose: true });
  expect((await drawn(store)).figure.flipped).toBeUndefined();
});

test.each([
  ['another heading is renamed', TABLE.replace('x', 'width'), ['width', 'z']],
  ['its own heading is renamed', TABLE.replace('y', 'depth'), ['x', 'z']],
  [
    'a column is added',
    TABLE.replace('name', 'name,w').replace(/^(\w),/gm, '$1,8.8,'),
    ['w', 'x', 'z'],
  ],
  ['the columns move', TABLE.replace(/,(.*),(.*),(.*)/g, ',$2,$3,$1'), ['z', 'x']],
])('an ignored column stays so when %s', (_, text, labels) => {
  const store = open(analysisOf(TABLE));
  store.overrule({ columns: { 2: 'ignored' }, transpose: true });
  store.edit(text);
  expect(store.state.data.labels).toEqual(labels);
});

test('a row that is left out is followed by its name', () => {
  const store = open(analysisOf(TABLE, { options: { omitRows: [1] } }));
  store.edit(TABLE.replace('a,', 'new,1.1,2.2,3.7\na,'));
  expect(store.state.data.labels).toEqual(['new', 'a', 'c', 'd']);
});

test('other data under the same first line start afresh, and the old text has its choices back', () => {
  const options = { columns: { 2: 'ignored' } };
  const store = open(analysisOf(TABLE, { options, figure: { title: 'Mine', cut: { k: 2 } } }));
  store.edit('name,x,y,z\np,5.1,5.2,5.3\nq,6.7,1.8,0.9\nr,2.2,8.1,4.4');
  expect(store.analysis).toMatchObject({ figure: { cut: { k: 2 } } });
  expect([store.state.data.d, store.analysis.figure.title]).toEqual([3, undefined]);
  store.edit(TABLE);
  expect([store.state.data.d, store.analysis.figure.title]).toEqual([2, 'Mine']);
});

test('averaging the halves hides no later slip', () => {
  const store = open(analysisOf(MATRIX, { options: { halves: 'average' } }));
  store.edit(`${MATRIX}\n`);
  expect(store.state.data.values[0]).toBe(3);
  store.edit(MATRIX.replace('C,5', 'C,500'));
  expect(store.state.fault.code).toBe('asymmetric');
});

test('a single keystroke anywhere is an edit', () => {
  const keystroke = fc.property(
    fc.nat(TABLE.length),
    fc.constantFrom('', '7', ',', '\n', ' '),
    (at, key) => isEdit(TABLE, TABLE.slice(0, at) + key + TABLE.slice(key ? at : at + 1)),
  );
  fc.assert(keystroke, { seed: 1, numRuns: 300 });
});

test('a choice that is set aside outlasts other changes, and is not shared', () => {
  const store = open(analysisOf(MATRIX.replace('B,4', 'B,2'), { figure: { support: true } }));
  store.patch({ figure: { cut: { k: 2 } } });
  expect([store.analysis.figure.support, store.settled.figure.support]).toEqual([true, undefined]);
  store.load(analysisOf(TABLE, { method: { linkage: 'ward', metric: 'braycurtis' } }));
  expect(store.state.result).toBeUndefined();
  expect(store.settled.method).toEqual({ linkage: 'ward', metric: 'euclidean' });
});

test('a stored reading holds where the guess would differ', () => {
  const { settled } = open(analysisOf(TABLE, { options: { columns: { 1: 'ignored' } } }));
  const store = open(readAnalysis(writeAnalysis({ ...settled, options: {} })));
  expect(store.state.data.columns).toEqual(['y', 'z']);
});

test('a job gives only the outcome of its latest inputs, and stays cancelled', async () => {
  const job = new Job(() => {}, 'Waiting');
  const follow = (input) => job.follow([input], async () => input);
  follow(1);
  follow(2);
  await vi.waitUntil(() => !job.pending);
  expect(follow(2)).toBe(2);
  follow(3);
  job.cancel();
  await Promise.resolve();
  expect([follow(3), job.status]).toEqual([undefined, 'cancelled']);
});

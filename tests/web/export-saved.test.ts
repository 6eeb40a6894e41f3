import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { elementCode, iframeCode } from '../../web/src/export/embed.ts';
import { fromFragment, LONGEST_FRAGMENT, toFragment } from '../../web/src/export/link.ts';
import { isSavedAnalysis, readAnalysis, writeAnalysis } from '../../web/src/export/saved.ts';
import { analysisOf } from '../../web/src/model/analysis.ts';
import { ANIMALS, largeTable } from '../support/samples.ts';

const stored = (name) =>
  readFileSync(new URL(`../fixtures/saved/${name}`, import.meta.url), 'utf8');
const bare = (text) => analysisOf(text);

const VERSION_1 = {
  prepare: {},
  text: 'Ort;x;y\nKöln;1,5;2\n東京;4;2,5\n<b>;9;7\nOslo;10;9,5\n',
  options: { separator: ';', decimal: ',' },
  method: { linkage: 'average', metric: 'minkowski', p: 3, scale: 'range' },
  figure: { orientation: 'vertical', cut: { k: 2 }, title: 'Four places', flipped: [2] },
};

const VERSION_2 = {
  ...VERSION_1,
  reading: {
    ...VERSION_1.options,
    kind: 'observations',
    header: true,
    labelColumn: 0,
    otherColumns: 'measurement',
  },
  compare: { right: { linkage: 'ward' }, k: 3 },
};

test.each([
  ['version-1', VERSION_1],
  ['version-2', VERSION_2],
])('the stored file and link of %s open', async (name, analysis) => {
  expect(isSavedAnalysis(stored(`${name}.json`))).toBe(true);
  expect(readAnalysis(stored(`${name}.json`))).toMatchObject(analysis);
  expect(await fromFragment(stored(`${name}.txt`).trim())).toMatchObject(analysis);
});

test('format 1 keeps the metric and the page that were its defaults', () => {
  const { method, figure } = readAnalysis('{"farlink":1,"text":""}');
  expect([method, figure]).toEqual([{ metric: 'euclidean' }, { page: {} }]);
});

test('a heatmap of format 1 keeps its colours and the tree of its columns', () => {
  const figure = { view: 'heatmap', shading: 'rows' };
  expect(readAnalysis(JSON.stringify({ farlink: 1, text: '', figure })).figure).toEqual({
    ...figure,
    page: {},
    limits: 'wide',
    colourScale: 'centred',
    columnBasis: 'rows',
  });
});

test('a stored analysis spells its defaults out', () => {
  expect(JSON.parse(writeAnalysis(bare('')))).toMatchObject({
    farlink: 2,
    method: { linkage: 'complete', scale: 'none', algorithm: 'auto' },
    figure: { view: 'tree', leafOrder: 'merge' },
  });
});

test('any text comes back from a link as it was', async () => {
  const roundTrip = fc.asyncProperty(fc.string({ unit: 'binary' }), async (text) => {
    const fragment = await toFragment(bare(text));
    expect(fragment).toMatch(/^#analysis=[\w-]+$/);
    expect(await fromFragment(fragment)).toEqual(bare(text));
  });
  await fc.assert(roundTrip, { seed: 1, numRuns: 50 });
});

test('a long text comes back from a file, wherever its pieces part', () => {
  const text = `<${'🌲'.repeat(600_000)}`;
  const file = Buffer.from(writeAnalysis(bare(text)));
  expect(readAnalysis(file.toString()).text === text).toBe(true);
});

test('a link that is cut short anywhere, or changed, is called damaged', async () => {
  const fragment = await toFragment(VERSION_2);
  for (let length = 10; length < fragment.length; length += 7) {
    await expect(fromFragment(fragment.slice(0, length))).rejects.toThrow('damaged');
  }
  await expect(fromFragment(`${fragment.slice(0, 60)}AAAA${fragment.slice(64)}`)).rejects.toThrow(
    'damaged',
  );
});

test('links past the limit are refused in both directions', async () => {
  const refused = { code: 'too-large' };
  await expect(toFragment(bare(largeTable(5000)))).rejects.toMatchObject(refused);
  await expect(fromFragment(`#analysis=${'A'.repeat(LONGEST_FRAGMENT)}`)).rejects.toMatchObject(
    refused,
  );
  const swollen = deflateSync(writeAnalysis(bare('0'.repeat(2e7)))).toString('base64url');
  await expect(fromFragment(`#analysis=${swollen}`)).rejects.toMatchObject(refused);
});

test.each([
  ['{"farlink":3,"text":""}', 'later version'],
  ['{"farlink":1,"text":"a', 'damaged'],
  ['{"farlink":1,"text":3}', 'damaged'],
  ['{"farlink":1,"text":"","method":{"linkage":"best"}}', '“linkage”'],
  ['{"farlink":1,"text":"","figure":{"cut":{"k":0}}}', '“cut”'],
  ['{"farlink":1,"text":"","figure":{"flipped":[-1]}}', '“flipped”'],
])('%s is refused with a reason', (json, reason) => {
  expect(() => readAnalysis(json)).toThrow(reason);
});

test('embed code is plain markup where that can hold the analysis', () => {
  const saved = { ...bare(ANIMALS), method: { scale: 'zscore' }, figure: { cut: { k: 2 } } };
  expect(elementCode(saved, 'farlink.js')).toContain(
    `<farlink-dendrogram scale="zscore" k="2" reading='{}'>\n<script type="text/csv">\n${ANIMALS}\n</script>`,
  );
});

test('neither data nor a title can leave their place in embed code', () => {
  const title = '"><img src=x>';
  const saved = { ...bare('a,1\n</script><img src=x>,2'), figure: { title } };
  expect(elementCode(saved, 'farlink.js')).not.toContain('<img');
  expect(elementCode({ ...saved, text: ANIMALS }, 'farlink.js')).not.toContain('<img');
  expect(iframeCode('index.html', '#analysis=A', title)).not.toContain('<img');
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { ROOT } from '../../web/scripts/shell.mjs';

const built = (name) => readFileSync(join(ROOT, 'dist', name), 'utf8');

test('farlink.js is at most 300 kB gzipped', () => {
  expect(gzipSync(built('farlink.js')).length).toBeLessThanOrEqual(300_000);
});

test('farlink.js is ASCII, so it reads the same in a page of any encoding', () => {
  expect(built('farlink.js').match(/\P{ASCII}/gu)).toBeNull();
});

test('farlink.js holds the glue and the readers once, for the page and its workers', () => {
  const script = built('farlink.js');
  expect(script.split('new WebAssembly.Instance(')).toHaveLength(2);
  expect(script.split('PHYLIP').length).toBe(built('lib/index.js').split('PHYLIP').length);
  expect(script).toContain('PHYLIP');
});

const CORE = [
  'Farlink contributors',
  'Emscripten authors',
  'Rich Felker',
  'Mike Bostock',
  'Cynthia Brewer',
];
const ELEMENT = [...CORE, 'Google LLC'];
const PAGE = [
  ...ELEMENT,
  'Matthew Holt',
  'Jake Archibald',
  'Dmitry Shirokov',
  'Arjun Barrett',
  'Nico Rehwaldt',
  'The Arimo Project Authors',
];

for (const [name, holders] of [
  ['lib/index.js', CORE],
  ['lib/element.js', ELEMENT],
  ['farlink.js', ELEMENT],
  ['farlink.html', PAGE],
  ['site/licences.txt', PAGE],
]) {
  test(`${name} carries the notices of what it bundles`, () => {
    const text = built(name);
    expect(holders.filter((holder) => !text.includes(holder))).toEqual([]);
  });
}

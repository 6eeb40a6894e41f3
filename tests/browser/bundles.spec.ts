import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { ROOT } from '../../web/scripts/shell.mjs';

const built = (name) => readFileSync(join(ROOT, 'dist', name), 'utf8');

test('farlink.js is at most 150 kB gzipped', () => {
  expect(gzipSync(built('farlink.js')).length).toBeLessThanOrEqual(150_000);
});

for (const name of ['farlink.js', 'farlink.html', 'lib/index.js', 'site/licences.txt']) {
  test(`${name} carries the notices of what it bundles`, () => {
    const text = built(name);
    for (const holder of [
      'Farlink contributors',
      'Emscripten authors',
      'Matthew Holt',
      'Mike Bostock',
    ]) {
      expect(text.includes(holder), holder).toBe(true);
    }
  });
}

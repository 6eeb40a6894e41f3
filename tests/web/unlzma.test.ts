import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { compress } from 'lzma1';
import { expect, test } from 'vitest';
import { built } from '../../web/scripts/core-plugin.mjs';
import { unlzma } from '../../web/src/engine/unlzma.ts';

const survives = (bytes) => Buffer.compare(unlzma(compress(bytes, 1)), bytes) === 0;

test('the core comes back byte for byte', () => {
  expect(survives(readFileSync(built('core.wasm')))).toBe(true);
});

test('so do runs and repeats of any length', () => {
  const run = fc.tuple(fc.uint8Array({ minLength: 1 }), fc.integer({ min: 1, max: 60 }));
  const bytes = fc
    .array(run, { minLength: 1 })
    .map((runs) => Buffer.concat(runs.flatMap(([part, times]) => Array(times).fill(part))));
  fc.assert(fc.property(bytes, survives), { seed: 1, numRuns: 50 });
});

import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import corePlugin from '../web/scripts/core-plugin.mjs';
import { ROOT } from '../web/scripts/shell.mjs';
import { separateWorkers } from '../web/scripts/worker-plugin.mjs';

export default defineConfig({
  root: ROOT,
  cacheDir: join(ROOT, 'build/vitest'),
  plugins: [corePlugin(), separateWorkers()],
  test: { include: ['tests/web/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 },
});

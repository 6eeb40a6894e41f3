import { join } from 'node:path';
import { defineConfig } from 'vitest/config';
import { ROOT } from '../web/scripts/shell.mjs';
import webConfig from '../web/vite.config.mjs';

export default defineConfig({
  root: ROOT,
  cacheDir: join(ROOT, 'build/vitest'),
  plugins: [webConfig({ mode: 'library' }).plugins[0]],
  test: { include: ['tests/web/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 },
});

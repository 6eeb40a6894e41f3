import { defineConfig } from '@playwright/test';
import { ROOT } from '../web/scripts/shell.mjs';
import { chromium } from '../web/scripts/tools.mjs';

const port = Number(process.env.PORT ?? 4179);

export default defineConfig({
  projects: [
    { name: 'browser', testDir: 'browser' },
    // These install and build other people's software.
    { name: 'package', testDir: 'package', timeout: 900_000 },
  ],
  outputDir: '../build/test-results',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: `http://localhost:${port}/`,
    serviceWorkers: 'block',
    launchOptions: { executablePath: await chromium(), args: ['--disable-quic'] },
  },
  webServer: {
    command: `node_modules/.bin/vite preview -c web/vite.config.mjs --port ${port} --strictPort`,
    cwd: ROOT,
    port,
    // Killed outright, Vite leaves a lock that can refuse the next run.
    gracefulShutdown: { signal: 'SIGTERM', timeout: 5000 },
  },
});

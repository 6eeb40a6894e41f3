// What every suite shares: the command line, child processes and the browser.

import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ROOT } from '../../web/scripts/shell.mjs';
import { chromium as findChromium } from '../../web/scripts/tools.mjs';

// The browser's requests for this origin are answered from the checkout. No server runs.
const ORIGIN = 'http://localhost';

export const { values: options, positionals: suiteNames } = parseArgs({
  allowPositionals: true,
  options: {
    case: { type: 'string', default: '' },
    seed: { type: 'string', default: '1' },
    'node-only': { type: 'boolean', default: false },
    cpu: { type: 'boolean', default: false },
    reuse: { type: 'boolean', default: false },
    scale: { type: 'string', default: '1' },
    draws: { type: 'string', default: '80' },
  },
});

/** Whether --case lets a case of this name run. */
export const selected = (name) => new RegExp(options.case, 'i').test(name);

/** Runs a script with one JSON argument and returns the JSON that it prints. */
export function runForJson(program, script, argument) {
  // A direct child would inherit this process's peak memory, so a shell stands between.
  const args = ['-c', '"$@"; exit $?', 'sh', program, script, JSON.stringify(argument)];
  // Settings that hold OpenBLAS to an older processor's kernels would slow the peers.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...env } = process.env;
  // Its idle threads spin, which would count as CPU time.
  if (options.cpu) env.OPENBLAS_NUM_THREADS = '1';
  return JSON.parse(execFileSync('sh', args, { env, stdio: ['ignore', 'pipe', 'inherit'] }));
}

/** The peak memory in bytes of the browser's largest renderer, on Linux only. */
async function rendererPeak(browser) {
  if (process.platform !== 'linux') return undefined;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const peaks = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))[1]);
  return Math.max(...peaks) * 1024;
}

function answer(route) {
  const { pathname } = new URL(route.request().url());
  if (pathname === '/') {
    const farlink = `/${relative(ROOT, fileURLToPath(import.meta.resolve('farlink')))}`;
    const imports = JSON.stringify({ imports: { farlink } });
    const body = `<!doctype html><script type="importmap">${imports}</script>`;
    return route.fulfill({ contentType: 'text/html', body });
  }
  const path = join(ROOT, pathname);
  return route.fulfill(existsSync(path) ? { path } : { status: 404 });
}

/**
 * Calls `use(page, peakMemory)` on a blank page of a fresh Chromium. The page can import
 * 'farlink', and load any file of the checkout by its path, such as /dist/farlink.js.
 */
export async function withPage(use) {
  const { chromium } = await import('@playwright/test');
  const browser = await chromium.launch({ executablePath: await findChromium() });
  try {
    const context = await browser.newContext({ baseURL: ORIGIN, serviceWorkers: 'block' });
    await context.route(`${ORIGIN}/**`, answer);
    const page = await context.newPage();
    await page.goto('/');
    return await use(page, () => rendererPeak(browser));
  } finally {
    await browser.close();
  }
}

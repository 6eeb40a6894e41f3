// Each function gives a tool that the build or the tests need: the machine's own if it is
// suitable, and otherwise a pinned one.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { environment } from './conda.mjs';
import { findProgram, ROOT, run, runTool, withPath } from './shell.mjs';

function isAtLeast(program, version) {
  const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
  const found = stdout?.match(/\d+\.\d+\.\d+/)?.[0];
  return found !== undefined && found.localeCompare(version, 'en', { numeric: true }) >= 0;
}

export function installPackages() {
  if (existsSync(join(ROOT, 'node_modules/vite'))) return;
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}

/** The folders to put on PATH for CMake and Ninja. */
export function cmakeFolders() {
  const suitable = isAtLeast('cmake', '3.25.0') && findProgram('ninja');
  return suitable ? [] : [join(environment('cmake'), 'bin')];
}

/** The variables under which `emcmake cmake` runs. */
export function emscriptenVariables() {
  if (isAtLeast('emcc', '4.0.9')) return withPath(...cmakeFolders());
  return {
    ...withPath(join(environment('emscripten-4.0.9'), 'bin'), ...cmakeFolders()),
    EM_BINARYEN_ROOT: environment('binaryen-121'),
  };
}

/** Python with SciPy and fastcluster. */
export function python() {
  return join(environment('peers'), 'bin/python');
}

/** Rscript with ape, cluster and vegan. */
export function rscript() {
  const own = findProgram('Rscript');
  const check = 'stopifnot(all(c("ape", "cluster", "vegan") %in% .packages(TRUE)))';
  if (own && spawnSync(own, ['-e', check]).status === 0) return own;
  return join(environment('r'), 'bin/Rscript');
}

/** `rsvg-convert`, or one of Poppler's programs, such as `pdftotext`. */
export function renderer(name) {
  return findProgram(name) ?? join(environment('renderers'), 'bin', name);
}

/** The path of Chromium or Chrome. The variable CHROMIUM names one that is not on PATH. */
export async function chromium() {
  const own = process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
  if (own) return own;
  const playwrights = (await import('@playwright/test')).chromium.executablePath();
  if (!existsSync(playwrights)) runTool('playwright', ['install', '--no-shell', 'chromium']);
  return playwrights;
}

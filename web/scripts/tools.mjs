// Each function gives a tool that the build or the tests need: the machine's own if it is
// suitable, and otherwise a pinned one.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { environment } from './conda.mjs';
import { findProgram, ROOT, run, runTool, withPath } from './shell.mjs';

function output(program, ...args) {
  return spawnSync(program, args, { encoding: 'utf8' }).stdout?.trim() ?? '';
}

function isAtLeast(program, version) {
  const found = output(program, '--version').match(/\d+(\.\d+)*/)?.[0];
  return found !== undefined && found.localeCompare(version, 'en', { numeric: true }) >= 0;
}

export function installPackages() {
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const isInstalled = (name) => existsSync(join(ROOT, 'node_modules', name));
  if (Object.keys(devDependencies).every(isInstalled)) return;
  // The command that started the build hands its own flags down, so these are spelled out.
  const flags = ['--include=dev', '--ignore-scripts', '--no-dry-run', '--loglevel=error'];
  run('npm', ['install', '--no-save', '--no-audit', '--no-fund', ...flags]);
}

/** The folders to put on PATH for CMake and Ninja. */
export function cmakeFolders() {
  const suitable = isAtLeast('cmake', '3.25.0') && findProgram('ninja');
  return suitable ? [] : [join(environment('cmake'), 'bin')];
}

/** The variables under which `emcmake cmake` runs. */
export function emscriptenVariables() {
  const own = isAtLeast('emcc', '4.0.9');
  const folders = own ? [] : [join(environment('emscripten-4.0.9'), 'bin')];
  const variables = withPath(...folders, ...cmakeFolders());
  const optimiser = own && join(output('em-config', 'BINARYEN_ROOT'), 'bin/wasm-opt');
  if (optimiser && isAtLeast(optimiser, '121')) return variables;
  return { ...variables, EM_BINARYEN_ROOT: environment('binaryen-121') };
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

/** As in a container, where Playwright's own build would lack its system libraries. */
function isRootOnDebian() {
  const release = existsSync('/etc/os-release') ? readFileSync('/etc/os-release', 'utf8') : '';
  return process.getuid?.() === 0 && /^ID=debian$/m.test(release);
}

/** The path of Chromium or Chrome. The variable CHROMIUM names one that is not on PATH. */
export async function chromium() {
  const own = process.env.CHROMIUM ?? findProgram('chromium', 'chromium-browser', 'google-chrome');
  if (own) return own;
  const playwrights = (await import('@playwright/test')).chromium.executablePath();
  if (existsSync(playwrights)) return playwrights;
  if (!isRootOnDebian()) {
    runTool('playwright', ['install', '--no-shell', 'chromium']);
    return playwrights;
  }
  console.error('Installing Debian’s Chromium for the browser tests. This happens once.');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  const packages = ['chromium', 'fonts-dejavu-core', 'fonts-noto-cjk'];
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { env });
  return findProgram('chromium');
}

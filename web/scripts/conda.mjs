import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findProgram, run } from './shell.mjs';

/** Outside the checkout, so that every clone and every install from a git URL shares it. */
export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'farlink');

/** The conda-forge packages of each environment. */
const ENVIRONMENTS = {
  'emscripten-4.0.9': ['emscripten=4.0.9'],
  // That Emscripten package brings Binaryen 117, with which it cannot link an optimised build.
  'binaryen-121': ['binaryen=121'],
  cmake: ['cmake=3.31', 'ninja=1'],
  compiler: ['cxx-compiler=1'],
  googletest: ['gtest=1.17', 'gmock=1.17'],
  peers: ['fastcluster=1.3', 'scipy=1.17'],
  'scikit-learn': ['scikit-learn=1', 'fastcluster=1.3', 'scipy=1.17'],
  r: ['r-base=4.4', 'r-ape=5', 'r-cluster=2', 'r-vegan=2'],
  renderers: ['librsvg=2', 'poppler=25'],
  docs: ['python=3.12', 'mkdocs=1.6', 'mkdocs-material=9', 'sphinx=8'],
};

const GET_MICROMAMBA =
  process.platform === 'darwin'
    ? 'brew install micromamba'
    : 'bash <(curl -L https://micro.mamba.pm)';

/** Conda keeps a record named `package-version-build.json` for each package that it has linked. */
function holds(prefix, packages) {
  const folder = join(prefix, 'conda-meta');
  const records = existsSync(folder) ? readdirSync(folder) : [];
  return packages.every((spec) => records.some((name) => name.startsWith(spec.replace('=', '-'))));
}

/** The prefix of a named environment, which is installed on first use. */
export function environment(name) {
  const packages = ENVIRONMENTS[name];
  const prefix = join(CACHE, name);
  if (holds(prefix, packages)) return prefix;

  const conda = process.env.MAMBA_EXE ?? findProgram('micromamba', 'mamba', 'conda');
  if (!conda) {
    throw new Error(
      `Farlink needs ${packages.join(', ')}, and installs it with micromamba, mamba or conda.\n` +
        `None of them is on PATH. Run this, then try again in a new terminal:\n\n  ${GET_MICROMAMBA}\n`,
    );
  }
  console.error(`Installing ${packages.join(', ')} into ${prefix}. This happens once.`);
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  run(conda, ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages]);
  return prefix;
}

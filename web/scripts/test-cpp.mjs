// Builds the C++ tests natively, under the sanitizers, and runs them.
import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { environment } from './conda.mjs';
import { findProgram, main, run, withPath } from './shell.mjs';
import { cmakeFolders } from './tools.mjs';

function hasGoogleTest(compiler) {
  const input = '#include <gtest/gtest.h>';
  return (
    spawnSync(compiler, ['-std=c++20', '-E', '-xc++', '-'], {
      input,
      stdio: ['pipe', 'ignore', 'ignore'],
    }).status === 0
  );
}

await main(() => {
  const env = withPath(...cmakeFolders());
  const compiler =
    process.env.CXX ?? findProgram('c++') ?? join(environment('compiler'), 'bin/c++');
  const options = ['-G', 'Ninja', `-DCMAKE_CXX_COMPILER=${compiler}`];
  if (!hasGoogleTest(compiler)) options.push(`-DCMAKE_PREFIX_PATH=${environment('googletest')}`);

  run('cmake', ['-S', '.', '-B', 'build/native', ...options], { env });
  run('cmake', ['--build', 'build/native'], { env });
  const ctest = ['--output-on-failure', '--no-tests=error', `-j${availableParallelism()}`];
  run('ctest', ['--test-dir', 'build/native', ...ctest], { env, stdio: 'inherit' });
});

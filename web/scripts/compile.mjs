import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './shell.mjs';
import { emscriptenVariables } from './tools.mjs';

/** Compiles the C++ core into build/wasm. */
export function compileWasm() {
  const env = emscriptenVariables();
  if (!existsSync(join(ROOT, 'build/wasm/build.ninja'))) {
    const options = ['-G', 'Ninja', '-DCMAKE_BUILD_TYPE=Release'];
    run('emcmake', ['cmake', '-S', '.', '-B', 'build/wasm', ...options], { env });
  }
  run('cmake', ['--build', 'build/wasm'], { env });
}

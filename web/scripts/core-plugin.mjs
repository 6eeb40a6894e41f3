import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const modules = {
  // The engine supplies the wasm itself, so the glue must not point bundlers at a file.
  'virtual:core-glue': async () =>
    (await readFile(path('../../build/wasm/core.js'), 'utf8'))
      .replace(/new URL\("core\.wasm",\s*import\.meta\.url\)\.href/, '""')
      .replaceAll('import.meta.url', '""'),

  // Base64 of gzip stays small when a server compresses it again. Base64 of wasm does not.
  'virtual:core-wasm': async () => {
    const wasm = await readFile(path('../../build/wasm/core.wasm'));
    return `export default "${gzipSync(wasm, { level: 9 }).toString('base64')}";`;
  },

  // A classic script in a string is the only worker that starts from file:// and other origins.
  'virtual:core-worker': async () => {
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      plugins: [corePlugin()],
      build: {
        write: false,
        lib: { entry: path('../src/engine/worker.ts'), formats: ['iife'], name: 'worker' },
      },
    });
    return `export default ${JSON.stringify(output[0].code)};`;
  },
};

/** Gives the engine the compiled core, in forms that need no file or request of their own. */
export default function corePlugin() {
  return {
    name: 'farlink-core',
    resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : undefined),
    load: (id) => (id.startsWith('\0virtual:core-') ? modules[id.slice(1)]() : undefined),
  };
}

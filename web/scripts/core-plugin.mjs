import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const readWasm = () => readFile(path('../../build/wasm/core.wasm'));

/** The engine supplies the wasm itself, so the glue must not point bundlers at a file. */
export async function readGlue() {
  return (await readFile(path('../../build/wasm/core.js'), 'utf8'))
    .replace(/new URL\("core\.wasm",\s*import\.meta\.url\)\.href/, '""')
    .replaceAll('import.meta.url', '""');
}

/** A classic script in a string is the only worker that starts from file:// and other origins. */
export async function workerSource(overrides) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [corePlugin(overrides)],
    build: {
      write: false,
      lib: { entry: path('../src/engine/worker.ts'), formats: ['iife'], name: 'worker' },
    },
  });
  return output[0].code;
}

export const exporting = (text) => `export default ${JSON.stringify(text)};`;

const MODULES = {
  'virtual:core-glue': readGlue,
  // Base64 of gzip stays small when a server compresses it again. Base64 of wasm does not.
  'virtual:core-wasm': async () =>
    exporting(gzipSync(await readWasm(), { level: 9 }).toString('base64')),
  'virtual:core-worker': async () => exporting(await workerSource()),
};

/** Gives the engine the compiled core, in forms that need no file or request of their own. */
export default function corePlugin(overrides = {}) {
  const modules = { ...MODULES, ...overrides };
  return {
    name: 'farlink-core',
    resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : undefined),
    load: (id) => (id.startsWith('\0virtual:core-') ? modules[id.slice(1)]() : undefined),
  };
}

import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const built = (file) => path(`../../build/wasm/${file}`);

/** The engine gives the glue a compiled module as `wasmBinary`, so it must name no file. */
async function readGlue() {
  return (await readFile(built('core.js'), 'utf8'))
    .replace(/new URL\("\w+\.wasm",\s*import\.meta\.url\)\.href/, '""')
    .replaceAll('import.meta.url', '""')
    .replace(/new WebAssembly\.Module\(\w+\)/, 'wasmBinary');
}

/** A classic script in a string is the only worker that starts from file:// and other origins. */
async function workerSource() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [corePlugin()],
    build: {
      write: false,
      lib: { entry: path('../src/engine/worker.ts'), formats: ['iife'], name: 'worker' },
    },
  });
  return output[0].code;
}

/** Base64 of gzip stays small when a server compresses it again. Base64 of wasm does not. */
async function packedWasm() {
  return gzipSync(await readFile(built('core.wasm')), { level: 9 }).toString('base64');
}

const asText = (read) => async () => `export default ${JSON.stringify(await read())};`;

const MODULES = {
  'virtual:core-glue': readGlue,
  'virtual:core-wasm': asText(packedWasm),
  'virtual:core-worker': asText(workerSource),
};

/** Gives the engine the compiled core, in forms that need no file or request of their own. */
export default function corePlugin() {
  return {
    name: 'farlink-core',
    resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : undefined),
    load: (id) => (id.startsWith('\0virtual:core-') ? MODULES[id.slice(1)]() : undefined),
  };
}

import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

export const built = (file) => path(`../../build/wasm/${file}`);

/** The engine supplies the wasm itself, so the glue needs no loader and must name no file. */
export async function readGlue(core = 'core') {
  return (await readFile(built(`${core}.js`), 'utf8'))
    .replace(/new URL\("\w+\.wasm",\s*import\.meta\.url\)\.href/, '""')
    .replaceAll('import.meta.url', '""')
    .replace('if(Module["instantiateWasm"])', 'if(true)');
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

export const base64Literal = (bytes) => `"${Buffer.from(bytes).toString('base64')}"`;

/** A module of the packed wasm, and of the function in web/src/engine that unpacks it. */
export function wasmModule(expression, unpacker) {
  const file = JSON.stringify(path(`../src/engine/${unpacker}.ts`));
  return `export { ${unpacker} as unpack } from ${file}; export default ${expression};`;
}

const MODULES = {
  'virtual:core-glue': readGlue,
  // Base64 of gzip stays small when a server compresses it again. Base64 of wasm does not.
  'virtual:core-wasm': async () =>
    wasmModule(base64Literal(gzipSync(await readFile(built('core.wasm')), { level: 9 })), 'gunzip'),
  'virtual:core-worker': async () => `export default ${JSON.stringify(await workerSource())};`,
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

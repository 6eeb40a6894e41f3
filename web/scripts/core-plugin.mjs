import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';

const built = (file) => new URL(`../../build/wasm/${file}`, import.meta.url);

/** The engine gives the glue a compiled module as `wasmBinary`, so it must name no file. */
async function readGlue() {
  return (await readFile(built('core.js'), 'utf8'))
    .replace(/new URL\("\w+\.wasm",\s*import\.meta\.url\)\.href/, '""')
    .replaceAll('import.meta.url', '""')
    .replace(/new WebAssembly\.Module\(\w+\)/, 'wasmBinary');
}

/** Base64 of gzip stays small when a server compresses it again. Base64 of wasm does not. */
async function packedWasm() {
  return gzipSync(await readFile(built('core.wasm')), { level: 9 }).toString('base64');
}

const MODULES = {
  'virtual:core-glue': readGlue,
  'virtual:core-wasm': async () => `export default '${await packedWasm()}';`,
};

/** Gives the engine the compiled core, in forms that need no file or request of their own. */
export default function corePlugin() {
  return {
    name: 'farlink-core',
    resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : undefined),
    load: (id) => (id.startsWith('\0virtual:core-') ? MODULES[id.slice(1)]() : undefined),
  };
}

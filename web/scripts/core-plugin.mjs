import { readFile, writeFile } from 'node:fs/promises';
import { gunzipSync, gzipSync } from 'node:zlib';

const built = (file) => new URL(`../../build/wasm/${file}`, import.meta.url);

/** The engine gives the glue a compiled module as `wasmBinary`, so it must name no file. */
async function readGlue() {
  return (await readFile(built('core.js'), 'utf8'))
    .replace(/new URL\("\w+\.wasm",\s*import\.meta\.url\)\.href/, '""')
    .replaceAll('import.meta.url', '""')
    .replace(/new WebAssembly\.Module\(\w+\)/, 'wasmBinary');
}

/** Zopfli writes gzip that is 5% smaller, but takes seconds, so its result is kept. */
async function tightly(wasm) {
  const kept = await readFile(built('core.wasm.gz')).catch(() => undefined);
  if (kept && gunzipSync(kept).equals(wasm)) return kept;
  const { gzipAsync } = await import('@gfx/zopfli');
  const packed = Buffer.from(await gzipAsync(wasm, { numiterations: 1 }));
  await writeFile(built('core.wasm.gz'), packed);
  return packed;
}

/** Base64 of gzip stays small when a server compresses it again. Base64 of wasm does not. */
async function packedWasm(tight) {
  const wasm = await readFile(built('core.wasm'));
  const packed = tight ? await tightly(wasm) : gzipSync(wasm, { level: 9 });
  return `export default '${packed.toString('base64')}';`;
}

/** Gives the engine the compiled core, in forms that need no file or request of their own. */
export default function corePlugin({ tight = false } = {}) {
  const modules = { 'virtual:core-glue': readGlue, 'virtual:core-wasm': () => packedWasm(tight) };
  return {
    name: 'farlink-core',
    resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : undefined),
    load: (id) => (id.startsWith('\0virtual:core-') ? modules[id.slice(1)]() : undefined),
  };
}

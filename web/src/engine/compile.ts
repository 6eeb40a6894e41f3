import packedBase64 from 'virtual:core-wasm';

const node = globalThis.process?.getBuiltinModule;

let compiled: WebAssembly.Module | Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const binary = atob(packedBase64);
  const packed = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) packed[i] = binary.charCodeAt(i);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  const bytes = await new Response(stream).arrayBuffer();
  try {
    compiled = await WebAssembly.compile(bytes);
    return compiled;
  } catch (cause) {
    throw new Error(
      WebAssembly.validate(bytes)
        ? "This page's Content-Security-Policy refuses WebAssembly. Add 'wasm-unsafe-eval' to its script-src directive."
        : 'This browser lacks WebAssembly SIMD. Use a version from 2023 or later.',
      { cause },
    );
  }
}

function compileInNode(): WebAssembly.Module {
  const packed = node('node:buffer').Buffer.from(packedBase64, 'base64');
  return new WebAssembly.Module(node('node:zlib').gunzipSync(packed));
}

/** The core, compiled once for this thread and its workers. Only a browser's first call waits. */
export function compiledCore(): WebAssembly.Module | Promise<WebAssembly.Module> {
  compiled ??= typeof node === 'function' ? compileInNode() : compile();
  return compiled;
}

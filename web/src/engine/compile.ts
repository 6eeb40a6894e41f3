import packedBase64 from 'virtual:core-wasm';

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const binary = atob(packedBase64);
  const packed = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) packed[i] = binary.charCodeAt(i);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
  const bytes = await new Response(stream).arrayBuffer();
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new Error(
      WebAssembly.validate(bytes)
        ? "This page's Content-Security-Policy refuses WebAssembly. Add 'wasm-unsafe-eval' to its script-src directive."
        : 'This browser lacks WebAssembly SIMD. Use a version from 2023 or later.',
      { cause },
    );
  }
}

/** The core, compiled once for the page and its worker. */
export function compiledCore(): Promise<WebAssembly.Module> {
  compiled ??= compile();
  return compiled;
}

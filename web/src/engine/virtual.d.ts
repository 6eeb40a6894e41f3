// These modules come from web/scripts/core-plugin.mjs.

declare module 'virtual:core-glue' {
  export default function createCore(options: {
    wasmBinary: WebAssembly.Module;
  }): import('./protocol.ts').Core;
}

declare module 'virtual:core-wasm' {
  const packedBase64: string;
  export default packedBase64;
}

declare module 'virtual:core-worker' {
  const source: string;
  export default source;
}

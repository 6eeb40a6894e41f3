// These modules come from core-plugin.mjs and worker-plugin.mjs in web/scripts.

declare module 'virtual:core-glue' {
  export default function createCore(options: {
    wasmBinary: WebAssembly.Module;
  }): import('./protocol.ts').Core;
}

declare module 'virtual:core-wasm' {
  const packedBase64: string;
  export default packedBase64;
}

declare module '*?source' {
  const source: string;
  export default source;
}

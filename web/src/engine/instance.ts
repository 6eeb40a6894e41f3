import createCore from 'virtual:core-glue';
import type { Call, Core, Listener, Reply } from './protocol.ts';

/** An instance of the core on this thread. It is made at the first call. */
export class Instance {
  #module: WebAssembly.Module;
  #core?: Core;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
  }

  run({ name, request }: Call, listener?: Listener): Reply {
    try {
      this.#core ??= createCore({ wasmBinary: this.#module });
      return this.#core[name](request, listener);
    } catch (error) {
      // After a trap, the instance's stack cannot be trusted.
      this.#core = undefined;
      // This is how an engine says that it has no room for the heap, or for a result.
      if (error instanceof RangeError) return { exhausted: true };
      throw error;
    }
  }
}

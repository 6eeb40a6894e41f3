import createCore from 'virtual:core-glue';
import type { Core, Job, Listener, Reply } from './protocol.ts';

const SMALL_HEAP_BYTES = 64e6;
const IDLE_MILLISECONDS = 3000;

/** Arranges to release a heap that has grown, unless the timer is cleared first. */
export function releaseWhenIdle(
  { heapBytes }: Reply,
  release: () => void,
): ReturnType<typeof setTimeout> | undefined {
  // A heap never shrinks, but it is kept for a moment: fresh memory would slow the next job.
  if (heapBytes <= SMALL_HEAP_BYTES) return undefined;
  const timer = setTimeout(release, IDLE_MILLISECONDS);
  timer.unref?.();
  return timer;
}

function instantiate(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    createCore({
      instantiateWasm: (imports, done) =>
        void WebAssembly.instantiate(module, imports).then(done, reject),
    }).then(resolve, reject);
  });
}

let core: Promise<Core> | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

function release(): void {
  core = undefined;
}

/** Runs a job on this thread. */
export async function runHere(
  module: WebAssembly.Module,
  { name, request }: Job,
  listener?: Listener,
): Promise<Reply> {
  try {
    core ??= instantiate(module);
    const reply = (await core)[name](request, listener);
    clearTimeout(idle);
    idle = releaseWhenIdle(reply, release);
    return reply;
  } catch (error) {
    // After a trap, the instance's stack cannot be trusted.
    release();
    // This is how an engine says that it has no room for the heap, or for a result.
    if (error instanceof RangeError) return { exhausted: true, heapBytes: 0 };
    throw error;
  }
}

import source from 'virtual:core-worker';
import type { FromWorker, ToWorker } from './protocol.ts';

/** A browser's worker or Node's, behind one face. */
export interface Thread {
  post(message: ToWorker, moved: ArrayBuffer[]): void;
  /** Whether the thread keeps a Node program running. */
  hold(held: boolean): void;
  terminate(): void;
}

export const nodeThreads = globalThis.process?.getBuiltinModule?.('node:worker_threads');

/** Starts the worker. Its death, or a page's refusal to start it, arrives as a crash or a throw. */
export function startThread(receive: (message: FromWorker) => void): Thread {
  const crash = ({ message }: { message?: string }): void =>
    receive({ type: 'crash', message: message ?? 'no reason given' });

  if (nodeThreads) {
    const worker = new nodeThreads.Worker(source, { eval: true, execArgv: [] });
    worker.on('message', receive).on('error', crash);
    worker.on('exit', () => crash({}));
    return {
      post: (message, moved) => worker.postMessage(message, moved),
      hold: (held) => (held ? worker.ref() : worker.unref()),
      terminate: () => void worker.terminate(),
    };
  }

  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(url);
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => receive(data);
  worker.onerror = worker.onmessageerror = (event: Event) => {
    // The job reports it, so the page need not.
    event.preventDefault();
    crash(event as ErrorEvent);
  };
  return {
    post: (message, moved) => worker.postMessage(message, moved),
    hold: () => {},
    terminate: () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

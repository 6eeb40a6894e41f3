/** A browser's worker or Node's, behind one face. */
export interface Thread {
  post(message: object, moved: ArrayBuffer[]): void;
  /** Whether the thread keeps a Node program running. */
  hold(held: boolean): void;
  terminate(): void;
}

export const nodeThreads = globalThis.process?.getBuiltinModule?.('node:worker_threads');

function spawn<Message>(
  source: string,
  receive: (message: Message) => void,
  onDeath: (reason: string) => void,
): Thread {
  const crash = ({ message }: { message?: string }): void => onDeath(message ?? 'no reason given');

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
  worker.onmessage = ({ data }: MessageEvent<Message>) => receive(data);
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

/** Starts a worker from its script. A page's refusal to start it arrives as its death. */
export function startThread<Message>(
  source: string,
  receive: (message: Message) => void,
  onDeath: (reason: string) => void,
): Thread {
  try {
    return spawn(source, receive, onDeath);
  } catch (error) {
    queueMicrotask(() => onDeath(String(error)));
    return { post() {}, hold() {}, terminate() {} };
  }
}

import type { Call, FromWorker, Listener, Reply, ToWorker } from './protocol.ts';
import { startThread, type Thread } from './thread.ts';
import source from './worker.ts?source';

interface Pending {
  listener?: Listener;
  resolve(reply: Reply): void;
}

/** An instance of the core in a worker. Once the worker has ended, every call fails. */
export class Remote {
  /** Whether the worker came up. A page may forbid it. */
  readonly started: Promise<boolean>;
  heapBytes = 0;
  /** The reply that its end gave. */
  end?: Reply;
  #module?: WebAssembly.Module;
  #thread?: Thread;
  #pending: Pending[] = [];
  #settle!: (started: boolean) => void;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
    this.started = new Promise((resolve) => {
      this.#settle = resolve;
    });
    this.#thread = startThread<FromWorker>(
      source,
      (message) => this.#receive(message),
      (crash) => this.stop({ crash }),
    );
  }

  get isBusy(): boolean {
    return this.#pending.length > 0;
  }

  /** The worker has its copy of the request when this returns. */
  run({ moved = [], ...call }: Call, listener?: Listener): Promise<Reply> {
    return new Promise((resolve) => {
      if (this.end) return resolve(this.end);
      try {
        const message: ToWorker = { ...call, module: this.#module, reports: Boolean(listener) };
        this.#thread?.post(message, moved);
      } catch {
        // A request is plain data, so only the room for its copy can be lacking.
        return resolve({ exhausted: true });
      }
      this.#module = undefined;
      this.#pending.push({ listener, resolve });
    });
  }

  /** Whether the worker keeps a Node program running. */
  hold(held: boolean): void {
    this.#thread?.hold(held);
  }

  stop(end: Reply = { stopped: true }): void {
    this.end ??= end;
    this.#thread?.terminate();
    this.#thread = undefined;
    this.#settle(false);
    for (const { resolve } of this.#pending.splice(0)) resolve(end);
  }

  #receive(message: FromWorker): void {
    if (message.type === 'ready') {
      this.#settle(true);
    } else if (message.type === 'reply') {
      this.heapBytes = message.reply.heapBytes ?? 0;
      this.#pending.shift()?.resolve(message.reply);
    } else if (this.#pending[0]?.listener?.(message.fraction)) {
      this.stop();
    }
  }
}

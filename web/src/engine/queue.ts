import type { JobControl } from '../model/method.ts';
import { outOfMemory } from './fault.ts';
import { releaseWhenIdle } from './instance.ts';
import type { FromWorker, Reply, ToWorker } from './protocol.ts';
import { startThread, type Thread } from './thread.ts';

interface Ticket {
  job: ToWorker;
  background?: boolean;
  onProgress?: (fraction: number) => void;
  resolve(reply: Reply | undefined): void;
  reject(reason: unknown): void;
}

/** Runs jobs one after another on a single worker, which is replaced when a job is cancelled. */
class JobQueue {
  private waiting: Ticket[] = [];
  private running?: Ticket;
  private thread?: Thread;
  private ready = false;
  /** Whether the page allows workers. The first one settles it. */
  private allowed?: boolean;
  private idle?: ReturnType<typeof setTimeout>;

  /** Resolves to undefined where the page does not allow workers. */
  run(job: ToWorker, { signal, onProgress, background }: JobControl): Promise<Reply | undefined> {
    let abort: () => void;
    return new Promise<Reply | undefined>((resolve, reject) => {
      const ticket = { job, background, onProgress, resolve, reject };
      abort = () => this.fail(ticket, signal?.reason);
      signal?.addEventListener('abort', abort);
      this.enqueue(ticket);
      this.advance();
    }).finally(() => signal?.removeEventListener('abort', abort));
  }

  private enqueue(ticket: Ticket): void {
    if (!ticket.background && this.running?.background) {
      this.waiting.unshift(this.running);
      this.stop();
    }
    this.waiting.push(ticket);
    this.waiting.sort((a, b) => Number(a.background ?? false) - Number(b.background ?? false));
  }

  private advance(): void {
    if (this.running) return;
    if (this.allowed === false) this.decline();
    if (this.waiting.length > 0 && !this.thread) this.start();
    this.thread?.hold(this.waiting.length > 0);
    const ticket = this.ready ? this.waiting.shift() : undefined;
    if (!ticket) return;
    clearTimeout(this.idle);
    this.running = ticket;
    try {
      this.thread?.post(ticket.job);
    } catch {
      // A job is plain data, so only the room for its copy can be lacking.
      this.fail(ticket, outOfMemory());
    }
  }

  private start(): void {
    try {
      const thread = startThread((message) => {
        if (thread === this.thread) this.receive(message);
      });
      this.thread = thread;
    } catch {
      this.decline();
    }
  }

  /** No worker would start, so the waiting jobs go back to their callers. */
  private decline(): void {
    this.allowed ??= false;
    for (const ticket of this.waiting.splice(0)) ticket.resolve(undefined);
  }

  private receive(message: FromWorker): void {
    const ticket = this.running;
    if (message.type === 'ready') {
      this.ready = this.allowed = true;
    } else if (message.type === 'crash') {
      if (!this.ready) this.decline();
      this.stop();
      ticket?.reject(new Error(`The clustering worker stopped (${message.message}). Try again.`));
    } else if (message.type === 'reply') {
      this.running = undefined;
      this.idle = releaseWhenIdle(message.reply, () => this.stop());
      ticket?.resolve(message.reply);
    } else if (ticket) {
      try {
        ticket.onProgress?.(message.fraction);
      } catch (error) {
        this.fail(ticket, error);
      }
    }
    this.advance();
  }

  private fail(ticket: Ticket, reason: unknown): void {
    if (ticket === this.running) this.stop();
    this.waiting = this.waiting.filter((other) => other !== ticket);
    ticket.reject(reason);
    this.advance();
  }

  private stop(): void {
    clearTimeout(this.idle);
    this.thread?.terminate();
    this.thread = undefined;
    this.running = undefined;
    this.ready = false;
  }
}

export const queue = new JobQueue();

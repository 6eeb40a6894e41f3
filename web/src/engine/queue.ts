import { whenAborted } from '../model/abort.ts';
import type { JobControl } from '../model/method.ts';
import { Crew } from './pool.ts';
import type { Reply } from './protocol.ts';

type Task = (crew: Crew) => Promise<Reply>;

interface Ticket {
  task: Task;
  background: boolean;
  resolve(reply: Reply): void;
  reject(error: unknown): void;
}

/** Gives the workers to one job after another. */
class JobQueue {
  #waiting: Ticket[] = [];
  #running?: { ticket: Ticket; crew: Crew };

  get isIdle(): boolean {
    return !this.#running;
  }

  /** In an idle queue, the task starts before this returns. */
  run(task: Task, { signal, background = false }: JobControl): Promise<Reply> {
    let unwatch: () => void;
    return new Promise<Reply>((resolve, reject) => {
      const ticket = { task, background, resolve, reject };
      unwatch = whenAborted(signal, () => this.#cancel(ticket));
      if (!background && this.#running?.ticket.background) {
        this.#waiting.unshift(this.#running.ticket);
        this.#interrupt();
      }
      this.#waiting.push(ticket);
      this.#waiting.sort((a, b) => Number(a.background) - Number(b.background));
      this.#advance();
    }).finally(() => unwatch());
  }

  #advance(): void {
    const ticket = this.#running ? undefined : this.#waiting.shift();
    if (!ticket) return;
    const crew = new Crew();
    this.#running = { ticket, crew };
    const end = (settle: () => void): void => {
      if (crew.isStopped) return;
      crew.dismiss();
      this.#running = undefined;
      settle();
      this.#advance();
    };
    ticket.task(crew).then(
      (reply) => end(() => ticket.resolve(reply)),
      (error: unknown) => end(() => ticket.reject(error)),
    );
  }

  #interrupt(): void {
    this.#running?.crew.stop();
    this.#running = undefined;
  }

  #cancel(ticket: Ticket): void {
    if (ticket === this.#running?.ticket) this.#interrupt();
    this.#waiting = this.#waiting.filter((other) => other !== ticket);
    ticket.resolve({ stopped: true });
    // Not at once: the next job may be on the same signal.
    queueMicrotask(() => this.#advance());
  }
}

export const queue = new JobQueue();

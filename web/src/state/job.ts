import type { JobControl } from '../model/method.ts';

/** Long enough for the figure to be painted first, and for a drag not to start a job each frame. */
const SETTLE_MILLISECONDS = 40;

type Work<Result> = (control: JobControl) => Result | Promise<Result>;

/** Cancellable work that follows its inputs. Its outcome is always that of the latest inputs. */
export class Job<Result> {
  /** What a reader is waiting for. A job with no name runs unseen, and gives way to those with one. */
  readonly name?: string;
  status: 'idle' | 'pending' | 'done' | 'failed' | 'cancelled' = 'idle';
  result?: Result;
  /** While the job runs again with the same first input, the result that it will replace. */
  earlier?: Result;
  error?: Error;
  progress = 0;
  readonly #changed: () => void;
  #inputs?: unknown[];
  #running?: AbortController;

  /** `changed` hears of all that happens outside a call of `follow` or `reset`. */
  constructor(changed: () => void, name?: string) {
    this.#changed = changed;
    this.name = name;
  }

  get pending(): boolean {
    return this.status === 'pending';
  }

  /** Gives the result, if there is one yet. The work starts anew unless each input is identical. */
  follow(inputs: unknown[], work: Work<Result>): Result | undefined {
    if (this.#inputs?.every((input, i) => input === inputs[i])) return this.result;
    const earlier = inputs[0] === this.#inputs?.[0] ? (this.result ?? this.earlier) : undefined;
    this.reset();
    this.#running = new AbortController();
    [this.#inputs, this.earlier, this.status] = [inputs, earlier, 'pending'];
    this.#start(work, this.#running.signal);
    return this.result;
  }

  /** Stops the job, and forgets its inputs and its outcome. */
  reset(): void {
    this.#running?.abort();
    this.#running = this.#inputs = this.result = this.earlier = this.error = undefined;
    [this.status, this.progress] = ['idle', 0];
  }

  /** Stops the job, but keeps a result that may be wanted again. */
  abandon(): void {
    if (this.status !== 'done') this.reset();
  }

  /** Stops the job until its inputs change or it is restarted. */
  cancel(): void {
    if (!this.pending) return;
    this.#running?.abort();
    this.#end('cancelled');
    this.#changed();
  }

  restart(): void {
    this.reset();
    this.#changed();
  }

  #end(status: Job<Result>['status'], result?: Result, error?: unknown): void {
    Object.assign(this, { status, result, error });
    this.#running = this.earlier = undefined;
  }

  #start(work: Work<Result>, signal: AbortSignal): void {
    const report = (update: () => void): void => {
      if (signal.aborted) return;
      update();
      this.#changed();
    };
    // A short job reports while it is being started, and so while its host is still updating.
    let isStarting = true;
    const onProgress = (progress: number): void => {
      if (!isStarting) report(() => Object.assign(this, { progress }));
    };
    const unseen = async (): Promise<Result> => {
      await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
      signal.throwIfAborted();
      return work({ signal, onProgress, background: true });
    };
    try {
      const outcome = this.name ? work({ signal, onProgress }) : unseen();
      if (!(outcome instanceof Promise)) this.#end('done', outcome);
      else {
        outcome.then(
          (result) => report(() => this.#end('done', result)),
          (error) => report(() => this.#end('failed', undefined, error)),
        );
      }
    } catch (error) {
      this.#end('failed', undefined, error);
    }
    isStarting = false;
  }
}

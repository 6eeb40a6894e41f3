import type { JobControl } from '../model/method.ts';

/** Long enough for the figure to be painted first, and for a drag not to start a job each frame. */
const SETTLE_MILLISECONDS = 40;

/** A background job that follows its inputs. `result` is always that of the latest inputs. */
export class Task<Result> {
  result?: Result;
  /** While the job runs again with the same first input, the result that it will replace. */
  earlier?: Result;
  error?: Error;
  progress = 0;
  readonly #changed: () => void;
  #inputs?: unknown[];
  #running?: AbortController;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get pending(): boolean {
    return this.#running !== undefined;
  }

  /** Starts the job anew, unless each input is the same value as last time. */
  follow(inputs: unknown[], job: (control: JobControl) => Promise<Result>): void {
    if (this.#inputs && inputs.every((input, i) => input === this.#inputs?.[i])) return;
    const earlier = inputs[0] === this.#inputs?.[0] ? (this.result ?? this.earlier) : undefined;
    this.reset();
    this.earlier = earlier;
    this.#inputs = inputs;
    this.#running = new AbortController();
    void this.#run(job, this.#running.signal);
  }

  /** Stops the job, and forgets its inputs and its outcome. */
  reset(): void {
    this.cancel();
    this.#inputs = this.result = this.earlier = this.error = undefined;
    this.progress = 0;
  }

  /** Stops the job. It stays stopped until the inputs change. */
  cancel(): void {
    this.#running?.abort();
    this.#running = undefined;
  }

  async #run(job: (control: JobControl) => Promise<Result>, signal: AbortSignal): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
    if (signal.aborted) return;
    const onProgress = (fraction: number): void => {
      if (signal.aborted) return;
      this.progress = fraction;
      this.#changed();
    };
    const [outcome] = await Promise.allSettled([job({ signal, onProgress, background: true })]);
    if (signal.aborted) return;
    this.#running = this.earlier = undefined;
    if (outcome.status === 'fulfilled') this.result = outcome.value;
    else this.error = outcome.reason;
    this.#changed();
  }
}

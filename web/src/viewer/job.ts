import type { JobControl } from '../model/method.ts';

/** A computation that keeps its result, or its failure, for as long as its inputs stay the same. */
export class Job<Result> {
  readonly name: string;
  /** From 0 to 1 while it runs. */
  progress?: number;
  readonly #onProgress: () => void;
  #last?: { inputs: unknown[]; result: Promise<Result>; controller: AbortController };

  constructor(name: string, onProgress: () => void) {
    this.name = name;
    this.#onProgress = onProgress;
  }

  run(inputs: unknown[], start: (control: JobControl) => Promise<Result>): Promise<Result> {
    if (this.#last?.inputs.every((input, i) => input === inputs[i])) return this.#last.result;
    this.forget();
    const controller = new AbortController();
    const report = (progress?: number) => {
      if (controller.signal.aborted) return;
      this.progress = progress;
      this.#onProgress();
    };
    report(0);
    const result = start({ signal: controller.signal, onProgress: report }).finally(report);
    this.#last = { inputs, result, controller };
    return result;
  }

  /** If it is running, makes it fail with an AbortError. */
  cancel(): void {
    if (this.progress === undefined) return;
    this.progress = undefined;
    this.#last?.controller.abort();
    this.#onProgress();
  }

  /** Drops an unfinished run, but keeps a result that may be wanted again. */
  abandon(): void {
    if (this.progress !== undefined) this.forget();
  }

  forget(): void {
    this.cancel();
    this.#last = undefined;
  }
}

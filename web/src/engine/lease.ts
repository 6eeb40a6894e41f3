const SMALL_HEAP_BYTES = 64e6;
const KEPT_MILLISECONDS = 3000;

/**
 * A heap never shrinks, so one that has grown is released. It is kept for a moment, because fresh
 * memory would slow the next large job. Later jobs add no time unless they grow it further.
 */
export class Lease {
  #release: () => void;
  #heapBytes = 0;
  #end = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(release: () => void) {
    this.#release = release;
  }

  use(): void {
    clearTimeout(this.#timer);
  }

  /** A `spare` heap is released after a moment's rest, however small it is. */
  rest(heapBytes: number, spare = false): void {
    const isLarge = heapBytes > SMALL_HEAP_BYTES;
    const now = performance.now();
    if (!isLarge || heapBytes > this.#heapBytes) this.#end = now + KEPT_MILLISECONDS;
    this.#heapBytes = heapBytes;
    this.use();
    // Jobs that await each other in a loop let no timer fire.
    if (now >= this.#end) this.#release();
    else if (isLarge || spare) this.#timer = setTimeout(this.#release, this.#end - now);
    this.#timer?.unref?.();
  }
}

import { labelOf } from '../model/dataset.ts';
import type { Tree } from '../model/tree.ts';

/** Case and accents do not count. */
function plain(text: string): string {
  const lower = text.toLowerCase();
  return /[^ -~]/.test(lower) ? lower.normalize('NFD').replace(/[\u0300-\u036f]/g, '') : lower;
}

/** The rows whose labels hold a query, in drawn order, and the one of them that is shown. */
export class Search {
  /** As `Highlights.found`. */
  found?: Int32Array;
  #tree?: Tree;
  #query = '';
  #rows: number[] = [];
  #current = 0;

  get row(): number | undefined {
    return this.#rows[this.#current];
  }

  get place(): { count: number; current: number } | undefined {
    return this.found && { count: this.#rows.length, current: this.#current };
  }

  within(tree: Tree | undefined): void {
    if (tree === this.#tree) return;
    this.#tree = tree;
    this.find(this.#query);
  }

  /** Starts at a label that is the whole query, if there is one. */
  find(query: string): void {
    const tree = this.#tree;
    const wanted = plain(query.trim());
    [this.#query, this.#rows, this.found] = [query, [], undefined];
    if (!tree || wanted === '') return;
    // Labels are read in the order in which they lie in memory, which is several times quicker.
    const fit = new Uint8Array(tree.n);
    for (let row = 0; row < tree.n; row++) {
      const label = plain(labelOf(tree, row));
      if (label.includes(wanted)) fit[row] = label === wanted ? 2 : 1;
    }
    this.found = new Int32Array(tree.n + 1);
    for (let rank = 0; rank < tree.n; rank++) {
      if (fit[tree.order[rank]]) this.#rows.push(tree.order[rank]);
      this.found[rank + 1] = this.#rows.length;
    }
    this.#current = Math.max(
      0,
      this.#rows.findIndex((row) => fit[row] === 2),
    );
  }

  step(by: number): void {
    this.#current = (this.#current + by + this.#rows.length) % this.#rows.length || 0;
  }
}

import type { Analysis, Patch } from '../../model/analysis.ts';
import { type Fields, same } from '../../model/json.ts';

/** The earlier value of each field that has changed. */
function reversal(before: object, after: object): Fields {
  const keys = Object.keys({ ...before, ...after });
  const changed = keys.filter((key) => !same((before as Fields)[key], (after as Fields)[key]));
  return Object.fromEntries(changed.map((key) => [key, (before as Fields)[key]]));
}

/** Remembers each change to the transforms and the second table, wherever on the page it was made. */
export class History {
  #undos: Patch[] = [];
  #last?: Analysis;
  #subject?: unknown;

  get canUndo(): boolean {
    return this.#undos.length > 0;
  }

  /** Another `subject`, or another text, starts afresh. */
  note(analysis: Analysis, subject: unknown): void {
    const last = this.#last;
    if (subject !== this.#subject || (last && last.text !== analysis.text)) this.#undos = [];
    else if (last && !same(last.prepare, analysis.prepare)) {
      // A recipe changes the method in the same stroke.
      const method = reversal(last.method, analysis.method);
      this.#undos.push({ prepare: reversal(last.prepare, analysis.prepare), method });
    }
    [this.#last, this.#subject] = [analysis, subject];
  }

  /** The patch that takes back the last change. Applying it is not remembered. */
  undo(): Patch {
    this.#last = undefined;
    return this.#undos.pop() ?? {};
  }
}

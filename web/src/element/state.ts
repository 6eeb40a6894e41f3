import { isSavedAnalysis, readAnalysis, type SavedAnalysis } from '../export/saved.ts';
import { parse } from '../input/parse.ts';
import type { Dataset } from '../model/dataset.ts';
import type { FigureSettings } from '../model/figure.ts';
import type { Method } from '../model/method.ts';
import type { ParseOptions } from '../model/reading.ts';
import { applyAttributes, RULES, type Settings } from './attributes.ts';

export type Input = string | Dataset;

export interface Shown {
  data: Dataset & { notes?: string[] };
  method: Method;
  figure: FigureSettings;
}

/** Gives the last result again, the same object, for as long as the arguments stay the same. */
function remembering<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): (...args: Args) => Result {
  let last: { args: Args; result: Result } | undefined;
  return (...args) => {
    if (!last || last.args.some((arg, i) => arg !== args[i])) {
      last = { args, result: compute(...args) };
    }
    return last.result;
  };
}

const firstLine = (text: string): string => text.split(/\r?\n/, 1)[0];

/** Flips and wedges name merges, so they belong to one tree. */
function forAnotherTree({ flipped: _, collapsed: __, ...figure }: FigureSettings): FigureSettings {
  return figure;
}

/**
 * Decides what one element shows. A saved analysis is overruled by attributes, and those by the
 * reader, until the attribute is set again.
 */
export class ElementState {
  /** The text in the paste box, once the reader has typed there. */
  edited?: string;
  shown?: Shown;
  /** In the order in which they were last set. */
  readonly #attributes = new Map<string, string>();
  #remedies: ParseOptions = {};
  #adjusted: FigureSettings = {};
  readonly #saved = remembering((input: Input): SavedAnalysis | undefined =>
    typeof input === 'string' && isSavedAnalysis(input) ? readAnalysis(input) : undefined,
  );
  readonly #parse = remembering((text: string, json: string) => parse(text, JSON.parse(json)));
  readonly #method = remembering((json: string): Method => JSON.parse(json));

  setAttribute(name: string, text: string | null): void {
    this.#attributes.delete(name);
    if (text !== null) this.#attributes.set(name, text);
    if (RULES[name]?.[0] === 'figure') delete this.#adjusted[RULES[name][1]];
  }

  /** Takes the reader's text or, given none, returns to the author's. */
  edit(text: string | undefined): void {
    this.edited = text;
    this.#remedies = {};
  }

  remedy(options: ParseOptions): void {
    Object.assign(this.#remedies, options);
  }

  adjust(figure: FigureSettings): void {
    this.#adjusted = { cut: undefined, ...figure };
  }

  /** The data to read: the reader's, or else the author's. */
  content(input: Input): Input {
    return this.edited ?? this.#saved(input)?.text ?? input;
  }

  /** Repeats only the work that a change affects. Throws if the data or an attribute are bad. */
  show(input: Input): Shown {
    const content = this.content(input);
    const settings = applyAttributes(this.#attributes, this.#base(input));
    const options = JSON.stringify({ ...settings.options, ...this.#remedies });
    const data = typeof content === 'string' ? this.#parse(content, options) : content;
    const method = this.#method(JSON.stringify(settings.method));
    if (data !== this.shown?.data || method !== this.shown.method) {
      this.#adjusted = forAnotherTree(this.#adjusted);
    }
    this.shown = { data, method, figure: { ...settings.figure, ...this.#adjusted } };
    return this.shown;
  }

  /** Those settings of a saved analysis that still apply. */
  #base(input: Input): Settings | undefined {
    const saved = this.#saved(input);
    if (!saved) return undefined;
    const { text, options, method, figure } = saved;
    const isSameTable = firstLine(this.edited ?? text) === firstLine(text);
    const isSameTree =
      this.edited === undefined &&
      [...this.#attributes.keys()].every((name) => (RULES[name]?.[0] ?? 'figure') === 'figure');
    return {
      options: isSameTable ? options : {},
      method,
      figure: isSameTree ? figure : forAnotherTree(figure),
    };
  }
}

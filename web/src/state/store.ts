import { withRemedy } from '../input/remedies.ts';
import { type Analysis, analysisOf, type Patch, patched } from '../model/analysis.ts';
import type { Dataset } from '../model/dataset.ts';
import type { FigureSettings } from '../model/figure.ts';
import { same } from '../model/json.ts';
import { metricOf } from '../model/method.ts';
import type { ParseOptions } from '../model/reading.ts';
import { carriedOver, edited, isEdit } from './carry.ts';
import { fingerprint, UNARRANGED } from './figure.ts';
import { Pipeline, type State } from './pipeline.ts';
import type { Request } from './reading.ts';

/**
 * The one owner of an analysis. Views show its state and send it patches. It works only while it
 * has a listener.
 */
export class Store {
  readonly pipeline: Pipeline;
  analysis = analysisOf('');
  state: State = { analysis: this.analysis, method: {}, figure: {} };
  /** Called before a view puts a text of its own making in the place of the user's. */
  beforeReplacing?: () => void;
  #source: Request | Dataset = this.analysis;
  /** What other data took the place of. Its choices come back if its text does. */
  #displaced?: Analysis;
  #listener?: (state: State) => void;

  constructor({ strict = false } = {}) {
    this.pipeline = new Pipeline(() => this.#refresh(), strict);
  }

  listen(listener?: (state: State) => void): void {
    this.#listener = listener;
    if (listener) this.#refresh();
    else for (const job of this.pipeline.jobs) job.abandon();
  }

  /** Takes another analysis, of its text or else of a dataset. */
  load(analysis: Analysis, data?: Dataset): void {
    this.#displaced = undefined;
    this.#take(analysis, data ?? { ...analysis });
  }

  /** Takes the content of a text box. If that is other data, `begin` settles what they start with. */
  edit(text: string, begin = (analysis: Analysis) => analysis): void {
    const { analysis } = this;
    if (text === analysis.text) return;
    const earlier = [analysis, this.#displaced].find((each) => each && isEdit(each.text, text));
    if (earlier) {
      // Options that could not follow the last edit still count the columns of the text before it.
      const behind = earlier === analysis && !this.state.reading?.options;
      const chosenFor = (behind && (this.#source as Request).chosenFor) || earlier.text;
      const next = edited(earlier, text);
      this.#take(next, { ...next, chosenFor });
    } else {
      if (this.state.given) this.#displaced = analysis;
      const next = begin(carriedOver(analysis, text, this.state.given));
      this.#take(next, { ...next });
    }
  }

  patch(patch: Patch): void {
    const next = patched(this.analysis, patch);
    if (same(next.options, this.analysis.options) || !('text' in this.#source)) this.#take(next);
    else this.#take({ ...next, reading: undefined }, { text: next.text, options: next.options });
  }

  /** Reads the text again, with a remedy's options over the present ones. */
  overrule(change: ParseOptions): void {
    this.patch({ options: { ...change, ...withRemedy(this.analysis.options, change) } });
  }

  /** Changes settings that name the merges of the tree on show. */
  arrange(changes: FigureSettings): void {
    const { figure, result } = this.state;
    if (!result) return;
    const shown = Object.keys(UNARRANGED).map((key) => [key, figure[key as keyof FigureSettings]]);
    this.patch({
      figure: { ...Object.fromEntries(shown), ...changes, arranged: fingerprint(result.tree) },
    });
  }

  /** The analysis as it is shown, with nothing left to a guess. Absent until its text is read. */
  get settled(): Analysis | undefined {
    const { reading, data, method, figure } = this.state;
    if (!reading || !data) return reading && this.analysis;
    const metric = data.kind === 'observations' ? metricOf(method, data) : undefined;
    return { ...this.analysis, reading: reading.reading, method: { ...method, metric }, figure };
  }

  #take(analysis: Analysis, source = this.#source): void {
    this.analysis = analysis;
    this.#source = source;
    this.#refresh();
  }

  #refresh(): void {
    if (!this.#listener) return;
    const state = this.pipeline.run(this.analysis, this.#source);
    const { reading, result } = state;
    if (reading?.options && !same(reading.options, this.analysis.options)) {
      this.analysis = { ...this.analysis, options: reading.options };
    }
    // Format 1 did not say which tree its flips were for: it is the first that they are shown on.
    const { arranged, flipped, collapsed } = this.analysis.figure;
    if (result && !arranged && (flipped || collapsed)) {
      this.analysis = patched(this.analysis, { figure: { arranged: fingerprint(result.tree) } });
    }
    this.state = { ...state, analysis: this.analysis };
    this.#listener(this.state);
  }
}

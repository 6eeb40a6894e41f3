import { EvidencePanel } from '../evidence/panel.ts';
import { labelOf } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import type { FigureSettings } from '../model/figure.ts';
import type { Tree } from '../model/tree.ts';
import { Viewer } from '../viewer/viewer.ts';
import { ATTRIBUTES, propertyName, reflectAttributes } from './attributes.ts';
import { Frame } from './frame.ts';
import { isPrinting, onPrinting } from './printing.ts';
import { Source } from './source.ts';
import { ElementState, type Input } from './state.ts';
import type { FarlinkDetails } from './types.ts';
import { stopWaiting, whenNeeded } from './waiting.ts';

const TYPING_DELAY_MS = 120;
/** More would make the paste box crawl, so it stays empty, as it does for a dataset. */
const LONGEST_EDITABLE = 500_000;

export class DendrogramElement extends HTMLElement {
  static readonly observedAttributes = ATTRIBUTES;
  static {
    reflectAttributes(DendrogramElement.prototype);
  }

  readonly #state = new ElementState();
  readonly #source = new Source(this, () => this.#edit(undefined));
  readonly #frame = new Frame(this, {
    edit: (text) => this.#edit(text),
    remedy: ({ options }) => {
      this.#state.remedy(options);
      this.#update();
    },
  });
  /** Present from when the element comes into view until it is removed. */
  #viewer?: Viewer;
  #evidence?: EvidencePanel;
  /** The tree on screen, if it is that of the present data and method. */
  #tree?: Tree;
  #updates = 0;
  #typing?: ReturnType<typeof setTimeout>;
  readonly #showPicture = (): void => {
    const wanted = isPrinting() && this.#state.shown?.figure.view !== 'steps';
    const font = wanted && getComputedStyle(this).fontFamily;
    this.#frame.update({ picture: font ? this.#viewer?.drawPicture({ font }) : undefined });
  };

  get data(): Input | undefined {
    return this.#state.edited ?? this.#source.data;
  }

  set data(data: Input | undefined) {
    this.#source.use(data ?? undefined);
  }

  connectedCallback(): void {
    // A property that was set before the script loaded hides its accessor.
    for (const name of [...ATTRIBUTES.map(propertyName), 'data']) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      Reflect.deleteProperty(this, name);
      // Material for MkDocs assigns `src` to itself, which at that point is undefined.
      if (early?.value !== undefined) Reflect.set(this, name, early.value);
    }
    onPrinting.add(this.#showPicture);
    whenNeeded(this, () => this.#start());
  }

  disconnectedCallback(): void {
    onPrinting.delete(this.#showPicture);
    stopWaiting(this);
    this.#source.stop();
    this.#viewer?.destroy();
    this.#viewer = undefined;
    this.#showEvidence(undefined);
  }

  attributeChangedCallback(name: string, old: string | null, text: string | null): void {
    this.#state.setAttribute(name, text);
    // Frameworks write the same `src` again, which must not discard what the reader typed.
    if (name === 'src' && text !== old) this.#source.use(undefined);
    else this.#update();
  }

  #start(): void {
    this.#frame.matchTheme();
    this.#viewer = new Viewer(
      this.#frame.view,
      {
        change: (figure) => this.#adjust(figure),
        render: ({ tree, groups }) => {
          this.#frame.update({ settled: true });
          this.#showPicture();
          this.#showEvidence(tree);
          this.#emit('farlink-render', { tree, groups });
        },
        select: (rows) => {
          const labels = rows.map((row) => labelOf(this.#state.shown?.data ?? {}, row));
          this.#emit('farlink-select', { rows, labels });
        },
        error: (error) => this.#refuse(error),
      },
      { captureScroll: false, chooser: true },
    );
    this.#update();
  }

  #edit(text: string | undefined): void {
    this.#state.edit(text);
    clearTimeout(this.#typing);
    if (text === undefined) this.#update();
    else this.#typing = setTimeout(() => this.#update(), TYPING_DELAY_MS);
  }

  #adjust(figure: FigureSettings): void {
    this.#state.adjust(figure);
    this.#update();
  }

  /** Brings the figure up to date. Of several calls in a row, only the last does the work. */
  async #update(): Promise<void> {
    if (!this.#viewer) return;
    const update = ++this.#updates;
    const isStale = (): boolean => update !== this.#updates || !this.#viewer;
    this.#frame.update({ editable: this.hasAttribute('editable') });
    try {
      const input = await this.#source.read().catch((error: unknown) => {
        // The reader may paste over a file that did not load.
        if (this.#state.edited === undefined) throw error;
        return '';
      });
      if (!isStale()) this.#show(input);
    } catch (error) {
      if (!isStale()) this.#refuse(error as Error);
    }
  }

  #show(input: Input): void {
    const content = this.#state.content(input);
    if (this.#state.edited === undefined) {
      const fits = typeof content === 'string' && content.length <= LONGEST_EDITABLE;
      this.#frame.update({ text: fits ? content : '' });
    }
    if (content !== '') {
      const before = this.#state.shown;
      const shown = this.#state.show(input);
      const isSameTree = shown.data === before?.data && shown.method === before.method;
      this.#frame.update({ error: undefined, data: shown.data });
      this.#showEvidence(isSameTree ? this.#tree : undefined);
      this.#viewer?.update(shown);
    } else if (this.hasAttribute('editable')) {
      this.#clear();
    } else {
      throw new FarlinkError(
        'no-data',
        'This figure has no data. Give it a src attribute, a data property or a <script type="text/csv"> child.',
      );
    }
  }

  #showEvidence(tree: Tree | undefined): void {
    this.#tree = tree;
    const shown = tree && this.hasAttribute('evidence') && this.#state.shown;
    this.#frame.evidence.hidden = !shown;
    if (shown) {
      const change = (figure: FigureSettings): void =>
        this.#adjust({ ...this.#state.shown?.figure, ...figure });
      this.#evidence ??= new EvidencePanel(this.#frame.evidence, {
        cut: (cut) => change({ cut }),
        support: (support) => change({ support }),
      });
      const { data, method, figure } = shown;
      this.#evidence.update({ data, method, tree, cut: figure.cut, support: figure.support });
    } else {
      this.#evidence?.destroy();
      this.#evidence = undefined;
    }
  }

  #clear(error?: Error): void {
    this.#viewer?.update({ data: undefined, method: {}, figure: {} });
    this.#frame.update({ error, data: undefined, settled: true });
    this.#showEvidence(undefined);
  }

  #refuse(error: Error): void {
    this.#clear(error);
    this.#emit('farlink-error', error);
  }

  #emit<Name extends keyof FarlinkDetails>(name: Name, detail: FarlinkDetails[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

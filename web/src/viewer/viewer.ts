import { nothing, render, type TemplateResult } from 'lit';
import { type DrawOptions, drawFigure } from '../draw/figure.ts';
import type { Dataset } from '../model/dataset.ts';
import type { FigureSettings } from '../model/figure.ts';
import type { Method } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';
import { StepsView } from '../steps/view.ts';
import { cut } from '../tree/cut.ts';
import { Computation, type Drawable, type Subject } from './computation.ts';
import { addBox } from './dom.ts';
import { Explorer } from './explorer.ts';
import { cancelledNote, problemNote, progressNote } from './status.ts';

export interface ViewerListeners {
  /** The reader asks for other settings. Nothing changes until they come back through `update`. */
  change(figure: FigureSettings): void;
  /** A figure was drawn. The tree is in drawn order, and there are groups if there is a cut. */
  render?(drawn: { tree: Tree; groups?: Int32Array }): void;
  select?(rows: number[]): void;
  /** There is no tree. The viewer is blank, and leaves the message to its host. */
  error?(error: Error): void;
}

export interface ViewerOptions {
  /** Whether the wheel scrolls a figure that overflows before it has the focus. Default: true. */
  captureScroll?: boolean;
  /** Whether the step view has its own choice of linkage. */
  chooser?: boolean;
}

/** A job that ends sooner than this shows no progress, and the old figure stays until it does. */
const PATIENCE_MS = 150;

/**
 * The interactive figure: it clusters the data it is given and draws the result. It fills a host
 * of definite height and otherwise takes the height it needs. The host supplies `viewerStyles`.
 */
export class Viewer {
  readonly #on: ViewerListeners;
  readonly #chooser?: boolean;
  readonly #root: HTMLElement;
  readonly #status: HTMLElement;
  readonly #stepsBox: HTMLElement;
  readonly #explorer: Explorer;
  readonly #computation = new Computation({
    progress: () => this.#showStatus(),
    ready: (drawable) => this.#draw(drawable),
    failed: (error) => this.#fail(error),
    declined: (without, error) => {
      if (error.name !== 'AbortError') this.#say(problemNote(error.message, () => this.#say()));
      this.#change(without);
    },
  });
  #steps?: StepsView;
  #subject?: Subject;
  #settings = '';
  /** Absent from when the subject changes until its figure is ready. */
  #drawable?: Drawable;
  #note?: TemplateResult;
  #patience?: ReturnType<typeof setTimeout>;
  #impatient = false;

  constructor(host: Element, listeners: ViewerListeners, options: ViewerOptions = {}) {
    this.#on = listeners;
    this.#chooser = options.chooser;
    this.#root = addBox(host, 'farlink-viewer');
    this.#root.classList.toggle('passive', options.captureScroll === false);
    this.#status = addBox(this.#root, 'status');
    this.#explorer = new Explorer(this.#root, {
      change: (patch) => this.#change(patch),
      toggle: (setting, merge) => {
        const merges = new Set(this.#subject?.figure[setting]);
        if (!merges.delete(merge)) merges.add(merge);
        this.#change({ [setting]: merges.size ? [...merges] : undefined });
      },
      select: (rows) => listeners.select?.(rows),
    });
    this.#stepsBox = addBox(this.#root, 'lesson-box');
  }

  /** Without data the viewer is blank. The same `data` object and method are not clustered again. */
  update({
    data,
    method,
    figure,
  }: {
    data?: Dataset;
    method: Method;
    figure: FigureSettings;
  }): void {
    const settings = JSON.stringify([method, figure]);
    if (data === this.#subject?.data && settings === this.#settings) return;
    if (data !== this.#subject?.data) this.#say();
    this.#subject = data && { data, method, figure };
    this.#settings = settings;
    this.#drawable = undefined;

    const stepping = figure.view === 'steps';
    this.#root.classList.toggle('stepping', stepping);
    if (stepping) this.#steps ??= new StepsView(this.#stepsBox, { chooser: this.#chooser });
    this.#steps?.update({ data: stepping ? data : undefined, method });
    if (stepping || !data) this.#explorer.show();
    if (this.#subject) this.#computation.start(this.#subject);
    else this.#computation.reset();
  }

  /** Selects the smallest subtree that holds these rows, or nothing if there are none. */
  select(rows: Iterable<number>): void {
    this.#explorer.selectRows(rows);
  }

  /** The whole figure as a fresh SVG outside the document, or undefined until there is one. */
  drawPicture(
    style: Pick<DrawOptions, 'width' | 'height' | 'theme' | 'font'> = {},
  ): SVGSVGElement | undefined {
    if (!this.#drawable) return undefined;
    const { tree, options } = this.#drawable;
    const picture = drawFigure(document.createElement('div'), tree, { ...options, ...style });
    picture.remove();
    return picture;
  }

  destroy(): void {
    this.#subject = this.#drawable = undefined;
    this.#computation.reset();
    this.#explorer.destroy();
    this.#steps?.destroy();
    this.#root.remove();
  }

  #change(patch: FigureSettings): void {
    if (this.#subject) this.#on.change({ ...this.#subject.figure, ...patch });
  }

  #draw(drawable: Drawable): void {
    const { tree, options } = drawable;
    if (options.view !== 'steps') this.#explorer.show(drawable, this.#subject?.figure);
    this.#drawable = drawable;
    const groups = this.#explorer.scene?.cut?.groups ?? (options.cut && cut(tree, options.cut));
    this.#on.render?.({ tree, groups });
  }

  #fail(error: Error): void {
    this.#explorer.show();
    if (error.name !== 'AbortError') {
      this.#on.error?.(error);
      return;
    }
    this.#say(
      cancelledNote(() => {
        this.#computation.reset();
        if (this.#subject) this.#computation.start(this.#subject);
      }),
    );
  }

  #say(note?: TemplateResult): void {
    this.#note = note;
    this.#showStatus();
  }

  #showStatus(): void {
    const job = this.#computation.running;
    if (job) {
      this.#note = undefined;
      this.#patience ??= setTimeout(() => {
        this.#impatient = true;
        if (!this.#drawable) this.#explorer.show();
        this.#showStatus();
      }, PATIENCE_MS);
    } else {
      clearTimeout(this.#patience);
      [this.#patience, this.#impatient] = [undefined, false];
    }
    this.#explorer.element.ariaBusy = String(job !== undefined);
    render(job && this.#impatient ? progressNote(job) : (this.#note ?? nothing), this.#status);
  }
}

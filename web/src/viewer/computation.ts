import { shadingFor } from '../draw/cells.ts';
import { type ColumnTree, clusterColumns } from '../draw/column-tree.ts';
import type { SceneOptions } from '../draw/options.ts';
import { needsOrdination } from '../draw/plane.ts';
import { bootstrapSupport, optimalLeafOrder } from '../engine/analysis.ts';
import { cluster } from '../engine/cluster.ts';
import { completeMethod } from '../engine/method.ts';
import { placeAhead } from '../layout/placement.ts';
import type { Dataset } from '../model/dataset.ts';
import type { FigureSettings } from '../model/figure.ts';
import type { Method } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';
import { arrange } from '../tree/arrange.ts';
import { cutWithin } from '../tree/cut.ts';
import { Job } from './job.ts';

/** Placing and drawing more rows than this in one task would hold up the page. */
const MANY_ROWS = 200_000;

export interface Subject {
  data: Dataset;
  method: Method;
  figure: FigureSettings;
}

/** A figure that is ready to draw. */
export interface Drawable {
  /** In drawn order. */
  tree: Tree;
  options: SceneOptions;
}

export interface ComputationListeners {
  progress(): void;
  ready(drawable: Drawable): void;
  /** There is no tree. `error` is an AbortError if the reader cancelled. */
  failed(error: Error): void;
  /** A part of the figure failed or was cancelled, and these settings would do without it. */
  declined(without: FigureSettings, error: Error): void;
}

/** Runs the jobs behind a figure, each only when its own inputs have changed. */
export class Computation {
  readonly #on: ComputationListeners;
  readonly #report = () => this.#on.progress();
  readonly #tree = new Job<Tree>('Clustering', this.#report);
  readonly #order = new Job<Tree>('Ordering the leaves', this.#report);
  readonly #columns = new Job<ColumnTree | undefined>('Clustering the columns', this.#report);
  readonly #support = new Job<Float64Array>('Resampling the columns', this.#report);
  readonly #jobs = [this.#tree, this.#order, this.#columns, this.#support];
  #subject?: Subject;
  #arranged?: { from: Tree; flipped: string; tree: Tree };
  #supported?: { tree: Tree; values: Float64Array };

  constructor(listeners: ComputationListeners) {
    this.#on = listeners;
  }

  get running(): Job<unknown> | undefined {
    return this.#jobs.find((job) => job.progress !== undefined);
  }

  /** Drops every job and result. */
  reset(): void {
    this.#subject = this.#arranged = this.#supported = undefined;
    for (const job of this.#jobs) job.forget();
  }

  async start(subject: Subject): Promise<void> {
    this.#subject = subject;
    const { leafOrder, view, support } = subject.figure;
    if (leafOrder !== 'optimal') this.#order.abandon();
    if (view !== 'heatmap') this.#columns.abandon();
    if (!support) this.#support.abandon();
    try {
      await this.#compute(subject);
    } catch (error) {
      if (subject === this.#subject) this.#on.failed(error as Error);
    }
  }

  async #compute(subject: Subject): Promise<void> {
    const { data, method, figure } = subject;
    const isCurrent = () => subject === this.#subject;
    const optional = <Result>(
      job: Job<Result>,
      inputs: unknown[],
      without: FigureSettings,
      start: Parameters<Job<Result>['run']>[1],
    ) =>
      isCurrent()
        ? job.run(inputs, start).catch((error: Error) => {
            if (!isCurrent()) return undefined;
            job.forget();
            this.#on.declined(without, error);
          })
        : undefined;

    const tree = await this.#tree.run([data, JSON.stringify(completeMethod(method))], (control) =>
      cluster(data, { ...method, ...control }),
    );
    let ordered: Tree | undefined;
    if (figure.leafOrder === 'optimal') {
      ordered = await optional(this.#order, [tree], { leafOrder: undefined }, (control) =>
        optimalLeafOrder(data, tree, { ...method, ...control }),
      );
    }
    let columnTree: ColumnTree | undefined;
    if (figure.view === 'heatmap' && data.kind === 'observations') {
      const { shading = shadingFor(method) } = figure;
      columnTree = await optional(this.#columns, [tree, shading], { view: 'tree' }, (control) =>
        clusterColumns(data, { ...method, shading, ...control }),
      );
    }

    if (isCurrent() && tree.n > MANY_ROWS && placeAhead(this.#arrange(ordered ?? tree, figure))) {
      await new Promise((resume) => setTimeout(resume));
    }

    const show = () => {
      if (!isCurrent()) return;
      const supported = figure.support && this.#supported?.tree === tree;
      const branchSupport = supported ? this.#supported?.values : undefined;
      const cut = figure.cut && cutWithin(tree, figure.cut);
      const view = figure.view === 'scatter' && needsOrdination(data) ? 'tree' : figure.view;
      const options = { ...figure, view, cut, data, method, columnTree, branchSupport };
      this.#on.ready({ tree: this.#arrange(ordered ?? tree, figure), options });
    };
    show();

    // The picture does not wait for the bootstrap.
    if (!figure.support || this.#supported?.tree === tree) return;
    const values = await optional(this.#support, [tree], { support: undefined }, (control) =>
      bootstrapSupport(data, tree, { ...method, ...control, background: true }),
    );
    if (!values) return;
    this.#supported = { tree, values };
    show();
  }

  /** The same flips give the same object, by which the scene knows what it can keep. */
  #arrange(from: Tree, figure: FigureSettings): Tree {
    const flipped = String(figure.flipped ?? '');
    if (this.#arranged?.from !== from || this.#arranged.flipped !== flipped) {
      this.#arranged = { from, flipped, tree: arrange(from, figure) };
    }
    return this.#arranged.tree;
  }
}

import { type ColumnTree, clusterColumns } from '../draw/column-tree.ts';
import type { SceneOptions } from '../draw/options.ts';
import { needsOrdination } from '../draw/plane.ts';
import { bootstrapSupport, optimalLeafOrder } from '../engine/analysis.ts';
import { cluster } from '../engine/cluster.ts';
import { distanceMatrix } from '../engine/distances.ts';
import { ordinate } from '../engine/groups.ts';
import { haste } from '../engine/route.ts';
import { type Fault, faultOf } from '../input/report.ts';
import { placeAhead } from '../layout/placement.ts';
import type { Analysis } from '../model/analysis.ts';
import { applicableMethod, supportApplies } from '../model/applicable.ts';
import type { Clustering } from '../model/clustering.ts';
import type { Dataset, Distances } from '../model/dataset.ts';
import type { FigureSettings } from '../model/figure.ts';
import { basisFor, shadingOf } from '../model/heatmap.ts';
import { steady } from '../model/json.ts';
import type { Method } from '../model/method.ts';
import type { Ordination } from '../model/ordination.ts';
import type { Tree } from '../model/tree.ts';
import { arrange } from '../tree/arrange.ts';
import { cut } from '../tree/cut.ts';
import { readInBackground } from './background.ts';
import { applicableFigure, optimalOrderApplies } from './figure.ts';
import { Job } from './job.ts';
import { withOmission } from './omission.ts';
import { Preparation, type Prepared } from './preparation.ts';
import { type Reading, type Request, read } from './reading.ts';

/** A longer text is read off the page's thread. */
export const LONG_TEXT = 250_000;
/** Placing and drawing more rows than this in one task would hold up the page. */
const MANY_ROWS = 200_000;

/** A figure that is ready to draw and to export. */
export interface Result extends Clustering {
  /** For `drawFigure`. */
  options: SceneOptions;
}

/** All that follows from an analysis so far. Each part keeps its identity until it changes. */
export interface State {
  analysis: Analysis;
  /** Absent while the text is being read, and for a dataset that came without one. */
  reading?: Reading;
  /** The data as they were read or given. */
  given?: Dataset;
  prepared?: Prepared;
  /** What is clustered: the given data, annotated and transformed. */
  data?: Dataset;
  /** The part of the analysis's method and figure that applies to the data. */
  method: Method;
  figure: FigureSettings;
  result?: Result;
  /** Why there will be no result. */
  fault?: Fault & { rows?: number[] };
}

/** The stages from a text to a figure. Each is a job, and runs only when its inputs have changed. */
export class Pipeline {
  /** In the order of the stages. */
  readonly jobs: Job<unknown>[] = [];
  readonly #reading = this.#stage<Reading>('Reading');
  readonly #preparation = new Preparation((name) => this.#stage(name));
  readonly clustering = this.#stage<Tree>('Clustering');
  readonly #ordering = this.#stage<Tree>('Ordering the leaves');
  readonly #columns = this.#stage<ColumnTree | undefined>('Clustering the columns');
  readonly #distances = this.#stage<Distances>('Listing the distances');
  readonly #mapping = this.#stage<Ordination>('Mapping the rows');
  readonly support = this.#stage<Float64Array>('Resampling the columns');
  readonly #arranging = this.#stage<Tree>('Placing the leaves');
  readonly #cutting = this.#stage<Int32Array | undefined>('Cutting');
  readonly #assembling = this.#stage<Result>('Drawing');
  readonly #changed: () => void;
  readonly #strict: boolean;
  #last?: State;

  /** Where it is `strict`, a method that does not apply is an error, and is not set aside. */
  constructor(changed: () => void, strict: boolean) {
    this.#changed = changed;
    this.#strict = strict;
  }

  /** Takes the stages as far as they have come. Call it again after every change. */
  run(analysis: Analysis, source: Request | Dataset): State {
    const reading = 'text' in source ? this.#read(source) : void this.#reading.reset();
    const given = 'text' in source ? reading?.data : source;
    const prepared = this.#preparation.run(given, analysis.prepare, reading?.reading.transpose);
    const { data, origin } = prepared;
    const method = steady(
      this.#last?.method,
      this.#strict ? analysis.method : applicableMethod(analysis.method, data),
    );
    const tree = data
      ? this.clustering.follow([data, method], (control) =>
          cluster(data, { ...method, ...control }),
        )
      : void this.clustering.reset();
    if (!tree)
      for (const job of this.jobs.slice(this.jobs.indexOf(this.clustering) + 1)) job.reset();

    const figure = steady(this.#last?.figure, this.#figure(analysis.figure, method, data, tree));
    const result = data && tree && this.#finish({ data, origin, method, figure, tree });
    const fault = reading?.fault ?? steady(this.#last?.fault, this.#fault(prepared, reading));
    this.#last = { analysis, reading, given, prepared, data, method, figure, result, fault };
    return this.#last;
  }

  #stage<Outcome>(name: string): Job<Outcome> {
    const job = new Job<Outcome>(() => this.#changed(), name);
    this.jobs.push(job);
    return job;
  }

  #read(request: Request): Reading | undefined {
    return this.#reading.follow([request], (control) =>
      request.text.length > LONG_TEXT && !haste.on
        ? readInBackground(request, control)
        : read(request),
    );
  }

  #fault({ error, joinError, origin }: Prepared, reading?: Reading): State['fault'] {
    const cause = (this.#strict && joinError) || error || this.clustering.error;
    if (!cause) return undefined;
    const fault = faultOf(cause);
    return reading?.data
      ? withOmission(fault, reading.data.n, reading.reading, origin?.rows)
      : fault;
  }

  #figure(chosen: FigureSettings, method: Method, data?: Dataset, tree?: Tree): FigureSettings {
    const figure = applicableFigure(chosen, data, tree);
    if (this.#strict) return figure;
    if (!supportApplies(data, method)) delete figure.support;
    if (!optimalOrderApplies(data)) delete figure.leafOrder;
    return figure;
  }

  /** The figure does without any of these stages that fails or is cancelled. */
  #finish({ data, origin, method, figure, tree }: Omit<Result, 'options'>): Result | undefined {
    const ordered =
      figure.leafOrder === 'optimal'
        ? this.#ordering.follow([tree], (control) =>
            optimalLeafOrder(data, tree, { ...method, ...control }),
          )
        : void this.#ordering.abandon();
    const { columnTree, distances } = this.#heatmap(data, method, figure, tree);
    const ordination =
      figure.view === 'scatter' && needsOrdination(data, method)
        ? this.#mapping.follow([tree], (control) => ordinate(data, { ...method, ...control }))
        : void this.#mapping.abandon();
    if ([this.#ordering, this.#columns, this.#distances, this.#mapping].some((job) => job.pending))
      return undefined;

    // The picture does not wait for the bootstrap.
    const branchSupport = figure.support
      ? this.support.follow([tree], (control) =>
          bootstrapSupport(data, tree, { ...method, ...control, background: true }),
        )
      : void this.support.abandon();

    const drawn = this.#arrange(ordered ?? tree, figure);
    if (!drawn) return undefined;
    const at = steady(this.#assembling.result?.figure.cut, figure.cut);
    const groups = this.#cutting.follow([drawn, at], () => at && cut(drawn, at));
    const extras = { columnTree, distances, ordination, branchSupport };
    return this.#assembling.follow([drawn, figure, ...Object.values(extras)], () => {
      // Black lines would not show on a dark screen.
      const options = { ...figure, monochrome: undefined, data, method, ...extras };
      const shown = { ...figure, cut: at, support: branchSupport && true };
      return { data, origin, method, figure: shown, tree: drawn, groups, options };
    });
  }

  /** What a table's heatmap needs besides the tree. No choice of colours is an input of either. */
  #heatmap(
    data: Dataset,
    method: Method,
    { view, shading, columnOrder, columnBasis = basisFor(method) }: FigureSettings,
    tree: Tree,
  ): Pick<SceneOptions, 'columnTree' | 'distances'> {
    const table = view === 'heatmap' && data.kind === 'observations' && data;
    const square = table && shadingOf(data, method, shading) === 'distances';
    return {
      distances: square
        ? this.#distances.follow([tree], (control) =>
            distanceMatrix(data, { ...method, ...control }),
          )
        : void this.#distances.abandon(),
      columnTree:
        table && !square && columnOrder !== 'given'
          ? this.#columns.follow([tree, columnBasis], (control) =>
              clusterColumns(table, { ...method, shading: columnBasis, ...control }),
            )
          : void this.#columns.abandon(),
    };
  }

  #arrange(tree: Tree, figure: FigureSettings): Tree | undefined {
    return this.#arranging.follow([tree, figure.flipped], () => {
      const drawn = arrange(tree, figure);
      if (drawn.n <= MANY_ROWS || !placeAhead(drawn)) return drawn;
      return new Promise<Tree>((resolve) => setTimeout(resolve, 0, drawn));
    });
  }
}

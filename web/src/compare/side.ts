import { type Correlation, copheneticCorrelation } from '../engine/analysis.ts';
import { cluster } from '../engine/cluster.ts';
import { applicableMethod } from '../model/applicable.ts';
import type { Dataset } from '../model/dataset.ts';
import { same, steady } from '../model/json.ts';
import { linkageOf, type Method, metricOf } from '../model/method.ts';
import { capitalised, LINKAGE_NAMES, METRIC_NAMES, SCALE_NAMES } from '../model/names.ts';
import type { Tree } from '../model/tree.ts';
import { Job } from '../state/job.ts';
import type { Store } from '../state/store.ts';

/** One of the two settings, with its tree and how well that tree fits its distances. */
export class Side {
  /** The part of the choice that applies to the data. */
  method: Method = {};
  /** The setting in a few words, such as "Complete linkage, Euclidean, z-scores". */
  title = '';
  /** The store's job, where the setting is the analysis's own. */
  tree: Job<Tree>;
  readonly own: Job<Tree>;
  readonly fit: Job<Correlation>;

  constructor(changed: () => void) {
    this.tree = this.own = new Job(changed);
    this.fit = new Job(changed);
  }

  follow(store: Store, data: Dataset, chosen: Method): void {
    const method = steady(this.method, applicableMethod(chosen, data));
    this.method = method;
    this.title = titleOf(method, data);
    this.tree = same(method, store.state.method) ? store.pipeline.clustering : this.own;
    if (this.tree !== this.own) this.own.reset();
    else this.own.follow([data, method], (control) => cluster(data, { ...method, ...control }));
    if (!this.tree.result) this.fit.reset();
  }

  measure(data: Dataset, tree: Tree): void {
    const { method } = this;
    this.fit.follow([tree], (control) =>
      copheneticCorrelation(data, tree, { ...method, ...control }),
    );
  }
}

function titleOf(method: Method, data: Dataset): string {
  const { algorithm, p = 2, scale } = method;
  const metric = metricOf(method, data);
  const words = [
    algorithm === 'clink' ? 'CLINK' : `${LINKAGE_NAMES[linkageOf(method)]} linkage`,
    data.kind === 'observations' && METRIC_NAMES[metric],
    metric === 'minkowski' && `p = ${p}`,
    scale && SCALE_NAMES[scale],
  ];
  return capitalised(words.filter(Boolean).join(', '));
}

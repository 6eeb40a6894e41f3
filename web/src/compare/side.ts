import { type Correlation, copheneticCorrelation } from '../engine/analysis.ts';
import { cluster } from '../engine/cluster.ts';
import { Task } from '../evidence/task.ts';
import { applicableMethod } from '../model/applicable.ts';
import type { Dataset } from '../model/dataset.ts';
import { linkageOf, type Method } from '../model/method.ts';
import { capitalised, LINKAGE_NAMES, METRIC_NAMES, SCALE_NAMES } from '../model/names.ts';
import type { Tree } from '../model/tree.ts';

/** The data, a method and, if it is at hand, the tree that they give. */
export interface Known {
  data: Dataset;
  method: Method;
  tree?: Tree;
}

/** One of the two settings, with its tree and how well that tree fits its distances. */
export class Side {
  chosen: Method = {};
  /** The part of the choice that applies to the data. */
  method: Method = {};
  /** The setting in a few words, such as "Complete linkage, Euclidean, z-scores". */
  title = '';
  readonly tree: Task<Tree>;
  readonly fit: Task<Correlation>;

  constructor(changed: () => void) {
    this.tree = new Task(changed);
    this.fit = new Task(changed);
  }

  follow({ data, method: knownMethod, tree }: Known): void {
    const method = applicableMethod(this.chosen, data);
    const key = JSON.stringify(method);
    const isKnown = key === JSON.stringify(applicableMethod(knownMethod, data));
    this.method = method;
    this.title = titleOf(method, data);
    this.tree.follow([data, key], async (control) =>
      isKnown && tree ? tree : cluster(data, { ...method, ...control }),
    );
    if (!this.tree.result) this.fit.reset();
  }

  measure(data: Dataset): void {
    const {
      method,
      tree: { result: tree },
    } = this;
    if (tree)
      this.fit.follow([tree], (control) =>
        copheneticCorrelation(data, tree, { ...method, ...control }),
      );
  }
}

function titleOf(method: Method, data: Dataset): string {
  const { algorithm, metric = 'euclidean', p = 2, scale } = method;
  const words = [
    algorithm === 'clink' ? 'CLINK' : `${LINKAGE_NAMES[linkageOf(method)]} linkage`,
    data.kind === 'observations' && METRIC_NAMES[metric],
    metric === 'minkowski' && `p = ${p}`,
    scale && SCALE_NAMES[scale],
  ];
  return capitalised(words.filter(Boolean).join(', '));
}

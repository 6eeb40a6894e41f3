import { type Correlation, copheneticCorrelation } from '../engine/analysis.ts';
import { cluster } from '../engine/cluster.ts';
import { Task } from '../evidence/task.ts';
import { applicableMethod } from '../model/applicable.ts';
import type { Dataset } from '../model/dataset.ts';
import { linkageOf, type Method } from '../model/method.ts';
import { capitalised, LINKAGE_NAMES, METRIC_NAMES, SCALE_NAMES } from '../model/names.ts';
import type { Tree } from '../model/tree.ts';

/** One of the two settings, with its tree and how well that tree fits its distances. */
export class Side {
  chosen: Method = {};
  /** The part of the choice that applies to the data. */
  method: Method = {};
  readonly tree: Task<Tree>;
  readonly fit: Task<Correlation>;

  constructor(changed: () => void) {
    this.tree = new Task(changed);
    this.fit = new Task(changed);
  }

  /** Takes the known tree instead of clustering, if the same method made it. */
  follow(data: Dataset, known: { method: Method; tree?: Tree }): void {
    const method = applicableMethod(this.chosen, data);
    const key = JSON.stringify(method);
    const same = key === JSON.stringify(applicableMethod(known.method, data));
    this.method = method;
    this.tree.follow([data, key], async (control) =>
      same && known.tree ? known.tree : cluster(data, { ...method, ...control }),
    );
    const tree = this.tree.result;
    if (!tree) this.fit.reset();
    else
      this.fit.follow([tree], (control) =>
        copheneticCorrelation(data, tree, { ...method, ...control }),
      );
  }

  /** The setting in a few words, such as "Complete linkage, Euclidean, z-scores". */
  title(data: Dataset): string {
    const { algorithm, metric = 'euclidean', p = 2, scale } = this.method;
    const words = [
      algorithm === 'clink' ? 'CLINK' : `${LINKAGE_NAMES[linkageOf(this.method)]} linkage`,
      data.kind === 'observations' && METRIC_NAMES[metric],
      metric === 'minkowski' && `p = ${p}`,
      scale && SCALE_NAMES[scale],
    ];
    return capitalised(words.filter(Boolean).join(', '));
  }
}

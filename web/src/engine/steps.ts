import type { Dataset } from '../model/dataset.ts';
import type { Method } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';
import { callCore, pairWork } from './call.ts';
import { datasetFrom } from './data.ts';

/** The proximity matrix before a merge. A cluster is named by its lowest row. */
export interface Stage {
  /** Condensed, among the clusters that are left, in rising order of name. */
  distances: Float64Array;
  /** Every smallest entry, as two names in a row. The pair that merges comes first. */
  smallest: Int32Array;
  /** Complete and single linkage: the member of each merging cluster that sets their distance. */
  decidingRows: Int32Array;
  /** Geometric linkages on observations: the centre of each merging cluster. */
  centres: Float64Array;
}

export interface MergeReplay {
  tree: Tree;
  stages: Stage[];
}

/** The pointer representation just after an item came in. */
export interface Inserted {
  /** From that item to each earlier one. */
  distances: Float64Array;
  /** CLINK only: the height at which it could join the cluster that each of those ended, or ∞. */
  reach: Float64Array;
  pointer: Int32Array;
  height: Float64Array;
  /** Of the items so far. */
  tree: Tree;
}

export interface InsertionReplay {
  /** Of all the items, by the definition of the linkage. */
  exact: Tree;
  items: Inserted[];
}

export type Replay = MergeReplay | InsertionReplay;

/** Every step on the way to `cluster(data, method)`: merges or, for CLINK and SLINK, insertions. */
export async function replay(input: Dataset, method: Method = {}): Promise<Replay> {
  const data = datasetFrom(input);
  const inserts = method.algorithm === 'clink' || method.algorithm === 'slink';
  return callCore(inserts ? 'replayInsertions' : 'replayMerges', { data, method }, pairWork(data));
}

/** A dendrogram as flat arrays, because a tree can be n - 1 deep. */
export interface Tree {
  n: number;
  /** Merge i joins left[i] < right[i]. Ids under n are rows; n + i is merge i. */
  left: Int32Array;
  right: Int32Array;
  height: Float64Array;
  /** The number of rows under each merge. */
  size: Int32Array;
  /** The rows as drawn. By default left comes before right, as in R and SciPy. */
  order: Int32Array;
  /** Merges above height 0 where an equally close pair shared a cluster with the chosen one. */
  ties: Int32Array;
  labels?: string[];
}

/** Where to cut a tree: into k groups, or at a height. */
export type Cut = { k: number } | { height: number };

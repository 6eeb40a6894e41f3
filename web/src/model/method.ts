export const LINKAGES = [
  'complete',
  'single',
  'average',
  'weighted',
  'ward',
  'centroid',
  'median',
] as const;

export const METRICS = [
  'euclidean',
  'sqeuclidean',
  'manhattan',
  'chebyshev',
  'minkowski',
  'cosine',
  'correlation',
  'abscorrelation',
  'spearman',
  'canberra',
  'braycurtis',
  'hamming',
  'jaccard',
  'gower',
] as const;

export const SCALES = ['none', 'zscore', 'range'] as const;
export const ALGORITHMS = ['auto', 'naive', 'clink', 'slink'] as const;

export type Linkage = (typeof LINKAGES)[number];
export type Metric = (typeof METRICS)[number];
export type Scale = (typeof SCALES)[number];
export type Algorithm = (typeof ALGORITHMS)[number];

/** How a dataset becomes a tree. Metric, p and scale do not apply to given distances. */
export interface Method {
  /** Default: complete, or single under the `slink` algorithm. */
  linkage?: Linkage;
  /** Default: euclidean. */
  metric?: Metric;
  /** The exponent of the Minkowski metric. Default: 2. */
  p?: number;
  /** Per column. Default: none. */
  scale?: Scale;
  /** Default: auto, which is exact. `clink` is not. */
  algorithm?: Algorithm;
}

/** How a caller follows and stops a long job. */
export interface JobControl {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
  /** Give the worker up to any job that is not in the background, and start again after it. */
  background?: boolean;
}

/** The linkage that a method names or implies. */
export function linkageOf(method: Method): Linkage {
  return method.linkage ?? (method.algorithm === 'slink' ? 'single' : 'complete');
}

/** Whether each merge's height is the distance between its two farthest members. */
export function isExactComplete(method: Method): boolean {
  return linkageOf(method) === 'complete' && method.algorithm !== 'clink';
}

import { type Dataset, holdsCodes } from './dataset.ts';

export const LINKAGES = [
  'complete',
  'single',
  'average',
  'weighted',
  'ward',
  'ward1',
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
  'differences',
  'greatcircle',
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
  /** Default: differences for sequences and alleles, greatcircle for places, else euclidean. */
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
  /** Give the workers up to any job that is not in the background, and start again after it. */
  background?: boolean;
  /** The most cores that a long job may use. Default: all. The result is the same on any number. */
  cores?: number;
}

/** The linkage that a method names or implies. */
export function linkageOf(method: Method): Linkage {
  return method.linkage ?? (method.algorithm === 'slink' ? 'single' : 'complete');
}

/** These linkages are defined by cluster centres, so they need Euclidean distances. */
export function isGeometric(linkage: Linkage): boolean {
  return linkage === 'ward' || linkage === 'centroid' || linkage === 'median';
}

/** The metric that suits a dataset. */
export function defaultMetric(data?: Dataset): Metric {
  if (holdsCodes(data)) return 'differences';
  return data?.kind === 'observations' && data.holds === 'places' ? 'greatcircle' : 'euclidean';
}

/** The metric that a method names, or else the dataset's own. */
export function metricOf(method: Method, data?: Dataset): Metric {
  const metric = defaultMetric(data);
  // To scale degrees, or to take their centres, is to treat them as plain numbers.
  const flat = (method.scale ?? 'none') !== 'none' || isGeometric(linkageOf(method));
  return method.metric ?? (metric === 'greatcircle' && flat ? 'euclidean' : metric);
}

/** Whether each merge's height is the distance between its two farthest members. */
export function isExactComplete(method: Method): boolean {
  return linkageOf(method) === 'complete' && method.algorithm !== 'clink';
}

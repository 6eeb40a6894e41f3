import type { Dataset } from './dataset.ts';
import {
  type Algorithm,
  type Linkage,
  linkageOf,
  type Method,
  type Metric,
  type Scale,
} from './method.ts';

// The user's choices outlive the data that they were made for. These rules say which of them apply
// now. The controls disable the rest, and the figure is drawn without them.

const GEOMETRIC: Linkage[] = ['ward', 'centroid', 'median'];
const CORRELATIONS: Metric[] = ['correlation', 'abscorrelation', 'spearman'];

/** The textbook scheme takes cubic time, and `auto` gives the same tree. */
const MOST_NAIVE_ROWS = 3000;

const negatives = new WeakMap<Dataset, boolean>();

function hasNegatives(data: Dataset): boolean {
  if (!negatives.has(data)) {
    const { values } = data;
    let at = 0;
    while (at < values.length && !(values[at] < 0)) at++;
    negatives.set(data, at < values.length);
  }
  return negatives.get(data) === true;
}

/** Why a metric cannot be used, or undefined if it can. */
export function metricObstacle(metric: Metric, method: Method, data?: Dataset): string | undefined {
  if (data?.kind !== 'observations') return undefined;
  if (metric !== 'euclidean' && GEOMETRIC.includes(linkageOf(method))) {
    return 'cannot be used with this linkage';
  }
  if (CORRELATIONS.includes(metric) && data.d < 2) return 'needs at least two columns';
  if (metric === 'braycurtis' && method.scale !== 'range' && hasNegatives(data)) {
    return 'cannot take negative values';
  }
  return undefined;
}

export function scaleApplies(scale: Scale, { metric }: Method): boolean {
  // Gower scales each column itself, and z-scores go below zero.
  if (metric === 'gower') return scale === 'none';
  return !(metric === 'braycurtis' && scale === 'zscore');
}

export function algorithmApplies(algorithm: Algorithm, method: Method, data?: Dataset): boolean {
  if (algorithm === 'clink') return linkageOf(method) === 'complete';
  if (algorithm === 'slink') return linkageOf(method) === 'single';
  return algorithm === 'auto' || !data || data.n <= MOST_NAIVE_ROWS;
}

/** The bootstrap resamples columns. */
export function supportApplies(data?: Dataset): boolean {
  return data?.kind === 'observations' && data.d > 1;
}

/** The chosen method, less its defaults and whatever does not apply. */
export function applicableMethod(chosen: Method, data?: Dataset): Method {
  const { metric = 'euclidean', p, scale = 'none', algorithm = 'auto' } = chosen;
  const method: Method = {};
  if (linkageOf(chosen) !== 'complete') method.linkage = linkageOf(chosen);
  if (algorithm !== 'auto' && algorithmApplies(algorithm, chosen, data))
    method.algorithm = algorithm;
  if (data?.kind === 'distances') return method;
  if (metric !== 'euclidean' && !metricObstacle(metric, chosen, data)) method.metric = metric;
  if (method.metric === 'minkowski' && p !== undefined) method.p = p;
  if (scale !== 'none' && scaleApplies(scale, method)) method.scale = scale;
  return method;
}

import { metricConflict, SOLE_LINKAGE, scaleConflict } from './conflicts.ts';
import { type Dataset, holdsCodes } from './dataset.ts';
import {
  type Algorithm,
  defaultMetric,
  isGeometric,
  type Linkage,
  linkageOf,
  type Method,
  type Metric,
  metricOf,
  type Scale,
} from './method.ts';

// The user's choices outlive the data that they were made for. These rules say which of them apply
// now. The controls disable the rest, and the figure is drawn without them.

/** Gower scales each column itself, and scaling makes no two values differ. */
const UNSCALED: Metric[] = ['differences', 'gower'];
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
  const conflict = metricConflict(metric, method, data);
  if (conflict) return conflict;
  if (CORRELATIONS.includes(metric) && data.d < 2) return 'needs at least two columns';
  if (metric === 'braycurtis' && method.scale !== 'range' && hasNegatives(data)) {
    return 'cannot take negative values';
  }
  return undefined;
}

/** Codes have no centres. */
export function linkageApplies(linkage: Linkage, data?: Dataset): boolean {
  return !(isGeometric(linkage) && holdsCodes(data));
}

export function scaleApplies(scale: Scale, { metric }: Method): boolean {
  if (metric && UNSCALED.includes(metric)) return scale === 'none';
  return !scaleConflict(scale, metric);
}

export function algorithmApplies(algorithm: Algorithm, method: Method, data?: Dataset): boolean {
  if (algorithm in SOLE_LINKAGE) return linkageOf(method) === SOLE_LINKAGE[algorithm];
  return algorithm === 'auto' || !data || data.n <= MOST_NAIVE_ROWS;
}

/** The bootstrap resamples columns, and a place needs both of its own. */
export function supportApplies(data: Dataset | undefined, method: Method): boolean {
  return data?.kind === 'observations' && data.d > 1 && metricOf(method, data) !== 'greatcircle';
}

/**
 * The chosen method, less its defaults and whatever does not apply. It names its metric unless that
 * is Euclidean and the dataset's own too, so it means the same with or without the dataset.
 */
export function applicableMethod(chosen: Method, data?: Dataset): Method {
  const { p, scale = 'none', algorithm = 'auto' } = chosen;
  const method: Method = {};
  const linkage = linkageOf(chosen);
  if (linkage !== 'complete' && linkageApplies(linkage, data)) method.linkage = linkage;
  if (algorithm !== 'auto' && algorithmApplies(algorithm, chosen, data))
    method.algorithm = algorithm;
  if (data?.kind === 'distances') return method;
  const rest = { ...method, scale };
  const usable = chosen.metric && !metricObstacle(chosen.metric, rest, data);
  const metric = metricOf(usable ? chosen : rest, data);
  if (metric !== 'euclidean' || defaultMetric(data) !== 'euclidean') method.metric = metric;
  if (method.metric === 'minkowski' && p !== undefined) method.p = p;
  if (scale !== 'none' && scaleApplies(scale, method) && !holdsCodes(data)) method.scale = scale;
  return method;
}

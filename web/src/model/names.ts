import type { Dataset } from './dataset.ts';
import {
  type Algorithm,
  type Linkage,
  type Method,
  type Metric,
  metricOf,
  type Scale,
} from './method.ts';

/** What a reader sees, as it stands within a sentence. */
export const LINKAGE_NAMES: Record<Linkage, string> = {
  complete: 'complete',
  single: 'single',
  average: 'average',
  weighted: 'weighted',
  ward: 'Ward',
  ward1: 'unsquared Ward',
  centroid: 'centroid',
  median: 'median',
};

export const METRIC_NAMES: Record<Metric, string> = {
  euclidean: 'Euclidean',
  sqeuclidean: 'squared Euclidean',
  manhattan: 'Manhattan',
  chebyshev: 'Chebyshev',
  minkowski: 'Minkowski',
  cosine: 'cosine',
  correlation: 'correlation',
  abscorrelation: 'absolute correlation',
  spearman: 'Spearman',
  canberra: 'Canberra',
  braycurtis: 'Bray-Curtis',
  hamming: 'Hamming',
  jaccard: 'Jaccard',
  gower: 'Gower',
  differences: 'differences',
  greatcircle: 'great-circle',
};

export function distanceName(metric: Metric): string {
  return metric === 'differences' ? 'number of differences' : `${METRIC_NAMES[metric]} distance`;
}

/** What the heights under a metric measure, as an axis would say it. */
export function heightName(metric: Metric): string {
  return `${distanceName(metric)}${metric === 'greatcircle' ? ' in km' : ''}`;
}

/** A distance, written already, with its unit if the metric has one: "2 km", "10 differences". */
export function withUnit(
  distance: string,
  { data, method = {} }: { data?: Dataset; method?: Method },
): string {
  const metric = data?.kind === 'distances' ? undefined : metricOf(method, data);
  if (metric === 'greatcircle') return `${distance} km`;
  if (metric !== 'differences') return distance;
  return `${distance} ${distance === '1' ? 'difference' : 'differences'}`;
}

export const SCALE_NAMES: Record<Scale, string> = {
  none: 'none',
  zscore: 'z-scores',
  range: 'range 0 to 1',
};

export const ALGORITHM_NAMES: Record<Algorithm, string> = {
  auto: 'exact, fastest',
  naive: 'exact, textbook',
  clink: 'CLINK, approximate',
  slink: 'SLINK, exact',
};

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

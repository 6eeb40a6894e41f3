import type { Algorithm, Linkage, Metric, Scale } from './method.ts';

/** What a reader sees, as it stands within a sentence. */
export const LINKAGE_NAMES: Record<Linkage, string> = {
  complete: 'complete',
  single: 'single',
  average: 'average',
  weighted: 'weighted',
  ward: 'Ward',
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
};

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

// The parts of a method that cannot go together. The library refuses them and the page disables
// them. The core takes a method as given, and checks only the values.

import { type Dataset, holdsCodes } from './dataset.ts';
import {
  type Algorithm,
  isGeometric,
  type Linkage,
  linkageOf,
  type Method,
  type Metric,
  type Scale,
} from './method.ts';
import { placeColumns } from './places.ts';

/** The one linkage that an algorithm builds. The others build any. */
export const SOLE_LINKAGE: Partial<Record<Algorithm, Linkage>> = {
  clink: 'complete',
  slink: 'single',
};

/** Why a metric is impossible, as the rest of a sentence that starts with its name. */
export function metricConflict(metric: Metric, method: Method, data?: Dataset): string | undefined {
  if (data?.kind !== 'observations') return undefined;
  if (holdsCodes(data) && metric !== 'differences' && metric !== 'hamming') {
    return `needs measurements, and ${data.holds} are only alike or not`;
  }
  if (metric === 'greatcircle' && !placeColumns(data)) {
    return 'needs two columns, or else one headed “latitude” and one “longitude”';
  }
  if (metric !== 'euclidean' && isGeometric(linkageOf(method))) {
    return 'cannot be used with this linkage, which needs Euclidean distances';
  }
  return undefined;
}

/** Why a metric cannot take a scaling, in the same form. */
export function scaleConflict(scale: Scale, metric?: Metric): string | undefined {
  if (metric === 'greatcircle' && scale !== 'none') return 'needs degrees, so it takes no scaling';
  if (metric === 'braycurtis' && scale === 'zscore') {
    return 'takes no negative values, and z-scores have some';
  }
  return undefined;
}

import type { Distances } from '../model/dataset.ts';
import { linkageOf, type Metric, metricOf } from '../model/method.ts';
import { capitalised, METRIC_NAMES } from '../model/names.ts';
import type { SceneOptions } from './options.ts';
import { formatNumber } from './text.ts';

/** Each of these is 1 less a similarity. */
const METRICS: Metric[] = [
  'braycurtis',
  'jaccard',
  'hamming',
  'gower',
  'cosine',
  'correlation',
  'abscorrelation',
  'spearman',
];
/** Under these a height is a distance between rows, or a mean of such. */
const LINKAGES = ['complete', 'single', 'average', 'weighted'];

const exceeding = new WeakMap<Distances, boolean>();

function exceedsOne(data: Distances): boolean {
  if (!exceeding.has(data))
    exceeding.set(
      data,
      data.values.some((value) => value > 1),
    );
  return exceeding.get(data) === true;
}

export interface Similarity {
  name: string;
  /** The per cent for a height, without its sign. */
  format(height: number): string;
}

/** The similarity that heights stand for, if there is one. */
export function similarityOf({ data, method }: SceneOptions): Similarity | undefined {
  if (method && !LINKAGES.includes(linkageOf(method))) return undefined;
  const metric = method && data?.kind !== 'distances' ? metricOf(method, data) : undefined;
  if (metric && !METRICS.includes(metric)) return undefined;
  const whole = data?.kind === 'distances' ? (data.sameness ?? 1) : 1;
  if (data?.kind === 'distances' && !data.sameness && exceedsOne(data)) return undefined;
  return {
    name: capitalised(`${metric ? `${METRIC_NAMES[metric]} ` : ''}similarity in %`),
    format: (height) => formatNumber(+(100 - (100 * height) / whole).toFixed(8), 10),
  };
}

/** The similarity with which the axis is numbered, if it is. */
export function shownSimilarity(options: SceneOptions): Similarity | undefined {
  return options.similarity ? similarityOf(options) : undefined;
}

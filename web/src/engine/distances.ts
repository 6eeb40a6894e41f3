import type { Distances } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import { MOST_DISTANCE_ROWS } from '../model/heatmap.ts';
import { callCore, pairWork } from './call.ts';
import type { ClusterOptions } from './cluster.ts';
import { type Clusterable, datasetFrom } from './data.ts';
import { checkOptions } from './options.ts';

/** The distances from which `cluster(input, options)` makes its tree. */
export async function distanceMatrix(
  input: Clusterable,
  options: ClusterOptions = {},
): Promise<Distances> {
  checkOptions(options);
  const data = datasetFrom(input);
  if (data.kind === 'distances') return data;
  const { n, labels, annotations } = data;
  if (n > MOST_DISTANCE_ROWS) {
    const [most, found] = [MOST_DISTANCE_ROWS, n].map((rows) => rows.toLocaleString('en'));
    throw new FarlinkError(
      'too-large',
      `The distances can be listed for up to ${most} rows, and this table has ${found}.`,
    );
  }
  const request = { data, method: options };
  const values = await callCore<Float64Array>('allDistances', request, pairWork(data), options);
  return { kind: 'distances', n, values, labels, annotations };
}

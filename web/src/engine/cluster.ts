import type { JobControl, Method } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';
import { callCore, pairWork, SCAN_BYTES } from './call.ts';
import { type Clusterable, datasetFrom } from './data.ts';
import { checkOptions } from './options.ts';

export type ClusterOptions = Method & JobControl;

/** Clusters the rows of a table, or given distances. By default, by exact complete linkage. */
export async function cluster(input: Clusterable, options: ClusterOptions = {}): Promise<Tree> {
  checkOptions(options);
  const data = datasetFrom(input);
  const work = pairWork(data) + (options.algorithm === 'naive' ? data.n ** 3 / 3 : 0);
  const tree = await callCore<Tree>(
    'cluster',
    { data, method: options },
    work,
    options,
    SCAN_BYTES,
  );
  if (data.labels) tree.labels = data.labels;
  return tree;
}

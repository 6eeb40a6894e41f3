import { cluster } from '../engine/cluster.ts';
import type { Observations } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import type { Shading } from '../model/figure.ts';
import { type JobControl, linkageOf, type Method } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';
import { shadingFor, toCells } from './cells.ts';

/** A tree of a table's columns, with the method that made it. */
export type ColumnTree = Tree & { method?: Method };

/**
 * Clusters a table's columns as its heatmap shades them, by the linkage and metric of the rows.
 * Where that metric is undefined between two columns it is Euclidean, and where that is undefined
 * too, or there is one column, there is no tree.
 */
export async function clusterColumns(
  data: Observations,
  options: Method & JobControl & { shading?: Shading } = {},
): Promise<ColumnTree | undefined> {
  const { n, d } = data;
  const { p, signal, onProgress, cores, shading = shadingFor(options) } = options;
  if (d < 2) return undefined;
  const { value } = toCells(data, shading);
  const values = new Float64Array(n * d);
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < d; column++) values[column * n + row] = value(row, column);
  }
  const columns: Observations = { kind: 'observations', n: d, d: n, values, labels: data.columns };

  // Gower would scale each row, which the heatmap does not show.
  const preferred = options.metric === 'gower' ? undefined : options.metric;
  for (const metric of new Set([preferred ?? 'euclidean', 'euclidean'] as const)) {
    const method = { linkage: linkageOf(options), metric, p };
    try {
      return { ...(await cluster(columns, { ...method, signal, onProgress, cores })), method };
    } catch (error) {
      if (!(error instanceof FarlinkError)) throw error;
    }
  }
  return undefined;
}

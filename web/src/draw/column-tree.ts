import { cluster } from '../engine/cluster.ts';
import { holdsCodes, type Observations } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import { type Basis, basisFor } from '../model/heatmap.ts';
import { type JobControl, linkageOf, type Method } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';
import { valuesOn } from './cells.ts';

/** A tree of a table's columns, with the method that made it. */
export type ColumnTree = Tree & { method?: Method; basis?: Basis };

/**
 * Clusters a table's columns, as values or as the z-scores that `shading` names, by the linkage and
 * metric of the rows. Where that metric is undefined between two columns it is Euclidean. Where that
 * is undefined too, or the table has one column or holds codes, there is no tree.
 */
export async function clusterColumns(
  data: Observations,
  options: Method & JobControl & { shading?: Basis } = {},
): Promise<ColumnTree | undefined> {
  const { n, d } = data;
  const { p, signal, onProgress, cores, shading: basis = basisFor(options) } = options;
  if (d < 2 || holdsCodes(data)) return undefined;
  const value = valuesOn(data, basis);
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
      return {
        ...(await cluster(columns, { ...method, signal, onProgress, cores })),
        method,
        basis,
      };
    } catch (error) {
      if (!(error instanceof FarlinkError)) throw error;
    }
  }
  return undefined;
}

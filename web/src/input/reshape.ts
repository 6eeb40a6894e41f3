import type { Dataset, Observations } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import { selectRows } from '../model/select.ts';
import { range } from './grid.ts';

/** The columns as rows. The two kinds of annotation change places. */
export function transposed(table: Observations): Observations {
  const { n, d, values, labels, columns, annotations, columnAnnotations, holds } = table;
  const turned = new (values.constructor as Float64ArrayConstructor)(values.length);
  for (let i = 0; i < n; i++) {
    for (let k = 0; k < d; k++) turned[k * n + i] = values[i * d + k];
  }
  return {
    kind: 'observations',
    n: d,
    d: n,
    values: turned,
    labels: columns,
    columns: labels,
    ...(columnAnnotations && { annotations: columnAnnotations }),
    ...(annotations && { columnAnnotations: annotations }),
    ...(holds && holds !== 'places' && { holds }),
  };
}

/** A dataset without some rows. */
export function without(data: Dataset, omitted: number[]): Dataset {
  const gone = new Set(omitted);
  const kept = range(data.n).filter((row) => !gone.has(row));
  if (kept.length + gone.size !== data.n) {
    throw new FarlinkError('bad-option', `omitRows names a row that is not among the ${data.n}.`);
  }
  return selectRows(data, kept);
}

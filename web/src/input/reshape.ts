import { condensedIndex, type Dataset, labelOf, type Observations } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import { range } from './grid.ts';

/** The columns as rows. Annotations describe the old rows, so they are dropped. */
export function transposed({ n, d, values, labels, columns }: Observations): Observations {
  const turned = new Float64Array(values.length);
  for (let i = 0; i < n; i++) {
    for (let k = 0; k < d; k++) turned[k * n + i] = values[i * d + k];
  }
  return { kind: 'observations', n: d, d: n, values: turned, labels: columns, columns: labels };
}

/** A dataset without some rows. Rows that had only a number keep it as their label. */
export function without(data: Dataset, omitted: number[]): Dataset {
  const gone = new Set(omitted);
  const kept = range(data.n).filter((row) => !gone.has(row));
  const n = kept.length;
  if (n + gone.size !== data.n) {
    throw new FarlinkError('bad-option', `omitRows names a row that is not among the ${data.n}.`);
  }
  const values = new Float64Array(data.kind === 'distances' ? (n * (n - 1)) / 2 : n * data.d);
  let at = 0;
  kept.forEach((row, i) => {
    if (data.kind === 'distances') {
      for (let j = i + 1; j < n; j++)
        values[at++] = data.values[condensedIndex(data.n, row, kept[j])];
    } else for (let k = 0; k < data.d; k++) values[at++] = data.values[row * data.d + k];
  });
  const labels = kept.map((row) => labelOf(data, row));
  const annotations = data.annotations?.map((annotation) => ({
    ...annotation,
    values: kept.map((row) => annotation.values[row]),
  }));
  return { ...data, n, values, labels, annotations };
}

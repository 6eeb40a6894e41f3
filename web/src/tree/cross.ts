import type { Annotation } from '../model/dataset.ts';

export interface CrossTable {
  /** The commonest first, and '' for missing values last. */
  categories: string[];
  totals: number[];
  /** How many of some rows fall in each category. */
  count(rows: Int32Array): number[];
}

/** Counts an annotation's categories within groups. */
export function crossWith({ values }: Annotation): CrossTable {
  const totals = new Map<string, number>();
  for (const value of values) totals.set(value, (totals.get(value) ?? 0) + 1);
  const sorted = [...totals].sort((a, b) => Number(!a[0]) - Number(!b[0]) || b[1] - a[1]);
  const places = new Map(sorted.map(([category], place) => [category, place]));
  return {
    categories: sorted.map(([category]) => category),
    totals: sorted.map(([, total]) => total),
    count(rows) {
      const counts = sorted.map(() => 0);
      for (const row of rows) counts[places.get(values[row]) as number]++;
      return counts;
    },
  };
}

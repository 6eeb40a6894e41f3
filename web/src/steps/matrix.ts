import { formatNumber } from '../draw/text.ts';
import type { MergeReplay } from '../engine/steps.ts';
import { condensedIndex } from '../model/dataset.ts';
import { clustersAfter } from './clusters.ts';
import type { Cell, Cluster } from './step.ts';
import { figures } from './words.ts';

/** Distances that differ by less than these shares, of themselves or of the greatest, are equal on paper. */
const ROUNDING = { own: 1e-9, greatest: 1e-14 };

/** The proximity matrix between two merges. */
export interface Matrix {
  clusters: Cluster[];
  /** Those of the smallest entry. The pair that merges comes first. */
  pairs: Cluster[][];
  /** Those that would tie with it, but for the rounding of binary arithmetic. */
  pairsOnPaper: Cluster[][];
  distance(a: Cluster, b: Cluster): number;
  entry(a: Cluster, b: Cluster): Cell;
}

/** The matrix after m merges. The last one has no entries, and no smallest pair. */
export function matrixAfter({ tree, stages }: MergeReplay, m: number): Matrix {
  const clusters = clustersAfter(tree, m);
  const { distances = [], smallest = [] } = stages[m] ?? {};
  const place: number[] = [];
  for (const [index, { rows }] of clusters.entries()) place[rows[0]] = index;
  const indexOf = ({ rows: [a] }: Cluster, { rows: [b] }: Cluster) =>
    condensedIndex(clusters.length, place[Math.min(a, b)], place[Math.max(a, b)]);
  const distance = (a: Cluster, b: Cluster) => distances[indexOf(a, b)];

  const pairs: Cluster[][] = [];
  const ranks: Cell['rank'][] = [];
  for (let at = 0; at < smallest.length; at += 2) {
    const [a, b] = [smallest[at], smallest[at + 1]].map((row) => clusters[place[row]]);
    pairs.push([a, b]);
    ranks[indexOf(a, b)] = at === 0 ? 'smallest' : 'tied';
  }

  const least = Math.min(...distances);
  const slack = Math.max(ROUNDING.own * least, ROUNDING.greatest * Math.max(...distances));
  const pairsOnPaper = clusters
    .flatMap((a, i) => clusters.slice(i + 1).map((b) => [a, b]))
    .filter(([a, b]) => !ranks[indexOf(a, b)] && distance(a, b) - least <= slack);
  for (const [a, b] of pairsOnPaper) ranks[indexOf(a, b)] = 'rounded';

  // An entry that is truly greater must not look like the smallest.
  const next = Math.min(...[...distances].filter((value) => value - least > slack));
  const alike = (value: number) => figures(value) === figures(least);
  let digits = 5;
  while (formatNumber(next, digits) === formatNumber(least, digits) && digits < 15) digits++;
  const text = (value: number) =>
    alike(next) && alike(value) ? formatNumber(value, digits) : figures(value);

  return {
    clusters,
    pairs,
    pairsOnPaper,
    distance,
    entry(a, b) {
      if (a.rows[0] === b.rows[0]) return { text: '0' };
      const rank = ranks[indexOf(a, b)];
      return { text: text(rank ? least : distance(a, b)), rank };
    },
  };
}

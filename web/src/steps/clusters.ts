import { groupColour } from '../draw/palette.ts';
import type { Tree } from '../model/tree.ts';
import type { Cluster } from './step.ts';

/** The cluster at each node of a tree. One that grows keeps the colour of its larger part. */
export function nodeClusters({ n, left, right }: Tree): Cluster[] {
  const nodes: Cluster[] = Array.from({ length: n }, (_, row) => ({ rows: [row] }));
  let colours = 0;
  for (let merge = 0; merge < n - 1; merge++) {
    const [a, b] = [nodes[left[merge]], nodes[right[merge]]];
    nodes.push({
      rows: [...a.rows, ...b.rows].sort((i, j) => i - j),
      colour: (b.rows.length > a.rows.length ? b : a).colour ?? groupColour(++colours),
    });
  }
  return nodes;
}

/** The clusters that stand after so many merges, in rising order of name. */
export function clustersAfter(tree: Tree, merges: number): Cluster[] {
  const merged = [...tree.left.slice(0, merges), ...tree.right.slice(0, merges)];
  return nodeClusters(tree)
    .filter((_, node) => node < tree.n + merges && !merged.includes(node))
    .sort((a, b) => a.rows[0] - b.rows[0]);
}

export function clusterOf(clusters: Cluster[], row: number): Cluster | undefined {
  return clusters.find(({ rows }) => rows.includes(row));
}

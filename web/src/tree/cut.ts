import { FarlinkError } from '../model/error.ts';
import type { Cut, Tree } from '../model/tree.ts';

/**
 * Each row's group, numbered from 1 in drawn order. `k` gives exactly k groups; `height` joins the
 * merges whose whole subtree is at or below it.
 */
export function cut(tree: Tree, at: Cut): Int32Array {
  const { n, left, right, order } = tree;
  const joined = joinedMerges(tree, at);

  // Parents come after their children, so a backward pass hands each group's top node down.
  const top = new Int32Array(2 * n - 1);
  top[2 * n - 2] = 2 * n - 2;
  for (let merge = n - 2; merge >= 0; merge--) {
    top[left[merge]] = joined[merge] ? top[n + merge] : left[merge];
    top[right[merge]] = joined[merge] ? top[n + merge] : right[merge];
  }

  const groups = new Int32Array(n);
  const numbers = new Int32Array(2 * n - 1);
  let count = 0;
  for (let rank = 0; rank < n; rank++) {
    const row = order[rank];
    numbers[top[row]] ||= ++count;
    groups[row] = numbers[top[row]];
  }
  return groups;
}

function joinedMerges({ n, left, right, height }: Tree, at: Cut): Uint8Array {
  const { k, height: limit }: { k?: number; height?: number } = at ?? {};
  const joined = new Uint8Array(n - 1);
  if (k !== undefined && limit === undefined) {
    if (Number.isInteger(k) && k >= 1 && k <= n) return joined.fill(1, 0, n - k);
    throw new FarlinkError(
      'bad-option',
      `${n} rows cannot be cut into k = ${k} groups. Give a whole number from 1 to ${n}.`,
    );
  }
  if (k !== undefined || typeof limit !== 'number' || Number.isNaN(limit)) {
    throw new FarlinkError(
      'bad-option',
      `Cut at either k or a height, such as { k: 3 } or { height: 1.5 }. Got k = ${k} and height = ${limit}.`,
    );
  }
  const isJoined = (node: number) => node < n || joined[node - n] === 1;
  for (let merge = 0; merge < n - 1; merge++) {
    if (height[merge] <= limit && isJoined(left[merge]) && isJoined(right[merge]))
      joined[merge] = 1;
  }
  return joined;
}

/** How many groups `cut` gave: the number of the last row drawn. */
export function groupCount(tree: Tree, groups: Int32Array): number {
  return groups[tree.order[tree.n - 1]];
}

/** The size of group g is at g - 1. */
export function groupSizes(groups: Int32Array): Int32Array {
  let count = 0;
  for (let row = 0; row < groups.length; row++) count = Math.max(count, groups[row]);
  const sizes = new Int32Array(count);
  for (let row = 0; row < groups.length; row++) sizes[groups[row] - 1]++;
  return sizes;
}

/** The rows of group g, rising, are at g - 1. */
export function rowsByGroup(groups: Int32Array): Int32Array[] {
  const sizes = groupSizes(groups);
  const rows = new Int32Array(groups.length);
  let end = 0;
  const lists = Array.from(sizes, (size) => {
    end += size;
    return rows.subarray(end - size, end);
  });
  for (let row = groups.length - 1; row >= 0; row--) {
    lists[groups[row] - 1][--sizes[groups[row] - 1]] = row;
  }
  return lists;
}

/** A height gives the cut into k groups if it is at least `below` and under `above`. */
function gapAt({ n, right, height }: Tree, k: number): { below: number; above: number } {
  let below = 0;
  for (let merge = 0; merge < n - k; merge++) below = Math.max(below, height[merge]);
  // Of the open merges, a rising line would first reach one whose branches are both whole groups.
  let above = Infinity;
  for (let merge = n - k; merge < n - 1; merge++) {
    if (right[merge] < 2 * n - k) above = Math.min(above, height[merge]);
  }
  return { below, above };
}

/** The height of a line that shows the cut: for k, midway between the merges on either side. */
export function cutHeight(tree: Tree, at: Cut): number {
  if ('height' in at) return at.height;
  const { below, above } = gapAt(tree, at.k);
  return at.k === 1 ? below : (below + above) / 2;
}

/**
 * A short number that, as a height, gives the same groups as this cut. There is none where k parts
 * merges of one height, or an inverted pair.
 */
export function heightGiving(tree: Tree, at: Cut): number | undefined {
  if ('height' in at) return at.height;
  const { below, above } = gapAt(tree, at.k);
  if (below >= above) return undefined;
  const line = cutHeight(tree, at);
  for (let digits = 4; digits < 17; digits++) {
    const rounded = Number(line.toPrecision(digits));
    if (rounded >= below && rounded < above) return rounded;
  }
  return below;
}

/** A cut as it was asked for: "k = 3", or "≤ 7" for a threshold. */
export function cutLabel(at: Cut, count: number): string {
  return 'height' in at ? `≤ ${at.height}` : `k = ${count}`;
}

/** The nearest cut that this tree allows, for settings that outlive the data they were made for. */
export function cutWithin(tree: { n: number }, at: Cut): Cut {
  return 'k' in at && at.k > tree.n ? { k: tree.n } : at;
}

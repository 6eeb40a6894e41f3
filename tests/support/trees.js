// Trees made without clustering, in any shape and at any size. A browser can import this too.

/** The tree of these [node, node, height] merges, drawn left before right. */
export function treeOf(merges, labels) {
  const n = merges.length + 1;
  const left = Int32Array.from(merges, ([a, b]) => Math.min(a, b));
  const right = Int32Array.from(merges, ([a, b]) => Math.max(a, b));
  const height = Float64Array.from(merges, ([, , level]) => level);
  const size = new Int32Array(n - 1);
  const sizeOf = (node) => (node < n ? 1 : size[node - n]);
  for (let i = 0; i < n - 1; i++) size[i] = sizeOf(left[i]) + sizeOf(right[i]);
  const order = [];
  for (const pending = [2 * n - 2]; pending.length > 0; ) {
    const node = pending.pop();
    if (node < n) order.push(node);
    else pending.push(right[node - n], left[node - n]);
  }
  return {
    n,
    left,
    right,
    height,
    size,
    order: Int32Array.from(order),
    ties: new Int32Array(),
    labels,
  };
}

/** Each row joins all those before it, so the tree is n - 1 deep. */
export function chain(n, heightAt = (merge) => merge + 1) {
  return treeOf(Array.from({ length: n - 1 }, (_, i) => [i ? n + i - 1 : 0, i + 1, heightAt(i)]));
}

/** Merges two of the open clusters at each height. `pick(count)` chooses among that many. */
export function grown(heights, pick) {
  const n = heights.length + 1;
  const open = Array.from({ length: n }, (_, row) => row);
  const take = () => {
    const at = pick(open.length);
    const node = open[at];
    open[at] = open.at(-1);
    open.pop();
    return node;
  };
  return treeOf(
    heights.map((height, merge) => {
      const pair = [take(), take(), height];
      open.push(n + merge);
      return pair;
    }),
  );
}

/** Rows a to d, where the last merge is lower than the one beneath it. */
export const INVERTED = treeOf(
  [
    [0, 1, 1],
    [2, 4, 3],
    [3, 5, 2],
  ],
  ['a', 'b', 'c', 'd'],
);

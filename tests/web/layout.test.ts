import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nodeAt } from '../../web/src/layout/hit.ts';
import { branchesOf, endOf, nodeOver, place, startOf } from '../../web/src/layout/placement.ts';
import { linearProjection, radialProjection } from '../../web/src/layout/projection.ts';
import { splitTree } from '../../web/src/layout/split.ts';
import { binLeaves, ceilingFor, summarise } from '../../web/src/layout/summary.ts';
import { neighbour } from '../../web/src/layout/walk.ts';
import { heightOf, members, rootOf } from '../../web/src/tree/members.ts';
import { landmark, tightCeiling } from '../../web/src/viewer/zoom.ts';
import { randomSource } from '../bench/data.js';
import { anyTree, anyTreeAndMerges, SEEDED } from '../support/any-tree.ts';
import { chain, grown, INVERTED } from '../support/trees.js';

const check = (arbitrary, holds) => fc.assert(fc.property(arbitrary, holds), SEEDED);
const PIXELS = 600;

/** A horizontal tree of `pitch` pixels a slot, seen from `y` through a window PIXELS high. */
function viewOf(placement, pitch, y = 0, height = PIXELS) {
  const { slots } = placement;
  return linearProjection({ x: 0, y: 0, width: 800, height: slots * pitch }, 'left', {
    slots,
    ceiling: ceilingFor(placement, slots),
    view: { x: 0, y, width: 800, height },
  });
}

describe('place', () => {
  test('a merge stands midway between its branches, which share out its slots', () => {
    check(anyTreeAndMerges, ([tree, collapsed]) => {
      const placement = place(tree, collapsed);
      expect(endOf(placement, rootOf(tree))).toBe(placement.slots);
      for (let node = tree.n; node <= rootOf(tree); node++) {
        const [a, b] = branchesOf(placement, node);
        expect(endOf(placement, a)).toBe(startOf(placement, b));
        expect(startOf(placement, a)).toBeLessThan(endOf(placement, a));
        if (placement.collapsed.has(node)) continue;
        const { position } = placement;
        expect(position[node]).toBe((position[a] + position[b]) / 2);
      }
    });
  });

  test('a collapsed merge takes the room of one row', () => {
    check(anyTreeAndMerges, ([tree, collapsed]) => {
      const placement = place(tree, collapsed);
      const { tips } = summarise(placement, viewOf(placement, 20, 0, Infinity));
      expect(tips.map((tip) => startOf(placement, tip))).toEqual([...tips.keys()]);
      expect(placement.slots).toBe(tips.length);
    });
  });

  test('the ends of a subtree lead back to it', () => {
    check(anyTree, (tree) => {
      const placement = place(tree);
      for (let node = 0; node <= rootOf(tree); node++) {
        expect(nodeOver(placement, startOf(placement, node), endOf(placement, node) - 1)).toBe(
          node,
        );
      }
    });
  });

  test('the axis of an inverted tree reaches its highest merge, not its root', () => {
    expect(ceilingFor(place(INVERTED), 4)).toBe(3);
  });
});

describe('projections', () => {
  const square = { x: 20, y: 30, width: 400, height: 400 };
  const extent = { slots: 50, ceiling: 8 };
  test.each([
    ...['left', 'top', 'right', 'bottom'].map((root) => [
      root,
      linearProjection(square, root, extent),
    ]),
    ['centre', radialProjection(square, extent)],
  ])(
    'with the root at the %s, depth is proportional to height and points invert',
    (_, projection) => {
      const { depth, point, invert } = projection;
      expect(depth(6)).toBeCloseTo(3 * depth(2));
      for (const slot of [0.5, 20, 49.5]) {
        expect(invert(point(slot, 90))).toEqual([expect.closeTo(slot), expect.closeTo(90)]);
      }
    },
  );

  test('the window of a zoomed circle holds every slot that is in view', () => {
    const corner = fc.integer({ min: -200, max: 4000 });
    check(fc.tuple(corner, corner), ([x, y]) => {
      const view = { x, y, width: 700, height: 500 };
      const circle = { x: 0, y: 0, width: 4000, height: 4000 };
      const { window, point } = radialProjection(circle, { ...extent, view });
      for (let slot = 0.5; slot < 50; slot++) {
        const seen = [0, 500, 1000, 1800]
          .map((depth) => point(slot, depth))
          .some(([px, py]) => px > x && px < x + 700 && py > y && py < y + 500);
        if (seen) expect(slot).toSatisfy(() => slot >= window[0] && slot <= window[1]);
      }
    });
  });
});

test('a close view of either end of a circle does not take in all its slots', () => {
  const circle = { x: 0, y: 0, width: 2e6, height: 2e6 };
  const extent = { slots: 1e6, ceiling: 1 };
  for (const slot of [0, 1e6, 1.02e6]) {
    const [x, y] = radialProjection(circle, extent).point(slot, 0);
    const view = { x: x - 300, y: y - 300, width: 600, height: 600 };
    const [from, to] = radialProjection(circle, { ...extent, view }).window;
    expect(to - from).toBeLessThan(100);
  }
});

describe('summarise', () => {
  test('given room, it draws every merge and row that is not collapsed', () => {
    check(anyTreeAndMerges, ([tree, collapsed]) => {
      const placement = place(tree, collapsed);
      const { forks, tips } = summarise(placement, viewOf(placement, 20, 0, Infinity));
      expect(tips.flatMap((tip) => [...members(tree, tip)])).toEqual([...tree.order]);
      expect(tips.every((tip) => tip < tree.n || placement.collapsed.has(tip))).toBe(true);
      expect(forks).toHaveLength(tips.length - 1);
    });
  });

  const random = randomSource(1);
  const rising = (n) => Array.from({ length: n - 1 }, (_, merge) => merge);
  test.each([
    ['a random tree', (n) => grown(rising(n), random.below)],
    ['a chain', (n) => chain(n)],
    ['identical rows', (n) => chain(n, () => 0)],
  ])('the work for %s of 200,000 rows follows the pixels, at every zoom', (_, make) => {
    const placement = place(make(200_000));
    for (const pitch of [PIXELS / 200_000, 0.05, 1, 14]) {
      for (const along of [0, 0.4, 1]) {
        const projection = viewOf(placement, pitch, along * (200_000 * pitch - PIXELS));
        const { forks, tips } = summarise(placement, projection);
        expect(forks.length + tips.length).toBeLessThan(8 * PIXELS);
        expect(binLeaves(placement, projection).length).toBeLessThan(PIXELS + 3);
        if (pitch < 14) continue;
        const [from, to] = projection.window;
        expect(tips).toEqual([...placement.order.subarray(Math.floor(from), Math.ceil(to))]);
      }
    }
  });
});

describe('finding nodes', () => {
  test('a point on a merge, or on a label, finds it', () => {
    const placement = place(INVERTED);
    const projection = viewOf(placement, 40);
    const summary = summarise(placement, projection);
    const at = (slot, depth) =>
      nodeAt(placement, projection, summary, projection.point(slot, depth), {
        radius: 10,
        beyond: 50,
      });
    for (const merge of [0, 1, 2]) {
      const depth = projection.depth(INVERTED.height[merge]);
      expect(at(placement.position[4 + merge], depth)).toBe(4 + merge);
    }
    expect([at(0.5, -20), at(0.5, -60), at(1, 100)]).toEqual([3, undefined, undefined]);
  });

  test('moves along the leaves visit every tip, and moves toward the leaves can be undone', () => {
    check(anyTreeAndMerges, ([tree, collapsed]) => {
      const placement = place(tree, collapsed);
      const { forks, tips } = summarise(placement, viewOf(placement, 20, 0, Infinity));
      const moved = (direction) => tips.map((tip) => neighbour(placement, tip, direction));
      expect(moved('next')).toEqual([...tips.slice(1), tips.at(-1)]);
      expect(moved('previous')).toEqual([tips[0], ...tips.slice(0, -1)]);
      for (const { node } of forks) {
        expect(neighbour(placement, neighbour(placement, node, 'leaves'), 'root')).toBe(node);
      }
    });
  });
});

describe('gaps', () => {
  const rect = { x: 0, y: 0, width: 100, height: 110 };
  const extent = { slots: 1000, ceiling: 1, gaps: { at: [305, 700], size: 5 } };

  test('take their own pixels, and points on either side invert', () => {
    const { point, invert, pitch } = linearProjection(rect, 'left', extent);
    expect(pitch).toBe(0.1);
    expect([300, 305, 310, 1000].map((slot) => point(slot, 0)[1])).toEqual([30, 33, 36, 110]);
    for (const slot of [1, 304, 305, 306, 999]) expect(invert(point(slot, 0))[0]).toBeCloseTo(slot);
  });

  test('part the bins, which hold every row once', () => {
    const bins = binLeaves(place(chain(1000)), linearProjection(rect, 'left', extent));
    const starts = bins.map(({ ranks }) => ranks[0]);
    expect(bins.map(({ ranks }) => ranks[1])).toEqual([...starts.slice(1), 1000]);
    expect(starts).toEqual(expect.arrayContaining([0, 305, 700]));
  });
});

test('each block of a split tree joins its rows at their heights in the whole tree', () => {
  check(fc.tuple(anyTree, fc.infiniteStream(fc.nat(3))), ([tree, picks]) => {
    const drawn = Array.from({ length: tree.n }, () => picks.next().value);
    const used = [...new Set(drawn)].sort();
    const blockOf = drawn.map((block) => used.indexOf(block));
    const split = splitTree(tree, blockOf);
    expect(split.roots.map((root) => [...members(split, root)])).toEqual(
      used.map((_, block) => [...tree.order].filter((row) => blockOf[row] === block)),
    );
    const [whole, parted] = [place(tree), place(split)];
    const joinedAt = (placement, a, b) =>
      heightOf(placement.tree, nodeOver(placement, placement.first[a], placement.first[b]));
    for (let rank = 1; rank < tree.n; rank++) {
      const [a, b] = split.order.subarray(rank - 1);
      if (blockOf[a] === blockOf[b]) expect(joinedAt(parted, a, b)).toBe(joinedAt(whole, a, b));
    }
    const { forks } = summarise(parted, viewOf(parted, 20, 0, Infinity));
    expect(forks).toHaveLength(tree.n - used.length);
  });
});

describe('moving about', () => {
  test('after a collapse, the place that is kept was in view and lies on the wedge', () => {
    check(fc.tuple(anyTree, fc.nat(), fc.nat()), ([tree, pick, offset]) => {
      const merge = pick % (tree.n - 1);
      const node = tree.n + merge;
      const [before, after] = [place(tree), place(tree, [merge])];
      const from = startOf(before, node) + (offset % tree.size[merge]);
      const [was, now] = landmark(before, after, [from, from + 1], node);
      expect(Math.abs(was - from - 0.5)).toBeLessThanOrEqual(0.5);
      expect(Math.abs(now - after.position[node])).toBeLessThanOrEqual(0.5);
    });
  });

  test('the axis closes in on a tight cluster, and on no other', () => {
    const placement = place(chain(40, (merge) => (merge < 19 ? 1 : 100)));
    const start = startOf(placement, 40 + 18);
    expect(tightCeiling(placement, [start, start + 20])).toBe(1.06);
    expect(tightCeiling(placement, [0, 40])).toBeUndefined();
  });
});

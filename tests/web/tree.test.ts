import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arrange } from '../../web/src/tree/arrange.ts';
import { cut, cutHeight, cutWithin, groupCount } from '../../web/src/tree/cut.ts';
import { members, parentOf } from '../../web/src/tree/members.ts';
import { anyTree, anyTreeAndMerges, rowsUnder, SEEDED } from '../support/any-tree.ts';
import { chain, INVERTED, treeOf } from '../support/trees.js';

const check = (arbitrary, holds) => fc.assert(fc.property(arbitrary, holds), SEEDED);
const drawn = (tree, groups) => [...tree.order].map((row) => groups[row]);
const sorted = (rows) => [...rows].sort((a, b) => a - b);
const merges = (tree) => Array.from(tree.height, (_, merge) => merge);
const isJoined = (tree, groups, merge) =>
  new Set(rowsUnder(tree, tree.n + merge).map((row) => groups[row])).size === 1;

function tallestUnder(tree, node) {
  const merge = node - tree.n;
  if (merge < 0) return 0;
  const below = [tree.left[merge], tree.right[merge]].map((child) => tallestUnder(tree, child));
  return Math.max(tree.height[merge], ...below);
}

describe('cut', () => {
  test('k gives exactly k groups, numbered from 1 in drawn order, by undoing the last merges', () => {
    check(fc.tuple(anyTreeAndMerges, fc.nat()), ([[plain, flipped], draw]) => {
      const tree = arrange(plain, { flipped });
      const k = 1 + (draw % tree.n);
      const groups = cut(tree, { k });
      const runs = drawn(tree, groups).filter((group, rank, all) => group !== all[rank - 1]);
      expect(runs).toEqual(Array.from({ length: k }, (_, i) => i + 1));
      expect(groupCount(tree, groups)).toBe(k);
      expect(merges(tree).map((merge) => isJoined(tree, groups, merge))).toEqual(
        merges(tree).map((merge) => merge < tree.n - k),
      );
    });
  });

  test('a height joins the merges whose whole subtree is at or below it', () => {
    check(fc.tuple(anyTree, fc.integer({ min: -1, max: 9 })), ([tree, height]) => {
      const groups = cut(tree, { height });
      expect(merges(tree).map((merge) => isJoined(tree, groups, merge))).toEqual(
        merges(tree).map((merge) => tallestUnder(tree, tree.n + merge) <= height),
      );
    });
  });

  test('the line for k gives the same groups wherever a height can', () => {
    check(anyTree, (tree) => {
      for (let height = 0; height <= 8; height++) {
        const groups = cut(tree, { height });
        const k = groupCount(tree, groups);
        if (String(cut(tree, { k })) !== String(groups)) continue;
        expect(cut(tree, { height: cutHeight(tree, { k }) })).toEqual(groups);
      }
    });
  });

  test('a low merge above a higher one stays open', () => {
    expect(drawn(INVERTED, cut(INVERTED, { height: 2.5 }))).toEqual([1, 2, 3, 3]);
    expect(drawn(INVERTED, cut(INVERTED, { k: 2 }))).toEqual([1, 2, 2, 2]);
  });

  test('a chain 50,000 deep, and 50,000 identical rows, are cut', () => {
    const deep = chain(50_001);
    expect(groupCount(deep, cut(deep, { height: 49_990 }))).toBe(11);
    const identical = chain(50_000, () => 0);
    expect(groupCount(identical, cut(identical, { height: 0 }))).toBe(1);
    expect(groupCount(identical, cut(identical, { k: 7 }))).toBe(7);
  });

  test.each([{ k: 0 }, { k: 5 }, { k: 1.5 }, { height: NaN }, { k: 2, height: 1 }, {}, undefined])(
    'refuses %o',
    (at) =>
      expect(() => cut(INVERTED, at)).toThrow(expect.objectContaining({ code: 'bad-option' })),
  );

  test('a k from larger data is brought within the tree', () => {
    expect(cutWithin(INVERTED, { k: 9 })).toEqual({ k: 4 });
  });
});

describe('arrange', () => {
  test('a flip swaps two branches and keeps the order within each', () => {
    const tree = treeOf([
      [0, 1, 1],
      [2, 3, 1],
      [4, 5, 2],
    ]);
    expect([...arrange(tree, { flipped: [2] }).order]).toEqual([2, 3, 0, 1]);
    expect([...arrange(tree, { flipped: [0, 99] }).order]).toEqual([1, 0, 2, 3]);
  });

  test('flips keep every subtree together, and undo themselves', () => {
    check(anyTreeAndMerges, ([tree, flipped]) => {
      const other = arrange(tree, { flipped });
      for (const merge of merges(tree)) {
        const node = tree.n + merge;
        expect(sorted(members(other, node))).toEqual(sorted(rowsUnder(tree, node)));
        expect(parentOf(tree, tree.right[merge])).toBe(node);
      }
      expect(arrange(other, { flipped }).order).toEqual(tree.order);
    });
  });
});

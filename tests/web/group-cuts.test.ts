import { describe, expect, test } from 'vitest';
import { arrange, cluster, cut, parse, toNewick } from '../../web/src/index.ts';
import { heightGiving } from '../../web/src/tree/cut.ts';
import { nameGroups, namesOf } from '../../web/src/tree/names.ts';
import { addresses, cutLevels } from '../../web/src/tree/thresholds.ts';
import { makeData } from '../bench/data.js';

const LINE = 'name,x\na,0\nb,1\nc,10\nd,12\ne,30\nf,31.5\n';

/** The labels of the rows that bear each name. */
function named(tree, at, names, data) {
  const groups = cut(tree, at);
  const list = namesOf(tree, groups, names, data);
  const rows = {};
  groups.forEach((group, row) => {
    const name = list[group - 1];
    if (name) rows[name] = (rows[name] ?? '') + (tree.labels?.[row] ?? data.values[row]);
  });
  return rows;
}

describe('the height of a cut into k', () => {
  test('does not exist between merges of one height', async () => {
    const tree = await cluster({ kind: 'distances', n: 4, values: [2, 9, 9, 9, 9, 2] });
    expect([1, 2, 3, 4].map((k) => heightGiving(tree, { k }))).toEqual([9, 5.5, undefined, 1]);
  });

  test.each(['complete', 'single', 'centroid'])(
    'gives the same groups under %s',
    async (linkage) => {
      const tree = await cluster(makeData({ kind: 'noise', n: 300, d: 3 }), { linkage });
      let found = 0;
      for (let k = 1; k <= tree.n; k++) {
        const height = heightGiving(tree, { k });
        if (height === undefined) continue;
        expect(cut(tree, { height })).toEqual(cut(tree, { k }));
        found++;
      }
      expect(found).toBeGreaterThan(linkage === 'centroid' ? 200 : 299);
    },
  );
});

describe('a name', () => {
  const name = async (text) => {
    const data = parse(text);
    const tree = await cluster(data);
    const groups = cut(tree, { k: 3 });
    const names = nameGroups(tree, groups, { [groups[0]]: 'Low', [groups[2]]: 'Mid' }, { data });
    return { data, tree, groups, names };
  };

  test('stays with its rows through flips and other cuts, and waits while they are apart', async () => {
    const { data, tree, names } = await name(LINE);
    const flipped = arrange(tree, { flipped: [3, 4] });
    expect(named(flipped, { k: 3 }, names, data)).toEqual({ Low: 'ab', Mid: 'cd' });
    expect(named(tree, { k: 4 }, names, data)).toEqual({ Low: 'ab' });
    expect(named(tree, { k: 2 }, names, data)).toEqual({});
  });

  test('follows its rows when others are added or the table is sorted', async () => {
    const { names } = await name(LINE);
    const data = parse('name,x\nz,11\nf,31.5\ne,30\nd,12\nc,10\nb,1.2\na,0\n');
    expect(named(await cluster(data), { k: 3 }, names, data)).toEqual({ Low: 'ba' });
  });

  test('does not pass to the rows that take the place of unlabelled ones', async () => {
    const { names } = await name('0\n1\n10\n12\n30\n31.5\n');
    const data = parse('10\n12\n30\n31.5\n');
    expect(named(await cluster(data), { k: 2 }, names, data)).toEqual({ Mid: '1012' });
  });

  test('is taken away by an empty one', async () => {
    const { data, tree, groups, names } = await name(LINE);
    const fewer = nameGroups(tree, groups, { [groups[0]]: ' ' }, { data, earlier: names });
    expect(named(tree, { k: 3 }, fewer, data)).toEqual({ Mid: 'cd' });
  });
});

test('an address gives the place of each group within the one above', async () => {
  const tree = await cluster(parse(LINE));
  expect([...tree.order]).toEqual([4, 5, 0, 1, 2, 3]);
  const levels = cutLevels(tree, [1, 20, 5, 5]);
  expect(levels.map(({ height }) => height)).toEqual([20, 5, 1]);
  expect(addresses(tree, levels)).toEqual(['2.1.1', '2.1.1', '2.2.1', '2.2.2', '1.1.1', '1.1.2']);
});

test('addresses of two parts still differ when they are read as numbers', async () => {
  const tree = await cluster(Array.from({ length: 12 }, (_, row) => [row]));
  const nested = addresses(tree, cutLevels(tree, [20, 0.5]));
  expect(nested).toContain('1.01');
  expect(new Set(nested.map(Number)).size).toBe(12);
});

test('Newick leaves a name with an underscore bare', async () => {
  const tree = await cluster(parse('name,x\nGCF_001.1,0\nb c_d,2\n'));
  expect(toNewick(tree)).toBe("(GCF_001.1:1,'b c_d':1);");
});

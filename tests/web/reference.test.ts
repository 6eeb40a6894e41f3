import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cluster, type Method, parse, type Tree } from '../../web/src/index.ts';

interface Case {
  file: string;
  options: Method;
  source: string;
  exact?: boolean;
  merges?: [left: number, right: number, height: number][];
  heights?: number[];
  pointer?: number[];
}

const read = (file: string): string =>
  readFileSync(new URL(`../fixtures/reference/${file}`, import.meta.url), 'utf8');

function expectHeights(tree: Tree, heights: number[], exact = false): void {
  expect(tree.height).toHaveLength(heights.length);
  heights.forEach((height, m) => {
    expect(Math.abs(tree.height[m] - height)).toBeLessThanOrEqual(exact ? 0 : height * 1e-9);
  });
}

/** Each row's pointer: the last row of the first cluster in which it is not itself the last. */
function pointers({ n, left, right }: Tree): number[] {
  const last = Array.from({ length: n }, (_, row) => row);
  const pointer = [...last];
  for (let m = 0; m < n - 1; m++) {
    const ends = [last[left[m]], last[right[m]]];
    last.push(Math.max(...ends));
    pointer[Math.min(...ends)] = Math.max(...ends);
  }
  return pointer;
}

function algorithmsFor({ algorithm, linkage }: Method): Method['algorithm'][] {
  if (algorithm) return [algorithm];
  return linkage === 'single' ? ['auto', 'naive', 'slink'] : ['auto', 'naive'];
}

for (const list of ['cases.json', 'r-cases.json', 'scipy-cases.json']) {
  const cases: Case[] = JSON.parse(read(list));
  describe(list, () => {
    for (const { file, options, source, exact, merges, heights, pointer } of cases) {
      const title = `%s gives the tree of ${source} on ${file} with ${JSON.stringify(options)}`;
      test.each(algorithmsFor(options))(title, async (algorithm) => {
        const tree = await cluster(parse(read(file)), { ...options, algorithm });
        expectHeights(tree, heights ?? merges?.map((merge) => merge[2]) ?? [], exact);
        if (pointer) expect(pointers(tree).slice(0, -1)).toEqual(pointer);
        if (!merges) return;
        const pairs = Array.from(tree.left, (left, m) => [left, tree.right[m]]);
        expect(pairs).toEqual(merges.map((merge) => merge.slice(0, 2)));
      });
    }
  });
}

import { labelOf } from '../model/dataset.ts';
import type { Tree } from '../model/tree.ts';
import { drawnChildren } from './children.ts';

export interface NewickOptions {
  /**
   * What equals a merge's height: the `path` between two tips that it joins, as in R's ape, or its
   * `depth` above either tip. Default: path.
   */
  height?: 'path' | 'depth';
}

// Readers of Nexus also split at "{}=\. An underscore stays bare: some readers make a space of it,
// but ape would keep the quotes as part of the name.
const NEEDS_QUOTES = /^$|[\s()[\]':;,"{}=\\]/;
const STEPS_PER_PIECE = 16_384;

function quoted(name: string): string {
  return NEEDS_QUOTES.test(name) ? `'${name.replaceAll("'", "''")}'` : name;
}

/** The Newick text in pieces, between which a page can draw. */
export function* newickPieces(tree: Tree, options: NewickOptions = {}): Generator<string> {
  const { n, height } = tree;
  const { first, second } = drawnChildren(tree);
  const share = options.height === 'depth' ? 1 : 0.5;
  const branchesDone = new Uint8Array(n - 1);
  const path = [2 * n - 2];
  let parts: string[] = [];

  while (path.length > 0) {
    const node = path[path.length - 1];
    const merge = node - n;
    if (merge >= 0 && branchesDone[merge] < 2) {
      const opening = branchesDone[merge]++ === 0;
      parts.push(opening ? '(' : ',');
      path.push(opening ? first[merge] : second[merge]);
      continue;
    }
    path.pop();
    parts.push(merge < 0 ? quoted(labelOf(tree, node)) : ')');
    if (path.length > 0) {
      const rise = height[path[path.length - 1] - n] - (merge < 0 ? 0 : height[merge]);
      parts.push(`:${rise * share}`);
    }
    if (parts.length >= STEPS_PER_PIECE) {
      yield parts.join('');
      parts = [];
    }
  }
  yield `${parts.join('')};`;
}

/** The tree in Newick format, with its tips in drawn order and its names as they are. */
export function toNewick(tree: Tree, options?: NewickOptions): string {
  return Array.from(newickPieces(tree, options)).join('');
}

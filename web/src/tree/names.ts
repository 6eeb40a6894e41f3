import type { Dataset } from '../model/dataset.ts';
import type { GroupNames } from '../model/figure.ts';
import type { Tree } from '../model/tree.ts';
import { groupCount } from './cut.ts';

// A group's number changes with the cut and with every flip, so a name is kept under a fingerprint
// of the members. It shows whenever exactly those rows form a group, and at no other time.

/** Two 32-bit hashes for each row. */
const hashed = new WeakMap<object, Int32Array>();

/** What tells a row from the others: its label or, if labels are absent or repeat, its values too. */
function identities({ n, labels }: Tree, data?: Dataset): string[] {
  if (labels && new Set(labels).size === n) return labels;
  const seen = new Map<string, number>();
  return Array.from({ length: n }, (_, row) => {
    const values =
      data?.kind === 'observations' ? data.values.subarray(row * data.d, (row + 1) * data.d) : '';
    const text = `${labels?.[row] ?? ''}\n${values}`;
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return `${text}\n${seen.get(text)}`;
  });
}

function hash(text: string, multiplier: number): number {
  let bits = multiplier;
  for (let at = 0; at <= text.length; at++) {
    bits = Math.imul(bits ^ text.charCodeAt(at), multiplier);
    bits ^= bits >>> 15;
  }
  return bits;
}

function rowHashes(tree: Tree, data?: Dataset): Int32Array {
  let hashes = hashed.get(data ?? tree);
  if (!hashes) {
    const texts = identities(tree, data);
    hashes = new Int32Array(2 * tree.n).map((_, at) =>
      hash(texts[at >> 1], at % 2 ? 0x85ebca6b : 0xc2b2ae35),
    );
    hashed.set(data ?? tree, hashes);
  }
  return hashes;
}

/** The fingerprint of group g is at g - 1. It does not depend on the order of the rows. */
function fingerprints(tree: Tree, groups: Int32Array, data?: Dataset): string[] {
  const hashes = rowHashes(tree, data);
  const count = groupCount(tree, groups);
  const sums = new Uint32Array(2 * count);
  for (let at = 0; at < hashes.length; at++) sums[2 * groups[at >> 1] - 2 + (at % 2)] += hashes[at];
  return Array.from(
    { length: count },
    (_, index) => `${sums[2 * index].toString(36)}-${sums[2 * index + 1].toString(36)}`,
  );
}

/** The name of group g is at g - 1, and '' if it has none. With no names at all, the list is empty. */
export function namesOf(
  tree: Tree,
  groups: Int32Array,
  names: GroupNames = {},
  data?: Dataset,
): string[] {
  if (Object.keys(names).length === 0) return [];
  return fingerprints(tree, groups, data).map((key) => names[key] ?? '');
}

/**
 * The `groupNames` that give some of `cut`'s groups these names, such as `{ 2: 'Coast' }`. They are
 * added to `earlier` ones, and an empty name takes one away.
 */
export function nameGroups(
  tree: Tree,
  groups: Int32Array,
  byNumber: Record<number, string>,
  { data, earlier }: { data?: Dataset; earlier?: GroupNames } = {},
): GroupNames {
  const names = { ...earlier };
  fingerprints(tree, groups, data).forEach((key, index) => {
    const name = byNumber[index + 1]?.trim();
    if (name) names[key] = name;
    else if (name === '') delete names[key];
  });
  return names;
}

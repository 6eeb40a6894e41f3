import type { Linkage } from '../model/method.ts';
import { LINKAGE_NAMES } from '../model/names.ts';
import type { Matrix } from './matrix.ts';
import { RULES, workedOut } from './rules.ts';
import type { Cluster } from './step.ts';
import type { Names } from './words.ts';

export interface Verdict {
  right: boolean;
  /** Why, from the student's own numbers. */
  words: string;
}

/** One merge, for a student to do. Clusters are those of the matrix before it. */
export interface Exercise {
  pair: Cluster[];
  /** Those that the new row has an entry for. */
  others: Cluster[];
  merged: Cluster;
  judgePair(a: Cluster, b: Cluster): Verdict;
  judgeEntry(other: Cluster, typed: string): Verdict;
}

/** What each linkage does with the two old distances. */
const TAKES: Partial<Record<Linkage, string>> = {
  complete: 'takes the farthest',
  single: 'takes the nearest',
  average: 'takes the mean over all members, so a larger cluster weighs more',
  weighted: 'takes the plain mean of the two',
};

/** A typed number, and how far from it a value can be that was rounded to it. */
function readAnswer(typed: string): { value: number; slack: number } | undefined {
  const text = typed.trim().replace(',', '.');
  const [, whole, decimals = ''] = /^(\d*)(?:\.(\d*))?(?:e[-+]?\d+)?$/i.exec(text) ?? [];
  const value = Number(text);
  if (!whole && !decimals) return undefined;
  // One digit is a guess, and 31 is no rounding of 30.5.
  const rounded = decimals && (whole + decimals).replace(/^0+/, '').length > 1 && !/e/i.test(text);
  return { value, slack: Math.max(rounded ? 0.5001 / 10 ** decimals.length : 0, value * 1e-3) };
}

export function exerciseOn(
  before: Matrix,
  after: Matrix,
  linkage: Linkage,
  names: Names,
): Exercise {
  const [r, s] = before.pairs[0];
  const others = before.clusters.filter((cluster) => cluster !== r && cluster !== s);
  const merged = after.clusters.find(({ rows }) => rows[0] === r.rows[0]) as Cluster;
  const named = (a: Cluster, b: Cluster) => `d(${names.key(a)}, ${names.key(b)})`;
  const stated = (a: Cluster, b: Cluster) => `${named(a, b)} = ${before.entry(a, b).text}`;
  const wrong = (words: string) => ({ right: false, words });

  function judgePair(a: Cluster, b: Cluster): Verdict {
    const { rank } = before.entry(a, b);
    if (rank === 'smallest')
      return { right: true, words: `Right: ${stated(r, s)} is the smallest.` };
    if (rank) {
      const chooser = rank === 'tied' ? 'Row order' : 'The computer’s rounding';
      const words = `Right too: ${named(a, b)} ties with ${stated(r, s)}. ${chooser} chooses ${names.key(r)} and ${names.key(s)}, so go on with those.`;
      return { right: true, words };
    }
    const all = before.clusters.flatMap((c, i) =>
      before.clusters.slice(i + 1).map((d) => before.distance(c, d)),
    );
    const own = before.distance(a, b);
    if (own === Math.max(...all))
      return wrong(
        `${stated(a, b)} is the largest entry. Whatever the linkage, the closest two clusters merge.`,
      );
    const smaller = all.filter((distance) => distance < own).length;
    return wrong(
      `${stated(a, b)}, but ${smaller === 1 ? 'one pair is' : `${smaller} pairs are`} closer. Find the smallest entry.`,
    );
  }

  function judgeEntry(k: Cluster, typed: string): Verdict {
    const answer = readAnswer(typed);
    const given = `${stated(r, k)} and ${stated(s, k)}`;
    if (!answer) return wrong(`Type a number for ${named(merged, k)}, from ${given}.`);
    const [R, S] = [before.distance(r, k), before.distance(s, k)];
    const off = (value: number) => Math.abs(value - answer.value);
    const right = after.distance(merged, k);
    const slips: [number, string][] = [
      [Math.min(R, S), 'the nearest pair'],
      [Math.max(R, S), 'the farthest pair'],
      [(R + S) / 2, 'the plain mean of the two'],
      [R + S, 'the sum of the two'],
      [before.distance(r, s), `the height of the merge, ${named(r, s)}`],
      ...others.map((other): [number, string] => [
        after.distance(merged, other),
        `the answer for ${names.key(other)}`,
      ]),
    ];
    const slip = slips.find(([value]) => off(value) <= answer.slack && 2 * off(value) < off(right));
    const asShown = answer.value === Number(after.entry(merged, k).text);
    if (asShown || (!slip && off(right) <= answer.slack)) return { right: true, words: '' };
    const takes = TAKES[linkage] ?? `goes by ${RULES[linkage].distance}`;
    const opening = slip
      ? `${typed.trim()} is ${slip[1]}`
      : `${named(merged, k)} is not ${typed.trim()}`;
    return wrong(
      `${opening}; ${LINKAGE_NAMES[linkage]} linkage ${takes}. With ${given}, work out ${workedOut(linkage, before, k)}.`,
    );
  }

  return { pair: [r, s], others, merged, judgePair, judgeEntry };
}

import type { Linkage } from '../model/method.ts';
import type { Matrix } from './matrix.ts';
import type { Cluster } from './step.ts';

interface Rule {
  /** Ends the sentence "Two clusters are as far apart as…". */
  distance: string;
  /** Says what the lines among the points join. */
  lines: string;
  /**
   * Text to show, never to evaluate. Clusters r and s merge, and k is any other.
   * R, S and D stand for d(r,k), d(s,k) and d(r,s), and r, s and k in braces for sizes.
   */
  formula: string;
}

const CENTRES = 'The line joins the centres of the two clusters.';
const ALL_PAIRS = 'Lines join the pairs that are averaged.';

export const RULES: Record<Linkage, Rule> = {
  complete: {
    distance: 'their farthest members',
    lines: 'The line joins the farthest pair.',
    formula: 'max({R}, {S})',
  },
  single: {
    distance: 'their nearest members',
    lines: 'The line joins the nearest pair.',
    formula: 'min({R}, {S})',
  },
  average: {
    distance: 'their members are on average',
    lines: ALL_PAIRS,
    formula: '({r}·{R} + {s}·{S}) / ({r}+{s})',
  },
  weighted: {
    distance: 'their two halves are on average, whatever their sizes',
    lines: ALL_PAIRS,
    formula: '({R} + {S}) / 2',
  },
  ward: {
    distance: 'their centres, scaled up by their sizes',
    lines: CENTRES,
    formula: '√((({r}+{k})·{R}² + ({s}+{k})·{S}² − {k}·{D}²) / ({r}+{s}+{k}))',
  },
  ward1: {
    distance: 'Ward’s rule makes them, when it is given the distances unsquared',
    lines: 'Lines join the pairs that the rule draws on.',
    formula: '(({r}+{k})·{R} + ({s}+{k})·{S} − {k}·{D}) / ({r}+{s}+{k})',
  },
  centroid: {
    distance: 'their centres',
    lines: CENTRES,
    formula: '√(({r}·{R}² + {s}·{S}²) / ({r}+{s}) − {r}·{s}·{D}² / ({r}+{s})²)',
  },
  median: {
    distance: 'their centres, each midway between those of its two halves',
    lines: CENTRES,
    formula: '√(({R}² + {S}²) / 2 − {D}² / 4)',
  },
};

type Terms = Record<'R' | 'S' | 'D' | 'r' | 's' | 'k', string | number>;

const SYMBOLS: Terms = { R: 'd(r,k)', S: 'd(s,k)', D: 'd(r,s)', r: '|r|', s: '|s|', k: '|k|' };

/** A linkage's formula with these terms written in, or else in symbols. */
export function written(linkage: Linkage, terms = SYMBOLS): string {
  return RULES[linkage].formula.replace(/{(.)}/g, (_, name: keyof Terms) => String(terms[name]));
}

/** The formula for the distance to k from the pair that a matrix merges, with its numbers written in. */
export function workedOut(
  linkage: Linkage,
  { pairs: [[r, s]], entry }: Matrix,
  k: Cluster,
): string {
  const [R, S, D] = [entry(r, k).text, entry(s, k).text, entry(r, s).text];
  return written(linkage, { R, S, D, r: r.rows.length, s: s.rows.length, k: k.rows.length });
}

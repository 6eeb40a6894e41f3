import { type Linkage, linkageOf } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';
import { groupCount } from '../tree/cut.ts';
import type { Analysis } from './analysis.ts';
import { drawnChildren } from './children.ts';
import { DATA_FILE } from './data.ts';
import { LINKAGE_FILE } from './linkage.ts';
import { methodsText } from './methods.ts';

/** A program that rebuilds the tree. None of the user's text is in it: labels come from the data. */
export interface Script {
  text: string;
  /** The exported files that it reads. */
  files: string[];
}

/** How one language writes each part of a script. */
export interface Language {
  /** What clusters, as named in a sentence. */
  tool: string;
  /** Whether the tool resolves this analysis's ties as we do. */
  sharesTieRule(analysis: Analysis): boolean;
  /** Defines `labels`, and `x` or `d`. */
  read(analysis: Analysis): string;
  /** Defines `d` from `x`. */
  distances(analysis: Analysis): string;
  /** Defines `tree` from `d`. */
  cluster(linkage: Linkage): string;
  /** Warns unless the leaves of `tree` have the given checksum. */
  check(checksum: number, warning: string): string;
  /** Defines `tree` from our merges. */
  load(): string;
  /** Defines `groups`, numbered in drawn order. */
  cut(k: number): string;
  show(analysis: Analysis): string;
}

/** Beyond this, the distance matrix and the copy that either tool makes of it pass 3 GB. */
const MOST_ROWS_TO_REBUILD = 20_000;

/** Equal heights leave the order of two merges, and so of the leaves, to each tool's tie rule. */
function hasTies({ ties, height }: Tree): boolean {
  const repeats = (level: number, merge: number): boolean =>
    merge > 0 &&
    Math.abs(level - height[merge - 1]) <= 1e-12 * Math.max(level, height[height.length - 1]);
  return ties.length > 0 || height.some(repeats);
}

function reasonToLoad(analysis: Analysis, { tool, sharesTieRule }: Language): string | undefined {
  const { tree, method } = analysis;
  if (tree.n > MOST_ROWS_TO_REBUILD) {
    const gigabytes = Math.round((4 * tree.n ** 2) / 1e9).toLocaleString('en');
    return `${tool} would need a distance matrix of ${gigabytes} GB`;
  }
  if (method.algorithm === 'clink') {
    return `${tool} gives exact complete linkage, which CLINK only approximates`;
  }
  if (drawnChildren(tree).first.some((child, merge) => child !== tree.left[merge])) {
    return `The figure's branches were reordered, and ${tool} knows nothing of that`;
  }
  if (hasTies(tree) && !sharesTieRule(analysis)) {
    return `Some distances are tied, and ${tool} may choose between them in another way`;
  }
  return undefined;
}

function comment(text: string): string {
  return text.replace(/(.{1,78})(?: |$)/g, '# $1\n').trimEnd();
}

/** The sum of each leaf's row times its position, both counted from 1. */
function orderChecksum({ order }: Tree): number {
  return order.reduce((sum, row, position) => sum + (row + 1) * (position + 1), 0);
}

const NEAR_TIE =
  'Rounding settled a near tie differently. For the tree of the figure, export its linkage matrix.';

export function writeScript(analysis: Analysis, language: Language): Script {
  const { data, method, tree, groups } = analysis;
  const reason = reasonToLoad(analysis, language);
  const files = reason ? [DATA_FILE, LINKAGE_FILE] : [DATA_FILE];
  const parts = [
    comment(methodsText(analysis)),
    comment(`Run this beside ${files.join(' and ')}, from Farlink's Export menu.`),
    language.read(analysis),
  ];
  if (tree.n <= MOST_ROWS_TO_REBUILD) {
    if (data.kind === 'observations') parts.push(language.distances(analysis));
    parts.push(language.cluster(linkageOf(method)));
  }
  parts.push(
    reason
      ? `${comment(`${reason}, so we load Farlink's own merges.`)}\n${language.load()}`
      : language.check(orderChecksum(tree), NEAR_TIE),
  );
  if (groups) {
    parts.push(
      `# The groups, numbered as in the figure.\n${language.cut(groupCount(tree, groups))}`,
    );
  }
  parts.push(language.show(analysis));
  return { text: `${parts.join('\n\n')}\n`, files };
}

/** The lines that apply, joined. */
export function lines(...candidates: (string | false | undefined)[]): string {
  return candidates.filter((line) => typeof line === 'string').join('\n');
}

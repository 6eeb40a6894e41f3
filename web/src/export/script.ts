import { type Clustering, originOf } from '../model/clustering.ts';
import { letterOf } from '../model/dataset.ts';
import { type Linkage, linkageOf } from '../model/method.ts';
import type { Join } from '../model/origin.ts';
import { listedBy } from '../model/select.ts';
import { isSelection, type Margin, type Step } from '../model/transform.ts';
import type { Tree } from '../model/tree.ts';
import { groupCount } from '../tree/cut.ts';
import { drawnChildren } from './children.ts';
import { DATA_FILE, dataCsv, SHEET_FILE, sheetCsv } from './data.ts';
import { LINKAGE_FILE, linkageCsv } from './linkage.ts';
import { methodsText, stepPhrase } from './methods.ts';

/** How one language writes each part of a script. */
export interface Language {
  /** The script's name, and that of the archive that holds it with its files. */
  file: string;
  archive: string;
  /** What clusters, as named in a sentence. */
  tool: string;
  /** Whether the tool resolves this analysis's ties as we do. */
  sharesTieRule(analysis: Clustering): boolean;
  /** Stops unless each file has its MD5 digest. Then defines `labels` and the raw values `x`. */
  read(analysis: Clustering, digests: [file: string, digest: string][]): string;
  /** Defines `annotations`, with a row for each row or column of `x`. */
  join(of: Join['of']): string;
  /** Defines `rows` and `columns`, which say where those of `x` stand in the file. */
  number: string;
  /** Changes or filters `x`. `listed` holds the positions that a selection names. */
  transform(step: Step, listed: number[]): string;
  /** Stops unless the sum of `rows` or `columns`, counted from 1, is the checksum. */
  checkKept(margin: Margin, checksum: number, error: string): string;
  /** Leaves `labels`, `annotations` and given distances with only what was kept. */
  follow(analysis: Clustering): string;
  /** Defines `d` from `x`. */
  distances(analysis: Clustering): string;
  /** Defines `tree` from `d`. */
  cluster(linkage: Linkage): string;
  /** Warns unless the leaves of `tree` have the given checksum. */
  check(checksum: number, warning: string): string;
  /** Defines `tree` from our merges. */
  load(): string;
  /** Defines `groups`, numbered in drawn order. */
  cut(k: number): string;
  show(analysis: Clustering): string;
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

function reasonToLoad(analysis: Clustering, { tool, sharesTieRule }: Language): string | undefined {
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

const OTHER_CHOICE = 'Rounding made a filter keep others than Farlink kept.';

/** Follows the name of a file that is not the one that a script was written for. */
export const WRONG_FILE = 'is missing or changed, or is from another export.';

/** The files that a script reads, by name. */
export function scriptFiles(
  analysis: Clustering,
  language: Language,
): Map<string, Iterable<string>> {
  const { read, join } = originOf(analysis);
  const files = new Map([[DATA_FILE, dataCsv(read)]]);
  if (join) files.set(SHEET_FILE, sheetCsv(join));
  if (reasonToLoad(analysis, language)) files.set(LINKAGE_FILE, linkageCsv(analysis.tree));
  return files;
}

function transforms(analysis: Clustering, language: Language): string[] {
  const origin = originOf(analysis);
  if (origin.steps.length === 0) return [];
  const steps = origin.steps.map((step) => {
    const code = language.transform(step, isSelection(step) ? listedBy(step, origin.read) : []);
    return `${comment(`We ${stepPhrase(step)}.`)}\n${code}`;
  });
  const checks = (['rows', 'columns'] as const).map((margin) => {
    const isFiltered = origin.steps.some(
      ({ of, before, after }) => of === margin && after < before,
    );
    const checksum = origin[margin]?.reduce((sum, at) => sum + at + 1, 0) ?? 0;
    return isFiltered && language.checkKept(margin, checksum, OTHER_CHOICE);
  });
  return [language.number, ...steps, lines(...checks, language.follow(analysis))];
}

/**
 * A program that rebuilds the tree from the raw data. None of the user's text is in it: names come
 * from its files, whose MD5 digests it is given.
 */
export function writeScript(
  analysis: Clustering,
  language: Language,
  digests: [file: string, digest: string][],
): string {
  const { method, tree, groups } = analysis;
  const { join } = originOf(analysis);
  const reason = reasonToLoad(analysis, language);
  const parts = [
    comment(methodsText(analysis)),
    comment('Run this in the folder that holds the files that came with it.'),
    language.read(analysis, digests),
  ];
  if (join) parts.push(`# The second table, joined by name.\n${language.join(join.of)}`);
  parts.push(...transforms(analysis, language));
  if (tree.n <= MOST_ROWS_TO_REBUILD) {
    parts.push(language.distances(analysis), language.cluster(linkageOf(method)));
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
  return `${parts.join('\n\n')}\n`;
}

/** The lines that apply, joined. */
export function lines(...candidates: (string | false | undefined)[]): string {
  return candidates.filter((line) => typeof line === 'string').join('\n');
}

/** Numbers with commas between, over as many indented lines as they need. */
export function numberList(numbers: number[]): string {
  const list = numbers.join(', ');
  return list.length < 60 ? list : `\n${list.replace(/(.{1,76})(?: |$)/g, '  $1\n')}`;
}

/** The columns of the data file that Gower's distance takes as categories, counted from 0. */
export function categoryColumns(analysis: Clustering): number[] {
  const { read } = originOf(analysis);
  const first = 1 + (read.kind === 'observations' ? read.d : 0);
  return (read.annotations ?? []).flatMap(({ shownOnly }, at) => (shownOnly ? [] : first + at));
}

/** Whether the data file holds letters of sequences in place of numbers. */
export function holdsLetters({ data }: Clustering): boolean {
  return data.kind === 'observations' && letterOf(data, 1) !== undefined;
}

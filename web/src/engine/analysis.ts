// The evidence for a tree. Pass each call the data and the method that made the tree.

import type { Dataset } from '../model/dataset.ts';
import { isExactComplete, type JobControl, linkageOf } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';
import { bareTree, groupNumbers, wholeNumber } from './arguments.ts';
import { type CoreRequest, callCore, pairWork, SCAN_BYTES } from './call.ts';
import type { ClusterOptions } from './cluster.ts';
import { type Clusterable, datasetFrom } from './data.ts';
import { checkOptions } from './options.ts';

/** `optimalLeafOrder` refuses more rows than this. A test holds it to the core's limit. */
export const MAX_ORDERED_ROWS = 10_000;

/** How many trees a bootstrap draws, unless it is told. */
export const REPLICATES = 100;

export interface Sampling {
  /** With more rows than this, estimate from about this many. Default: 5,000. Infinity is exact. */
  sampleSize?: number;
  /** Default: 1. */
  seed?: number;
}

export interface Sampled {
  /** Whether the result comes from a sample of the rows. */
  estimated: boolean;
  rowsUsed: number;
}

export interface Correlation extends Sampled {
  /** NaN if every distance, or every height, is the same. */
  value: number;
}

export interface Silhouette extends Sampled {
  mean: number;
  /** The mean width of group g is at g - 1. */
  byGroup: Float64Array;
  /** NaN for a row outside the sample. */
  byRow: Float64Array;
}

export interface SilhouetteProfile extends Sampled {
  /** The mean width of the cut into k groups is at k - 2. */
  means: Float64Array;
  /** The least k with the greatest mean, if any mean is above 0. */
  bestK?: number;
}

export interface FarthestPair {
  /** A row of the merge's left branch, and one of its right. */
  rows: [number, number];
  distance: number;
}

export interface DominantColumn {
  column: number;
  /** Its part of the summed variance of all columns, from 0 to 1. */
  share: number;
}

/** The rough number of steps in measuring one row against all others. */
const rowWork = (data: Dataset): number => (2 * pairWork(data)) / data.n;

/** Runs a measure over all pairs of n rows, or over those of a sample. */
export async function overPairs<Result extends Sampled>(
  name: string,
  request: CoreRequest,
  n: number,
  { sampleSize = 5000, seed = 1, ...control }: Sampling & JobControl,
): Promise<Result> {
  const size = sampleSize >= n ? Math.max(n, 3) : wholeNumber('sampleSize', sampleSize);
  const sampling = { sampleSize: size, seed: wholeNumber('seed', seed) };
  const perPair = request.data ? rowWork(request.data) / n : 10;
  const work = (size * size * perPair) / 2 + 10 * n * perPair;
  const result = await callCore<Result>(name, { ...request, ...sampling }, work, control);
  return { ...result, estimated: result.rowsUsed < n };
}

/** How closely the heights at which rows join follow their distances. */
export async function copheneticCorrelation(
  input: Clusterable,
  tree: Tree,
  options: ClusterOptions & Sampling = {},
): Promise<Correlation> {
  checkOptions(options);
  const request = { data: datasetFrom(input), method: options, tree: bareTree(tree) };
  return overPairs('copheneticCorrelation', request, request.data.n, options);
}

/** How much nearer each row is to its own group than to the next, from -1 to 1. */
export async function silhouette(
  input: Clusterable,
  groups: ArrayLike<number>,
  options: ClusterOptions & Sampling = {},
): Promise<Silhouette> {
  checkOptions(options);
  const request = { data: datasetFrom(input), method: options, groups: groupNumbers(groups) };
  return overPairs('silhouette', request, request.data.n, options);
}

/** The mean silhouette of each cut into 2 to `maxK` groups (default: 50), and fewer than rows. */
export async function silhouetteProfile(
  input: Clusterable,
  tree: Tree,
  options: ClusterOptions & Sampling & { maxK?: number } = {},
): Promise<SilhouetteProfile> {
  checkOptions(options);
  const data = datasetFrom(input);
  const maxK = wholeNumber('maxK', options.maxK ?? 50);
  const request = { data, method: options, tree: bareTree(tree), maxK };
  const profile = await overPairs<SilhouetteProfile>('silhouetteProfile', request, data.n, options);
  const best = Math.max(...profile.means);
  return { ...profile, bestK: best > 0 ? profile.means.indexOf(best) + 2 : undefined };
}

/**
 * For each merge, the share of trees from resampled columns that have a cluster of the same rows.
 * The defaults are 100 replicates and seed 1.
 */
export async function bootstrapSupport(
  input: Clusterable,
  tree: Tree,
  options: ClusterOptions & { replicates?: number; seed?: number } = {},
): Promise<Float64Array> {
  checkOptions(options);
  const data = datasetFrom(input);
  const replicates = wholeNumber('replicates', options.replicates ?? REPLICATES);
  const seed = wholeNumber('seed', options.seed ?? 1);
  const request = { data, method: options, tree: bareTree(tree), replicates, seed };
  const work = data.kind === 'distances' ? 0 : replicates * (pairWork(data) + 1000 * data.n);
  // Each core makes whole trees, and these linkages store the distances.
  const matrix = ['complete', 'single'].includes(linkageOf(options)) ? 0 : 4 * data.n ** 2;
  return callCore('bootstrapSupport', request, work, options, SCAN_BYTES + matrix);
}

/** The same tree, in the `order` with the least sum of distances between neighbouring rows. */
export async function optimalLeafOrder(
  input: Clusterable,
  tree: Tree,
  options: ClusterOptions = {},
): Promise<Tree> {
  checkOptions(options);
  const data = datasetFrom(input);
  const request = { data, method: options, tree: bareTree(tree) };
  // A refusal need not wait for the data to reach the worker.
  const work = data.n > MAX_ORDERED_ROWS ? 0 : 2 * pairWork(data) + data.n ** 3 / 50;
  return { ...tree, order: await callCore('optimalLeafOrder', request, work, options) };
}

/** The two rows farthest apart across a merge. Under complete linkage they set its height. */
export async function farthestPair(
  input: Clusterable,
  tree: Tree,
  merge: number,
  options: ClusterOptions = {},
): Promise<FarthestPair> {
  checkOptions(options);
  const data = datasetFrom(input);
  const request = { data, method: options, tree: bareTree(tree) };
  // Complete linkage gives the distance to look for, and a few dozen rows usually turn it up.
  const { left, right, distance } = await callCore<Record<string, number>>(
    'farthestPair',
    { ...request, merge: wholeNumber('merge', merge) },
    isExactComplete(options) ? 30 * rowWork(data) : pairWork(data) / 2,
    options,
  );
  return { rows: [left, right], distance };
}

/** How closely the heights at which rows join in one tree follow those in another. */
export async function treeCorrelation(
  a: Tree,
  b: Tree,
  options: Sampling & JobControl = {},
): Promise<Correlation> {
  checkOptions(options);
  return overPairs('treeCorrelation', { a: bareTree(a), b: bareTree(b) }, a.n, options);
}

/** The adjusted Rand index of two groupings: 1 if they are the same, about 0 if unrelated. */
export async function cutAgreement(
  a: ArrayLike<number>,
  b: ArrayLike<number>,
  control: JobControl = {},
): Promise<number> {
  checkOptions(control);
  const request = { a: groupNumbers(a), b: groupNumbers(b) };
  return callCore('cutAgreement', request, 20 * a.length, control);
}

/** The column, if any, whose spread all but decides the distances under this method. */
export async function dominantColumn(
  input: Clusterable,
  options: ClusterOptions = {},
): Promise<DominantColumn | undefined> {
  checkOptions(options);
  const data = datasetFrom(input);
  const work = data.kind === 'observations' ? 5 * data.values.length : 0;
  return callCore('dominantColumn', { data, method: options }, work, options);
}

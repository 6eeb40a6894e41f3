// What the groups of a cut are, and where they lie. Pass each call the data and the method that
// made the tree.

import { holdsCodes } from '../model/dataset.ts';
import { meansOf } from '../model/means.ts';
import type { Ordination } from '../model/ordination.ts';
import { rowsByGroup } from '../tree/cut.ts';
import { overPairs, type Sampled, type Sampling } from './analysis.ts';
import { groupNumbers } from './arguments.ts';
import type { ClusterOptions } from './cluster.ts';
import { type Clusterable, datasetFrom } from './data.ts';
import { checkOptions } from './options.ts';

export interface GroupDescription {
  size: number;
  /** The largest distance within the group. An estimate is never too large. */
  diameter: number;
  /** The row with the least sum of distances to the others; the lowest on a tie. */
  medoid: number;
  /** Per column, before `scale`. Absent for given distances, sequences and alleles. */
  means?: Float64Array;
  /** Whether the diameter and the medoid come from a sample of the members. */
  estimated: boolean;
}

/** Group g is at g - 1 in each. */
export interface Extents {
  diameters: Float64Array;
  medoids: Int32Array;
  /** How many members were measured against all the others. */
  measured: Int32Array;
}

export interface Contributions extends Sampled {
  /** Row-major: a row for each group, and a column for each of the table's. */
  values: Float64Array;
}

type Options = ClusterOptions & Sampling;

async function overGroups<Result>(
  name: string,
  input: Clusterable,
  groups: ArrayLike<number>,
  options: Options,
): Promise<Result & Sampled> {
  checkOptions(options);
  const request = { data: datasetFrom(input), method: options, groups: groupNumbers(groups) };
  return overPairs(name, request, request.data.n, options);
}

export function groupExtents(
  input: Clusterable,
  groups: ArrayLike<number>,
  options: Options = {},
): Promise<Extents> {
  return overGroups<Extents>('groupExtents', input, groups, options);
}

/** Group g is at g - 1. A number that no row has gets size 0, diameter NaN and medoid -1. */
export async function describeGroups(
  input: Clusterable,
  groups: ArrayLike<number>,
  options: Options = {},
): Promise<GroupDescription[]> {
  const data = datasetFrom(input);
  const { diameters, medoids, measured } = await groupExtents(data, groups, options);
  return rowsByGroup(groupNumbers(groups)).map((rows, index) => ({
    size: rows.length,
    diameter: diameters[index],
    medoid: medoids[index],
    ...(data.kind === 'observations' && !holdsCodes(data) && { means: meansOf(data, rows).means }),
    estimated: measured[index] < rows.length,
  }));
}

/** SIMPER: each column's part of the mean Bray-Curtis distance between a group and all other rows. */
export function speciesContributions(
  input: Clusterable,
  groups: ArrayLike<number>,
  options: Options = {},
): Promise<Contributions> {
  return overGroups<Contributions>('speciesContributions', input, groups, options);
}

/** The first two principal coordinates of the method's distances, as R's `cmdscale` gives them. */
export async function ordinate(
  input: Clusterable,
  options: Options = {},
): Promise<Ordination & Sampled> {
  checkOptions(options);
  const data = datasetFrom(input);
  const request = { data, method: options };
  const result = await overPairs<Ordination & Sampled>('ordinate', request, data.n, options);
  return { ...result, explained: [result.explained[0], result.explained[1]] };
}

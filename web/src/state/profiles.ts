import type { ClusterOptions } from '../engine/cluster.ts';
import { type Contributions, type Extents, speciesContributions } from '../engine/groups.ts';
import type { Profiles } from '../export/profiles.ts';
import { type Clustering, originOf } from '../model/clustering.ts';
import type { Dataset, Observations } from '../model/dataset.ts';
import { quantityOf } from '../model/effects.ts';
import { metricOf } from '../model/method.ts';
import { selectColumns, selectRows } from '../model/select.ts';
import { groupCount, groupSizes } from '../tree/cut.ts';
import { namesOf } from '../tree/names.ts';
import { type Profiler, profilerOf, ranked } from '../tree/traits.ts';

/** Among more groups than this, species are ranked like any other columns. */
const MOST_SIMPER_GROUPS = 1000;

const profilers = new WeakMap<Dataset, Profiler>();

/** The transformed cells as the user wrote them. Z-scores by row say that only a row's shape matters. */
function ownUnits(analysis: Clustering): Observations | undefined {
  const { read, steps, rows, columns } = originOf(analysis);
  if (read.kind !== 'observations' || !rows || !columns || !quantityOf(steps)) return undefined;
  if (steps.some(({ name, of }) => name === 'zscore' && of === 'rows')) return undefined;
  return selectColumns(selectRows(read, rows), columns);
}

/** SIMPER, where it is what ranks the columns. */
export function contributionsOf(
  { data, method, tree }: Clustering,
  groups: Int32Array,
  control: ClusterOptions = {},
): Promise<Contributions> | undefined {
  const k = groupCount(tree, groups);
  const bySpecies = data.kind === 'observations' && metricOf(method, data) === 'braycurtis';
  if (!bySpecies || k === 1 || k > MOST_SIMPER_GROUPS) return undefined;
  return speciesContributions(data, groups, { ...method, ...control });
}

/** The traits of a group are worked out when they are asked for. */
export function profilesOf(
  analysis: Clustering,
  groups: Int32Array,
  extents?: Extents,
  contributions?: Contributions,
): Profiles {
  const { data, tree, figure } = analysis;
  const sizes = groupSizes(groups);
  const ends = sizes.slice();
  for (let index = 1; index < ends.length; index++) ends[index] += ends[index - 1];
  const membersOf = (group: number) => tree.order.subarray(ends[group - 2] ?? 0, ends[group - 1]);
  const traitsOf = (group: number) => {
    const profiler = profilers.get(data) ?? profilerOf(data, ownUnits(analysis));
    profilers.set(data, profiler);
    const d = (contributions?.values.length ?? 0) / sizes.length;
    return ranked(
      profiler(membersOf(group)),
      contributions?.values.subarray((group - 1) * d, group * d),
    );
  };
  const names = namesOf(tree, groups, figure.groupNames, data);
  return { data, sizes, names, extents, estimated: contributions?.estimated, membersOf, traitsOf };
}

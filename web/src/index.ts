export { type ColumnTree, clusterColumns } from './draw/column-tree.ts';
export { type DrawOptions, drawFigure } from './draw/figure.ts';
export {
  bootstrapSupport,
  type Correlation,
  copheneticCorrelation,
  cutAgreement,
  type DominantColumn,
  dominantColumn,
  type FarthestPair,
  farthestPair,
  optimalLeafOrder,
  type Sampled,
  type Sampling,
  type Silhouette,
  type SilhouetteProfile,
  silhouette,
  silhouetteProfile,
  treeCorrelation,
} from './engine/analysis.ts';
export { type ClusterOptions, cluster } from './engine/cluster.ts';
export { distanceMatrix } from './engine/distances.ts';
export {
  type Contributions,
  describeGroups,
  type GroupDescription,
  ordinate,
  speciesContributions,
} from './engine/groups.ts';
export { type Transformed, type TransformOptions, transform } from './engine/transform.ts';
export { type NewickOptions, toNewick } from './export/newick.ts';
export { type Annotated, annotate } from './input/annotate.ts';
export { parse } from './input/parse.ts';
export { withRemedy } from './input/remedies.ts';
export type { Annotation, Dataset, Distances, Observations } from './model/dataset.ts';
export { type ErrorCode, FarlinkError, type Place, type Remedy } from './model/error.ts';
export type { FigureSettings, FigureStyle, Page } from './model/figure.ts';
export type { Algorithm, JobControl, Linkage, Method, Metric, Scale } from './model/method.ts';
export type { Ordination } from './model/ordination.ts';
export type { Join } from './model/origin.ts';
export type { Doubt, ParsedDataset, ParseOptions } from './model/reading.ts';
export type { Transform } from './model/transform.ts';
export type { Cut, Tree } from './model/tree.ts';
export { arrange } from './tree/arrange.ts';
export { cut } from './tree/cut.ts';
export { members } from './tree/members.ts';
export { nameGroups } from './tree/names.ts';

// Apart from the scene, so that the package's public types need none of D3's.
import type { Dataset, Distances } from '../model/dataset.ts';
import type { FigureSettings } from '../model/figure.ts';
import type { Method } from '../model/method.ts';
import type { Ordination } from '../model/ordination.ts';
import type { ColumnTree } from './column-tree.ts';

/** What to draw. Leaves follow `tree.order`, so flips and leaf orders are applied beforehand. */
export interface SceneOptions
  extends Omit<FigureSettings, 'flipped' | 'leafOrder' | 'support' | 'practice'> {
  /** The data behind the tree: needed for annotation strips, the heatmap and the scatter plot. */
  data?: Dataset;
  /** How the tree was made, for the title of the axis. */
  method?: Method;
  /** From `clusterColumns`, to order the heatmap's columns. */
  columnTree?: ColumnTree;
  /** From `ordinate`, for the map of anything but two columns or places. */
  ordination?: Ordination;
  /** From `distanceMatrix`, for a heatmap that shows a table's distances. */
  distances?: Distances;
  /** Bootstrap support from 0 to 1 for each merge. */
  branchSupport?: Float64Array;
}

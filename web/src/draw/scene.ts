import { evenLeaves, type Leaves, type Placement, place } from '../layout/placement.ts';
import type { Dataset, Observations } from '../model/dataset.ts';
import type { FigureSettings, Orientation, Shading } from '../model/figure.ts';
import type { Method } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';
import { cut, cutHeight } from '../tree/cut.ts';
import { type Cells, shadingFor, toCells } from './cells.ts';
import type { ColumnTree } from './column-tree.ts';
import { type Grouping, groupLeaves } from './groups.ts';
import { nodeLabel } from './labels.ts';
import { hasTwoColumns } from './scatter.ts';
import { type Strip, toStrips } from './strips.ts';
import { widest } from './text.ts';

/** What to draw. Leaves follow `tree.order`, so flips and leaf orders are applied beforehand. */
export interface SceneOptions extends Omit<FigureSettings, 'flipped' | 'leafOrder' | 'support'> {
  /** The data behind the tree: needed for annotation strips, the heatmap and the scatter plot. */
  data?: Dataset;
  /** How the tree was made, for the title of the axis. */
  method?: Method;
  /** From `clusterColumns`, to order the heatmap's columns. */
  columnTree?: ColumnTree;
  /** Bootstrap support from 0 to 1 for each merge. */
  branchSupport?: Float64Array;
}

export interface Heatmap {
  cells: Cells;
  shading: Shading;
  columns: Leaves | Placement;
  /** The widest column label, in ems. */
  labelEms: number;
}

/** Everything about a figure that its size and zoom do not change. */
export interface Scene {
  options: SceneOptions;
  orientation: Orientation;
  placement: Placement;
  /** The tied merges, as nodes. */
  ties: Set<number>;
  cut?: Grouping & { height: number };
  strips: Strip[];
  heatmap?: Heatmap;
  points?: Observations;
  /** The widest label of a row and of a collapsed merge, in ems. */
  labelEms: number;
  wedgeEms: number;
}

/** Whatever `previous` worked out from the same inputs is kept, so that a drag repeats little. */
export function buildScene(
  tree: Tree,
  options: SceneOptions,
  font: string,
  previous?: Scene,
): Scene {
  const { view, data, collapsed } = options;
  const before = previous?.placement.tree;
  const sameTree = previous && before === tree;
  const sameData = previous && previous.options.data === data;
  const placement =
    sameTree && String(previous.options.collapsed) === String(collapsed)
      ? previous.placement
      : place(tree, collapsed);
  const points = view === 'scatter' && hasTwoColumns(data) ? data : undefined;
  const heatmap =
    view === 'heatmap' && data
      ? buildHeatmap(data, placement, options, font, sameData ? previous.heatmap : undefined)
      : undefined;
  return {
    options,
    orientation: heatmap || points ? 'horizontal' : (options.orientation ?? 'horizontal'),
    placement,
    ties: sameTree ? previous.ties : new Set(tree.ties.map((merge) => tree.n + merge)),
    cut: options.cut && {
      ...groupLeaves(placement, cut(tree, options.cut)),
      height: cutHeight(tree, options.cut),
    },
    strips: sameData ? previous.strips : toStrips(data?.annotations),
    heatmap,
    points,
    labelEms: sameTree ? previous.labelEms : widest(tree.labels ?? [String(tree.n)], font),
    wedgeEms: widest(
      [...placement.collapsed].map((node) => nodeLabel(placement, node)),
      font,
    ),
  };
}

function buildHeatmap(
  data: Dataset,
  rows: Placement,
  { method, shading = shadingFor(method), columnTree }: SceneOptions,
  font: string,
  previous?: Heatmap,
): Heatmap {
  const cells = previous?.shading === shading ? previous.cells : toCells(data, shading);
  const labelEms = previous?.labelEms ?? widest(cells.labels ?? [String(cells.columns)], font);
  if (data.kind === 'distances') return { cells, shading, labelEms, columns: rows };
  const columns = columnTree
    ? place(columnTree)
    : evenLeaves(new Int32Array(data.d).map((_, i) => i));
  return { cells, shading, labelEms, columns };
}

import { evenLeaves, type Leaves, type Placement, place } from '../layout/placement.ts';
import type { Dataset, Observations } from '../model/dataset.ts';
import type { Orientation, Shading } from '../model/figure.ts';
import type { Tree } from '../model/tree.ts';
import { cut, cutHeight } from '../tree/cut.ts';
import { type Cells, shadingFor, toCells } from './cells.ts';
import { type Grouping, groupLeaves } from './groups.ts';
import { nodeLabel } from './labels.ts';
import type { SceneOptions } from './options.ts';
import { hasTwoColumns } from './scatter.ts';
import { type Strip, toStrips } from './strips.ts';
import { widest } from './text.ts';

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
  /** By node: 1 for a tied merge. */
  tied: Uint8Array;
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
    tied: sameTree ? previous.tied : tiedNodes(tree),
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

function tiedNodes({ n, ties }: Tree): Uint8Array {
  const tied = new Uint8Array(2 * n - 1);
  for (const merge of ties) tied[n + merge] = 1;
  return tied;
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

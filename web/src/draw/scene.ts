import { type Placement, place } from '../layout/placement.ts';
import type { Orientation } from '../model/figure.ts';
import type { Tree } from '../model/tree.ts';
import { cut, cutHeight } from '../tree/cut.ts';
import { namesOf } from '../tree/names.ts';
import { type Grouping, groupLeaves } from './groups.ts';
import { buildHeatmap, type Heatmap } from './heatmap-scene.ts';
import type { SceneOptions } from './options.ts';
import { styledColours } from './palette.ts';
import { type Plane, planeOf } from './plane.ts';
import { type RowLabels, rowLabels } from './row-labels.ts';
import { type Strip, toStrips } from './strips.ts';
import { thresholdStrips } from './thresholds.ts';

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
  points?: Plane;
  labels: RowLabels;
  /** What a still figure had no room for. */
  notes?: string[];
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
  const sameLabels =
    sameTree &&
    sameData &&
    previous.options.labelColumn === options.labelColumn &&
    previous.options.labelRows === options.labelRows;
  const placement =
    sameTree && String(previous.options.collapsed) === String(collapsed)
      ? previous.placement
      : place(tree, collapsed);
  const plane = view === 'scatter' ? planeOf(options) : undefined;
  const points = plane && { ...plane, labels: tree.labels };
  const groups = options.cut && cut(tree, options.cut);
  const grouping =
    groups && groupLeaves(placement, groups, namesOf(tree, groups, options.groupNames, data), font);
  const sameStrips =
    sameData && sameTree && String(previous.options.thresholds) === String(options.thresholds);
  const heatmap =
    view === 'heatmap' && data
      ? buildHeatmap(data, placement, options, font, sameData ? previous.heatmap : undefined)
      : undefined;
  return {
    options,
    orientation:
      heatmap || view === 'scatter' ? 'horizontal' : (options.orientation ?? 'horizontal'),
    placement,
    tied: sameTree ? previous.tied : tiedNodes(tree),
    cut: options.cut &&
      grouping && {
        ...grouping,
        colourOf: styledColours(options, grouping.colourOf),
        height: cutHeight(tree, options.cut),
      },
    strips: sameStrips
      ? previous.strips
      : [...thresholdStrips(tree, options.thresholds), ...toStrips(data?.annotations)],
    heatmap,
    points,
    labels: rowLabels(placement, options, font, sameLabels ? previous.labels : undefined),
  };
}

function tiedNodes({ n, ties }: Tree): Uint8Array {
  const tied = new Uint8Array(2 * n - 1);
  for (const merge of ties) tied[n + merge] = 1;
  return tied;
}

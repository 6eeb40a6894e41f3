import { type Placement, place } from '../layout/placement.ts';
import type { Orientation } from '../model/figure.ts';
import type { Tree } from '../model/tree.ts';
import { cut, cutHeight } from '../tree/cut.ts';
import { namesOf } from '../tree/names.ts';
import { type Grouping, groupLeaves } from './groups.ts';
import { buildHeatmap, type Heatmap } from './heatmap-scene.ts';
import { nodeLabel } from './labels.ts';
import type { SceneOptions } from './options.ts';
import { type Plane, planeOf } from './plane.ts';
import { type Strip, toStrips } from './strips.ts';
import { widest } from './text.ts';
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
  const plane = view === 'scatter' ? planeOf(options) : undefined;
  const points = plane && { ...plane, labels: tree.labels };
  const groups = options.cut && cut(tree, options.cut);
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
      groups && {
        ...groupLeaves(placement, groups, namesOf(tree, groups, options.groupNames, data), font),
        height: cutHeight(tree, options.cut),
      },
    strips: sameStrips
      ? previous.strips
      : [...thresholdStrips(tree, options.thresholds), ...toStrips(data?.annotations)],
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

import { type Placement, place } from '../layout/placement.ts';
import { mergesFor, type SplitTree, splitTree } from '../layout/split.ts';
import type { Orientation } from '../model/figure.ts';
import type { Tree } from '../model/tree.ts';
import { cut, cutHeight } from '../tree/cut.ts';
import { namesOf } from '../tree/names.ts';
import { type Grouping, groupLeaves } from './groups.ts';
import { buildHeatmap, type Heatmap, partitionBy } from './heatmap-scene.ts';
import type { SceneOptions } from './options.ts';
import { styledColours } from './palette.ts';
import { type Plane, planeOf } from './plane.ts';
import { type RowLabels, rowLabels } from './row-labels.ts';
import { toStrips } from './strip-scales.ts';
import type { Strip } from './strips.ts';
import { thresholdStrips } from './thresholds.ts';

/** Everything about a figure that its size and zoom do not change. */
export interface Scene {
  options: SceneOptions;
  orientation: Orientation;
  /** The whole tree. What is placed is `split`, where the rows are split into blocks. */
  tree: Tree;
  split?: SplitTree;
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
  const same = (...keys: (keyof SceneOptions)[]) =>
    keys.every((key) => JSON.stringify(previous?.options[key]) === JSON.stringify(options[key]));
  const sameData = previous && previous.options.data === data;
  const sameTree =
    sameData && previous.tree === tree && splitOf(previous.options) === splitOf(options);
  const partition = !sameTree && partitionBy(data?.annotations, splitOf(options));
  const split = partition
    ? splitTree(tree, partition.blockOf)
    : sameTree
      ? previous.split
      : undefined;
  const placement =
    sameTree && same('collapsed')
      ? previous.placement
      : place(split ?? tree, split && collapsed ? mergesFor(split, collapsed) : collapsed);
  const plane = view === 'scatter' ? planeOf(options) : undefined;
  const sameLabels = sameTree && same('labelColumn', 'labelRows');
  const labels = rowLabels(placement, options, font, sameLabels ? previous.labels : undefined);
  const points = plane && { ...plane, labelOf: labels.textOf };
  const groups = options.cut && cut(tree, options.cut);
  const grouping =
    groups && groupLeaves(placement, groups, namesOf(tree, groups, options.groupNames, data), font);
  const sameStrips =
    sameTree && same('thresholds', 'hiddenStrips', 'categoryColours', 'monochrome');
  const scene: Scene = {
    // Support is for whole clusters, which a split takes apart.
    options: split ? { ...options, branchSupport: undefined } : options,
    orientation:
      view === 'heatmap' || view === 'scatter'
        ? 'horizontal'
        : (options.orientation ?? 'horizontal'),
    tree,
    split,
    placement,
    tied: sameTree ? previous.tied : tiedNodes(placement.tree),
    cut: options.cut &&
      grouping && {
        ...grouping,
        colourOf: styledColours(options, grouping.colourOf),
        height: cutHeight(tree, options.cut),
      },
    strips: sameStrips
      ? previous.strips
      : [...thresholdStrips(tree, options.thresholds), ...toStrips(data?.annotations, options)],
    points,
    labels,
  };
  if (view === 'heatmap' && data) scene.heatmap = buildHeatmap(data, scene, font, previous);
  return scene;
}

/** The annotation that splits the rows, if the view has blocks. */
export function splitOf({ view, splitRows }: SceneOptions): string | undefined {
  return view === 'heatmap' ? splitRows : undefined;
}

function tiedNodes({ n, ties }: Tree): Uint8Array {
  const tied = new Uint8Array(2 * n - 1);
  for (const merge of ties) tied[n + merge] = 1;
  return tied;
}

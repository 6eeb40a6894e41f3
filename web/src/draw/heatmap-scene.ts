import { evenLeaves, type Leaves, type Placement, place } from '../layout/placement.ts';
import type { Span } from '../layout/projection.ts';
import { orderByBlock, splitTree } from '../layout/split.ts';
import type { Annotation, Dataset, Observations } from '../model/dataset.ts';
import { type Basis, blockNames, MOST_BLOCKS, type Shading, shadingOf } from '../model/heatmap.ts';
import { metricOf } from '../model/method.ts';
import { capitalised, heightName } from '../model/names.ts';
import { cut, cutWithin } from '../tree/cut.ts';
import { type Cells, toCells } from './cells.ts';
import { type ColourScale, colourScaleFor } from './colour-scale.ts';
import type { SceneOptions } from './options.ts';
import type { Scene } from './scene.ts';
import { toStrips } from './strip-scales.ts';
import type { Strip } from './strips.ts';
import { widest } from './text.ts';

/** Rows or columns that stand together between gaps. */
export interface Block {
  slots: Span;
  name?: string;
}

export interface Heatmap {
  cells: Cells;
  scale: ColourScale;
  shading: Shading;
  /** In a heatmap of distances, the very placement of the rows. */
  columns: Leaves | Placement;
  rowBlocks: Block[];
  columnBlocks: Block[];
  /** The columns' annotations. */
  bars: Strip[];
  /** In ems, the widest label of a column, and the widest name of a bar and of a strip. */
  labelEms: number;
  barEms: number;
  stripEms: number;
}

/** By row or column, a block counted from 0; and what the blocks are called. */
export interface Partition {
  blockOf: ArrayLike<number>;
  names?: string[];
}

export function partitionBy(annotations: Annotation[] = [], name?: string): Partition | undefined {
  const annotation = annotations.find((candidate) => candidate.name === name);
  const names = annotation ? blockNames(annotation) : [];
  if (!annotation || names.length === 0) return undefined;
  const blockOf = annotation.values.map((value) => names.indexOf(value));
  return { blockOf, names: names.map((value) => value || 'missing') };
}

export function buildHeatmap(
  data: Dataset,
  { options, placement, strips, labels, cut: grouping }: Scene,
  font: string,
  previous?: Scene,
): Heatmap | undefined {
  const { method = {} } = options;
  const shading = shadingOf(data, method, options.shading);
  const shown = shading === 'distances' && data.kind !== 'distances' ? options.distances : data;
  if (!shown) return undefined;
  const kept = <Key extends keyof Heatmap>(key: Key, ...inputs: (keyof SceneOptions)[]) =>
    previous?.heatmap?.shading === shading &&
    (['data', 'distances', ...inputs] as const).every(
      (input) => previous.options[input] === options[input],
    )
      ? previous.heatmap[key]
      : undefined;

  const title =
    data.kind === 'distances'
      ? 'Distance'
      : shown === data
        ? data.quantity
        : capitalised(heightName(metricOf(method, data)));
  const cells = kept('cells') ?? toCells(shown, shading as Basis, title);
  const colouring = ['palette', 'colourScale', 'limits', 'colourMin', 'colourMax'] as const;
  const scale = kept('scale', ...colouring) ?? colourScaleFor(cells, options, options.monochrome);

  const rowBlocks = blocksOf(
    placement,
    partitionBy(data.annotations, options.splitRows) ??
      (grouping && grouping.count <= MOST_BLOCKS ? { blockOf: grouping.groups } : undefined),
  );
  const across =
    shown.kind === 'distances'
      ? { columns: placement, columnBlocks: rowBlocks, bars: [] }
      : {
          ...arrangeColumns(shown, options),
          bars:
            kept('bars', 'hiddenStrips', 'categoryColours') ??
            toStrips(shown.columnAnnotations, options, strips),
        };
  const [barEms, stripEms] = [across.bars, strips].map((list) =>
    widest(
      list.map(({ name }) => name),
      font,
    ),
  );
  const labelEms =
    shown.kind === 'distances'
      ? labels.ems
      : (kept('labelEms') ?? widest(cells.labels ?? [String(cells.columns)], font));
  return { cells, scale, shading, rowBlocks, ...across, labelEms, barEms, stripEms };
}

function arrangeColumns(
  { d, columnAnnotations }: Observations,
  { columnTree, columnOrder, columnGroups, splitColumns }: SceneOptions,
): Pick<Heatmap, 'columns' | 'columnBlocks'> {
  const tree = columnOrder === 'given' ? undefined : columnTree;
  let partition = partitionBy(columnAnnotations, splitColumns);
  let columns: Leaves;
  if (tree) columns = place(partition ? splitTree(tree, partition.blockOf) : tree);
  else {
    const given = new Int32Array(d).map((_, i) => i);
    columns = evenLeaves(partition ? orderByBlock(given, partition.blockOf) : given);
  }
  if (tree && columnGroups && !partition) {
    const k = Math.min(columnGroups, MOST_BLOCKS);
    const blockOf = cut(tree, cutWithin(tree, { k })).map((group) => group - 1);
    partition = { blockOf, names: Array.from({ length: k }, (_, block) => letterFor(block)) };
  }
  return { columns, columnBlocks: blocksOf(columns, partition) };
}

/** A to Z, then AA: groups of columns are not to be taken for the numbered groups of rows. */
function letterFor(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : letterFor(Math.floor(index / 26) - 1) + last;
}

function blocksOf({ order, edge, slots }: Leaves, partition?: Partition): Block[] {
  if (!partition) return [{ slots: [0, slots] }];
  const { blockOf, names } = partition;
  const blocks: Block[] = [];
  for (let start = 0, rank = 1; rank <= order.length; rank++) {
    // A collapsed merge stays in one piece.
    if (blockOf[order[rank]] === blockOf[order[rank - 1]] || edge[rank] % 1) continue;
    blocks.push({ slots: [edge[start], edge[rank]], name: names?.[blockOf[order[start]]] });
    start = rank;
  }
  return blocks;
}

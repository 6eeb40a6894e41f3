import {
  clamp,
  type Gaps,
  linearProjection,
  type Projection,
  type Span,
} from '../layout/projection.ts';
import { ceilingFor, ceilingOver, nodeAcross } from '../layout/summary.ts';
import {
  bandsFor,
  choosePitch,
  HANDLE_ROOM,
  LABELLED_PITCH,
  labelledRows,
  PAD,
  type Plan,
  type Room,
  WIDEST_PITCH,
} from './bands.ts';
import type { Block, Heatmap } from './heatmap-scene.ts';
import { fontSizeFor, LABEL, leastPitch } from './labels.ts';
import type { Frame } from './mark.ts';
import type { Scene } from './scene.ts';
import { STRIP_NAME_SIZE, STRIP_ROOM } from './strips.ts';

/** Where a heatmap's columns are, and what stands over and under them. */
export interface ColumnPlan {
  /** The slots in view. */
  window: Span;
  pitch: number;
  gaps: Gaps;
  /** Up from the cells, where their tree begins and how high it is. */
  treeBase: number;
  treeHeight: number;
  /** Of their labels, or 0 if they are too close to show. */
  fontSize: number;
  /** In degrees: level, slanted or upright. */
  angle: 0 | -45 | -90;
  /** How far a label, a strip's name and a bar's name may reach. */
  labelRoom: number;
  stripRoom: number;
  barRoom: number;
}

/** The room for the names of blocks. */
export const BLOCK_NAME_ROOM = 21;
/** That of the numbers on the axis, which here has no title. */
const AXIS_NUMBERS = 26;
const GAP = 5;
const LEAST_TREE = 50;
/** On screen, what a strip's name may take where no labels need the room. The key has it whole. */
const SHORT_NAME = 60;

export function planHeatmap(scene: Scene, heatmap: Heatmap, room: Room): Plan {
  // What stands under the cells takes room from the rows, whose labels take it from the columns.
  for (let foot = 0; ; ) {
    const { plan, needed } = planAbove(foot, scene, heatmap, room);
    if (needed <= foot) return plan;
    foot = needed;
  }
}

function planAbove(
  foot: number,
  scene: Scene,
  heatmap: Heatmap,
  room: Room,
): { plan: Plan; needed: number } {
  const { slots } = scene.placement;
  const { columns, rowBlocks, columnBlocks, bars } = heatmap;
  const { live, exact, height } = room;
  const square = columns === scene.placement;
  const nameRoom = (blocks: Block[]) => (blocks[0].name ? BLOCK_NAME_ROOM : 0);

  const treeBase = 3 + bars.length * STRIP_ROOM;
  const treeHeight = 'tree' in columns ? clamp(0.09 * (height ?? 560), 26, 56) : 0;
  const top = Math.max(
    AXIS_NUMBERS + (live ? HANDLE_ROOM.horizontal + 2 : 4),
    (live ? 6 : PAD) + nameRoom(columnBlocks) + treeHeight + treeBase,
  );
  const bottom = foot + (live ? 6 : PAD);

  // On screen it opens on the whole table.
  const labelled = slots <= (live ? 60 : labelledRows(scene, live));
  const natural = labelled ? clamp(440, 12 * slots, 36 * slots) : 560;
  const offered = height ? height - top - bottom : natural;
  const length = exact ? offered : Math.min(offered, WIDEST_PITCH * slots);
  const gaps = gapsBetween(rowBlocks, length);
  const between = gaps.at.length * gaps.size;
  const rows = live ? { ...room, pitch: room.pitch ?? 0 } : room;
  const { pitch, fitPitch } = choosePitch(scene, rows, length - (height ? between : 0));
  const cellsHeight = slots * pitch + between;

  const left = PAD + nameRoom(rowBlocks);
  const bare = bandsFor(scene, pitch);
  const barNames = Math.min(heatmap.barEms * STRIP_NAME_SIZE, room.width / 5);
  const right = Math.max(bare.end - bare.cells, 4 + barNames) + (live ? 6 : PAD);
  const spare = room.width - left - bare.cells - right;
  const labelledWidth =
    columns.slots * Math.max(LABELLED_PITCH, leastPitch(scene.labels) + 0.01) +
    GAP * (columnBlocks.length - 1);
  // For their labels, the columns of a still figure take from the tree, and then grow if they may.
  const claims =
    !live &&
    (exact
      ? labelledWidth <= spare - LEAST_TREE && (!square || bare.fontSize > 0)
      : columns.slots <= 500);
  const least = Math.max(claims ? labelledWidth : 0, Math.min(60, cellsHeight));
  const most =
    square && !live ? cellsHeight : exact ? Infinity : columns.slots * (live ? 160 : 100);
  const cellsWidth = Math.max(least, Math.min(most, spare - clamp(spare / 5, LEAST_TREE, 220)));
  const tree = {
    x: left,
    y: top,
    width: clamp(spare - cellsWidth, LEAST_TREE, 260),
    height: cellsHeight,
  };

  const [from, to] = (room.columns ?? [0, 1]).map((share) => share * columns.slots);
  const columnGaps = gapsBetween(columnBlocks, cellsWidth);
  const crossed = columnGaps.at.filter((slot) => slot > from && slot < to).length * columnGaps.size;
  const columnPitch = (cellsWidth - crossed) / (to - from);
  const labelRoom =
    live || exact ? Math.max(80, (height ?? room.width) / (live ? 5 : 3.5)) : Infinity;
  const { reach, ...labels } = setLabels(scene, heatmap, columnPitch, labelRoom, left + tree.width);
  const nameLength = live ? Math.min(labelRoom, Math.max(reach, SHORT_NAME)) : labelRoom;
  // Row labels may yet come, or be whole, at the size that the columns need.
  const rowLabels = LABEL.size * scene.labels.ems + 9 - (bare.groups - bare.cellsEnd);
  const lacking = labelledWidth + LEAST_TREE + Math.max(0, rowLabels) + 1 - spare;

  const plan: Plan = {
    width: Math.max(room.width, room.width - spare + tree.width + cellsWidth),
    height: Math.max(top + cellsHeight + bottom, (exact && height) || 0),
    pitch,
    fitPitch,
    tree,
    gaps,
    bands: bandsFor(scene, pitch, cellsWidth),
    columns: {
      window: [from, to],
      pitch: columnPitch,
      gaps: columnGaps,
      treeBase,
      treeHeight,
      labelRoom,
      stripRoom: nameLength,
      barRoom: barNames,
      ...labels,
    },
    columnsNeed: labels.fontSize ? undefined : Math.max(1, lacking),
  };
  const stripNames = Math.min(heatmap.stripEms * STRIP_NAME_SIZE, nameLength);
  return { plan, needed: Math.ceil(Math.max(reach, stripNames)) + 4 };
}

function gapsBetween(blocks: Block[], length: number): Gaps {
  const at = blocks.slice(1).map(({ slots }) => slots[0]);
  return { at, size: clamp(length / (12 * blocks.length), 1, GAP) };
}

/** Level if they fit, and slanted if they have room to lean into. */
function setLabels(
  { labels, strips }: Scene,
  { labelEms }: Heatmap,
  pitch: number,
  labelRoom: number,
  lean: number,
): Pick<ColumnPlan, 'fontSize' | 'angle'> & { reach: number } {
  const fontSize =
    pitch < leastPitch(labels) ? 0 : (labels.size ?? Math.min(LABEL.size, fontSizeFor(pitch)));
  const level = Math.min(fontSize, Math.floor((pitch - 2) / labelEms));
  if (fontSize === 0) return { fontSize, angle: 0, reach: 0 };
  if (level >= (labels.size ?? 9)) return { fontSize: level, angle: 0, reach: level };
  const length = labelEms * fontSize;
  const slanted = Math.min((length + fontSize / 2) * Math.SQRT1_2, labelRoom);
  return pitch > 1.6 * fontSize && strips.length === 0 && slanted < lean
    ? { fontSize, angle: -45, reach: slanted }
    : { fontSize, angle: -90, reach: Math.min(length, labelRoom) };
}

/** The columns as the leaves of an upright tree. Depth is up from that tree's base. */
export function projectColumns(
  { plan, projection }: Pick<Frame, 'plan' | 'projection'>,
  { columns }: Heatmap,
): Projection {
  const { window, pitch, gaps, treeBase, treeHeight } = plan.columns as ColumnPlan;
  const { cells, cellsEnd } = plan.bands;
  const { slots } = columns;
  const [x, top] = projection.point(0, -cells);
  const view = { x, y: top - treeBase - treeHeight, width: cellsEnd - cells, height: treeHeight };
  const hidden = window[0] * pitch + gaps.at.filter((slot) => slot <= window[0]).length * gaps.size;
  const rect = { ...view, x: x - hidden, width: slots * pitch + gaps.at.length * gaps.size };
  let ceiling: number | undefined;
  if ('tree' in columns) {
    if (window[1] - window[0] < slots) ceiling = ceilingOver(columns, nodeAcross(columns, window));
    ceiling ??= ceilingFor(columns, slots);
  }
  return linearProjection(rect, 'top', { slots, gaps, view, ceiling: ceiling ?? 1 });
}

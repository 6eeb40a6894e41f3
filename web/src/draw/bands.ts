// What the plans of all views share.
import type { Gaps, Rect, Span } from '../layout/projection.ts';
import { groupRoom } from './groups.ts';
import type { ColumnPlan } from './heatmap-plan.ts';
import { labelBand } from './labels.ts';
import type { Scene } from './scene.ts';
import { STRIP_ROOM } from './strips.ts';

/** The space on offer. A figure outgrows it sooner than lose or cut a label. */
export interface Room {
  width: number;
  /** Default: what suits the tree. */
  height?: number;
  /** Pixels a slot, where the reader has zoomed; 0 fits the whole tree. */
  pitch?: number;
  /** The columns of a heatmap that the reader has zoomed to, in shares of them all. */
  columns?: Span;
  /** On screen, where the cut needs a handle and growing means scrolling. */
  live: boolean;
  /** The plan has exactly this size, and labels that do not fit it are left out. */
  exact?: boolean;
}

/** What follows the leaves, as the offset at which each part begins. */
export interface Bands {
  strips: number;
  cells: number;
  cellsEnd: number;
  labels: number;
  groups: number;
  end: number;
  /** Of the rows' labels, or 0 if they are too close to show. */
  fontSize: number;
  level: boolean;
}

/** The sizes and places of a figure's parts. */
export interface Plan {
  width: number;
  height: number;
  pitch: number;
  /** The pitch at which the whole tree fits the room. */
  fitPitch: number;
  /** The rectangle that the branches fill. */
  tree: Rect;
  bands: Bands;
  /** The height at which the axis ends, where the reader has zoomed to a cluster. */
  ceiling?: number;
  /** Between the blocks of a heatmap's rows. */
  gaps?: Gaps;
  columns?: ColumnPlan;
  /** The pixels of width that a heatmap lacks for the labels of its columns. */
  columnsNeed?: number;
  /** How far in from its rim a large radial tree reaches, so that zooming keeps merges in view. */
  ring?: number;
}

export const PAD = 14;
export const HANDLE_ROOM = { horizontal: 22, vertical: 50 };
export const LABELLED_PITCH = 11;
export const WIDEST_PITCH = 84;

/** Up to this many rows, a figure grows until each has its label. */
export function labelledRows({ heatmap }: Scene, live: boolean): number {
  return live || heatmap ? 500 : 2000;
}

/** The pitch to draw at, and the one that fits the leaves into `length`. */
export function choosePitch(
  scene: Scene,
  room: Room,
  length: number,
): Pick<Plan, 'pitch' | 'fitPitch'> {
  const { slots } = scene.placement;
  const fit = Math.max(length, 40) / slots;
  const wanted = slots <= labelledRows(scene, room.live) ? LABELLED_PITCH : 0;
  const pitch = Math.max(fit, room.pitch ?? wanted);
  return { pitch, fitPitch: room.live ? fit : pitch };
}

export function bandsFor(
  scene: Scene,
  pitch: number,
  cellsWidth = 0,
  largestFont = Infinity,
): Bands {
  const { fontSize, level, reach } = labelBand(scene, pitch, largestFont);
  const strips = 4;
  const cells = strips + scene.strips.length * STRIP_ROOM;
  const cellsEnd = cells + cellsWidth;
  const labels = cellsEnd + (reach ? 4 : 2);
  const groups = labels + (reach ? Math.ceil(reach) + 5 : 0);
  const end = groups + (scene.cut ? groupRoom(scene.cut) : 0);
  return { strips, cells, cellsEnd, labels, groups, end, fontSize, level };
}

/** Several strips are named beside the axis; one is named by the legend alone. */
export function stripNameRoom({ strips }: Scene): number {
  return strips.length < 2 ? 0 : 12 + 6.5 * Math.max(...strips.map(({ name }) => name.length));
}

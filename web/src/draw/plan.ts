import {
  clamp,
  linearProjection,
  type Projection,
  RADIAL_SWEEP,
  type Rect,
  radialProjection,
} from '../layout/projection.ts';
import { ceilingFor } from '../layout/summary.ts';
import { AXIS_ROOM } from './axis.ts';
import { groupRoom } from './groups.ts';
import { fontSizeFor, LEGIBLE_PITCH } from './labels.ts';
import type { Heatmap, Scene } from './scene.ts';
import { STRIP_ROOM } from './strips.ts';

/** The space on offer. A figure outgrows it sooner than lose or cut a label. */
export interface Room {
  width: number;
  /** Default: what suits the tree. */
  height?: number;
  /** Pixels a slot, where the reader has zoomed; 0 fits the whole tree. */
  pitch?: number;
  /** On screen, where the cut needs a handle and growing means scrolling. */
  live: boolean;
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
  /** The height of a heatmap's column labels, above which stands the column tree. */
  columnLabels: number;
  /** How far in from its rim a large radial tree reaches, so that zooming keeps merges in view. */
  ring?: number;
}

export const PAD = 14;
export const COLUMN_TREE = 56;
const HANDLE_ROOM = { horizontal: 22, vertical: 50 };
const LABELLED_PITCH = 11;
const WIDEST_PITCH = 84;

/** Up to this many rows, a figure grows until each has its label. */
export function labelledRows({ heatmap }: Scene, live: boolean): number {
  return live || heatmap ? 500 : 2000;
}

export function planFigure(scene: Scene, room: Room): Plan {
  return PLANS[scene.orientation](scene, room);
}

/** The projection for a part of the figure, with the corner of that part as its origin. */
export function project(scene: Scene, plan: Plan, part: Rect): Projection {
  const { placement, orientation } = scene;
  const rect = { ...plan.tree, x: plan.tree.x - part.x, y: plan.tree.y - part.y };
  const view = { ...part, x: 0, y: 0 };
  const { slots } = placement;
  const ceiling = ceilingFor(placement, (slots * plan.fitPitch) / plan.pitch);
  if (orientation === 'radial') return radialProjection(rect, { slots, view, ceiling }, plan.ring);
  return linearProjection(rect, orientation === 'vertical' ? 'top' : 'left', {
    slots,
    view,
    ceiling,
  });
}

/** The pitch to draw at, and the one that fits the leaves into `length`. */
function choosePitch(scene: Scene, room: Room, length: number): Pick<Plan, 'pitch' | 'fitPitch'> {
  const { slots } = scene.placement;
  const fit = Math.max(length, 40) / slots;
  const wanted = slots <= labelledRows(scene, room.live) ? LABELLED_PITCH : 0;
  const pitch = Math.max(fit, room.pitch ?? wanted);
  return { pitch, fitPitch: room.live ? fit : pitch };
}

function bandsFor(scene: Scene, pitch: number, cellsWidth = 0, largestFont = Infinity): Bands {
  const fontSize = Math.min(fontSizeFor(pitch), largestFont);
  const widest = Math.max(scene.labelEms * fontSize, scene.wedgeEms * (fontSize || 11));
  const level = scene.orientation === 'vertical' && fontSize > 0 && widest + 4 < pitch;
  const strips = 4;
  const cells = strips + scene.strips.length * STRIP_ROOM;
  const cellsEnd = cells + cellsWidth;
  const labels = cellsEnd + (widest ? 4 : 2);
  const groups = labels + (widest ? Math.ceil(level ? fontSize : widest) + 5 : 0);
  const end = groups + (scene.cut ? groupRoom(scene.cut) : 0);
  return { strips, cells, cellsEnd, labels, groups, end, fontSize, level };
}

/** Several strips are named beside the axis; one is named by the legend alone. */
function stripNameRoom({ strips }: Scene): number {
  return strips.length < 2 ? 0 : 12 + 6.5 * Math.max(...strips.map(({ name }) => name.length));
}

function planHorizontal(scene: Scene, room: Room): Plan {
  const { heatmap, placement } = scene;
  const { slots } = placement;
  const spare = (pitch: number) => room.width - 2 * PAD - bandsFor(scene, pitch).end;
  const cellsWidth = (pitch: number) =>
    heatmap ? heatmapWidth(scene, heatmap, room, spare(pitch), pitch) : 0;

  const columnLabels = heatmap ? columnLabelRoom(heatmap, cellsWidth(LABELLED_PITCH + 4)) : 0;
  const top = Math.max(
    AXIS_ROOM.top + (room.live ? HANDLE_ROOM.horizontal : 0) + 6,
    stripNameRoom(scene),
    heatmap ? PAD + COLUMN_TREE + columnLabels : 0,
  );
  const natural =
    slots <= labelledRows(scene, room.live) ? clamp(440, 12 * slots, 36 * slots) : 560;
  let length = room.height ? Math.min(room.height - top - PAD, WIDEST_PITCH * slots) : natural;
  if (heatmap?.columns === placement) length = Math.min(length, cellsWidth(length / slots));
  const { pitch, fitPitch } = choosePitch(scene, room, length);

  const bands = bandsFor(scene, pitch, cellsWidth(pitch));
  const rest = room.width - 2 * PAD - bands.end;
  const width = heatmap ? clamp(rest, 70, 260) : Math.max(rest, 130);
  const tree = { x: PAD, y: top, width, height: slots * pitch };
  const size = {
    width: Math.max(room.width, 2 * PAD + width + bands.end),
    height: top + tree.height + PAD,
  };
  return { ...size, pitch, fitPitch, tree, bands, columnLabels };
}

function heatmapWidth(
  scene: Scene,
  { columns }: Heatmap,
  room: Room,
  spare: number,
  pitch: number,
): number {
  const labelled = columns.slots <= (room.live ? 60 : 500);
  const least = labelled ? columns.slots * (room.live ? LEGIBLE_PITCH : LABELLED_PITCH) : 100;
  const most = columns.slots * (columns === scene.placement ? pitch : 100);
  return Math.min(most, Math.max(least, spare - clamp(spare / 4, 70, 260)));
}

function columnLabelRoom({ columns, labelEms }: Heatmap, width: number): number {
  const pitch = width / columns.slots;
  const fontSize = Math.min(12, fontSizeFor(pitch));
  if (fontSize === 0) return 2;
  return 9 + (labelEms * fontSize + 4 < pitch ? fontSize : Math.ceil(labelEms * fontSize));
}

function planVertical(scene: Scene, room: Room): Plan {
  const { slots } = scene.placement;
  const left = Math.max(
    AXIS_ROOM.left + (room.live ? HANDLE_ROOM.vertical : 0) + 6,
    stripNameRoom(scene),
  );
  const { pitch, fitPitch } = choosePitch(
    scene,
    room,
    Math.min(room.width - left - PAD, 140 * slots),
  );
  const bands = bandsFor(scene, pitch);
  const height = room.height ? Math.max(room.height - 2 * PAD - bands.end, 130) : 320;
  const tree = { x: left, y: PAD, width: slots * pitch, height };
  const size = {
    width: Math.max(room.width, left + tree.width + PAD),
    height: 2 * PAD + height + bands.end,
  };
  return { ...size, pitch, fitPitch, tree, bands, columnLabels: 0 };
}

function planRadial(scene: Scene, room: Room): Plan {
  const { slots } = scene.placement;
  const half = Math.min(room.width, room.height ?? 640) / 2 - PAD;
  // Long labels are set smaller, to leave the branches most of the circle.
  const largestFont = Math.max(10, Math.floor((0.3 * half) / scene.labelEms));
  const bandsAt = (pitch: number) => bandsFor(scene, pitch, 0, largestFont);
  const rim = (pitch: number) => Math.max(60, half - bandsAt(pitch).end) * RADIAL_SWEEP;
  // Labels take room from the circle, so try the largest that the smaller circle can still hold.
  const labelled = [15, 12, 10, LEGIBLE_PITCH].find((pitch) => rim(pitch) >= pitch * slots);
  const bare = Math.min(rim(0), (LEGIBLE_PITCH - 0.01) * slots);
  const length = labelled === 15 ? rim(15) : labelled ? labelled * slots : bare;
  const { pitch, fitPitch } = choosePitch(scene, room, length);

  const bands = bandsAt(pitch);
  const diameter = (2 * slots * pitch) / RADIAL_SWEEP;
  const side = diameter + 2 * (bands.end + PAD);
  const [width, height] = [Math.max(side, room.width), Math.max(side, room.height ?? 0)];
  const tree = {
    x: (width - diameter) / 2,
    y: (height - diameter) / 2,
    width: diameter,
    height: diameter,
  };
  const ring = room.live && slots > labelledRows(scene, true) ? half : undefined;
  return { width, height, pitch, fitPitch, tree, bands, columnLabels: 0, ring };
}

const PLANS = { horizontal: planHorizontal, vertical: planVertical, radial: planRadial };

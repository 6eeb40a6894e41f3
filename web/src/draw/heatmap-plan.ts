import { clamp } from '../layout/projection.ts';
import { AXIS_ROOM } from './axis.ts';
import {
  bandsFor,
  choosePitch,
  HANDLE_ROOM,
  LABELLED_PITCH,
  labelledRows,
  PAD,
  type Plan,
  type Room,
  stripNameRoom,
  WIDEST_PITCH,
} from './bands.ts';
import type { Heatmap } from './heatmap-scene.ts';
import { fontSizeFor, LEGIBLE_PITCH } from './labels.ts';
import type { Scene } from './scene.ts';

export const COLUMN_TREE = 56;

export function planHeatmap(scene: Scene, heatmap: Heatmap, room: Room): Plan {
  const { placement } = scene;
  const { slots } = placement;
  const spare = (pitch: number) => room.width - 2 * PAD - bandsFor(scene, pitch).end;
  const cellsWidth = (pitch: number) => heatmapWidth(scene, heatmap, room, spare(pitch), pitch);

  const columnLabels = columnLabelRoom(heatmap, cellsWidth(LABELLED_PITCH + 4));
  const top = Math.max(
    AXIS_ROOM.top + (room.live ? HANDLE_ROOM.horizontal : 0) + 6,
    stripNameRoom(scene),
    PAD + COLUMN_TREE + columnLabels,
  );
  const natural =
    slots <= labelledRows(scene, room.live) ? clamp(440, 12 * slots, 36 * slots) : 560;
  let length = room.height ? Math.min(room.height - top - PAD, WIDEST_PITCH * slots) : natural;
  if (heatmap.columns === placement) length = Math.min(length, cellsWidth(length / slots));
  const { pitch, fitPitch } = choosePitch(scene, room, length);

  const bands = bandsFor(scene, pitch, cellsWidth(pitch));
  const rest = room.width - 2 * PAD - bands.end;
  const width = clamp(rest, 70, 260);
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

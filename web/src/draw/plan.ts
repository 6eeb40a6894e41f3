import { clamp, RADIAL_SWEEP } from '../layout/projection.ts';
import { AXIS_ROOM } from './axis.ts';
import {
  bandsFor,
  choosePitch,
  HANDLE_ROOM,
  labelledRows,
  PAD,
  type Plan,
  type Room,
  stripNameRoom,
  WIDEST_PITCH,
} from './bands.ts';
import { planHeatmap } from './heatmap-plan.ts';
import { LABEL, LEGIBLE_PITCH, leastPitch } from './labels.ts';
import type { Scene } from './scene.ts';

export { labelledRows, type Plan } from './bands.ts';
export { project } from './project.ts';

export function planFigure(scene: Scene, room: Room): Plan {
  const { heatmap, orientation } = scene;
  return heatmap ? planHeatmap(scene, heatmap, room) : PLANS[orientation](scene, room);
}

const leastDepth = ({ exact }: Room): number => (exact ? 50 : 130);

function planHorizontal(scene: Scene, room: Room): Plan {
  const { slots } = scene.placement;
  const top = Math.max(
    AXIS_ROOM.top + (room.live ? HANDLE_ROOM.horizontal : 0) + 6,
    stripNameRoom(scene),
  );
  const natural =
    slots <= labelledRows(scene, room.live) ? clamp(440, 12 * slots, 36 * slots) : 560;
  const longest = room.exact ? Infinity : WIDEST_PITCH * slots;
  const length = room.height ? Math.min(room.height - top - PAD, longest) : natural;
  const { pitch, fitPitch } = choosePitch(scene, room, length);

  const bands = bandsFor(scene, pitch);
  const width = Math.max(room.width - 2 * PAD - bands.end, leastDepth(room));
  const tree = { x: PAD, y: top, width, height: slots * pitch };
  const size = { width: 2 * PAD + width + bands.end, height: top + tree.height + PAD };
  return { ...size, pitch, fitPitch, tree, bands };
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
    Math.min(room.width - left - PAD, room.exact ? Infinity : 140 * slots),
  );
  const bands = bandsFor(scene, pitch);
  const height = room.height ? Math.max(room.height - 2 * PAD - bands.end, leastDepth(room)) : 320;
  const tree = { x: left, y: PAD, width: slots * pitch, height };
  const size = {
    width: Math.max(room.width, left + tree.width + PAD),
    height: 2 * PAD + height + bands.end,
  };
  return { ...size, pitch, fitPitch, tree, bands };
}

function planRadial(scene: Scene, room: Room): Plan {
  const { slots } = scene.placement;
  const half = Math.min(room.width, room.height ?? (room.exact ? Infinity : 640)) / 2 - PAD;
  // Long labels are set smaller, to leave the branches most of the circle.
  const largestFont = Math.max(10, Math.floor((0.3 * half) / scene.labels.ems));
  const bandsAt = (pitch: number) => bandsFor(scene, pitch, 0, largestFont);
  const rim = (pitch: number) =>
    Math.max(room.exact ? 30 : 60, half - bandsAt(pitch).end) * RADIAL_SWEEP;
  // Labels take room from the circle, so try the largest that the smaller circle can still hold.
  const pitches = scene.labels.size ? [LABEL.pitch] : [15, 12, 10, LEGIBLE_PITCH];
  const labelled = pitches.find((pitch) => rim(pitch) >= pitch * slots - 1e-6);
  const bare = Math.min(rim(0), (leastPitch(scene.labels) - 0.01) * slots);
  const length = labelled === pitches[0] ? rim(labelled) : labelled ? labelled * slots : bare;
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
  return { width, height, pitch, fitPitch, tree, bands, ring };
}

const PLANS = { horizontal: planHorizontal, vertical: planVertical, radial: planRadial };

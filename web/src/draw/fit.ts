import type { Plan, Room } from './bands.ts';
import { LABEL } from './labels.ts';
import { planFigure } from './plan.ts';
import type { Scene } from './scene.ts';
import type { Loss, Size } from './sheet.ts';
import { counted } from './text.ts';

/** No page grows to hold more labels than this. */
const MOST_LABELS = 20_000;
/** Labels may take this share of a page's side, or all but so many pixels of it. */
const LABEL_ROOM = {
  horizontal: { share: 0.5, rest: 170 },
  vertical: { share: 0.5, rest: 170 },
  radial: { share: 0.55, rest: 280 },
  heatmap: { share: 0.35, rest: 330 },
};

const labelRoom = ({ heatmap, orientation }: Scene) => ({
  ...LABEL_ROOM[heatmap ? 'heatmap' : orientation],
  ends: orientation === 'radial' ? 2 : 1,
});

/** The side of a page, across the leaves, on which no label would be shortened. */
export function sideForLabels(scene: Scene): number {
  const { share, rest, ends } = labelRoom(scene);
  const labels = ends * Math.max(scene.labels.ems, scene.labels.wedgeEms) * LABEL.size;
  return Math.min(labels / share, labels + rest) + 1;
}

interface Fit {
  scene: Scene;
  plan: Plan;
  loss?: Loss;
}

/** Plans a still figure, and says which labels have no room in it. */
export function fitScene(whole: Scene, given: Omit<Room, 'live' | 'pitch'>): Fit {
  const room = { ...given, live: false };
  if (room.exact) return fitPage(whole, room);
  const plan = planFigure(whole, { ...room, pitch: room.height === undefined ? undefined : 0 });
  return { scene: whole, plan, loss: lossOf(whole, plan) };
}

function fitPage(whole: Scene, room: Room): Fit {
  const { orientation, placement } = whole;
  const { chosen } = whole.labels;
  const { width, height = Infinity } = room;
  const { share, rest, ends } = labelRoom(whole);
  const side = { horizontal: width, vertical: height, radial: Math.min(width, height) }[
    orientation
  ];
  const labels = { ...whole.labels, size: LABEL.size };
  const scene = {
    ...whole,
    labels: { ...labels, room: Math.max(share * side, side - rest) / ends },
  };

  const count = chosen?.length ?? placement.slots;
  const labelled = count <= MOST_LABELS ? (LABEL.pitch * count) / placement.slots : 0;
  const grows = orientation === 'horizontal' && !room.height;
  const plan = planFigure(scene, { ...room, pitch: grows ? labelled : 0 });
  const loss = lossOf(scene, plan);
  if (!loss || !labelled) return { scene, plan, loss };

  const across = sideForLabels(whole);
  const roomy: Size = {
    width: Math.max(width + (plan.columnsNeed ?? 0), orientation === 'vertical' ? 0 : across),
    height: Math.max(plan.height, orientation === 'horizontal' ? 0 : across),
  };
  const grown = planFigure({ ...whole, labels }, { ...roomy, pitch: labelled, live: false });
  const needs = {
    width: Math.max(roomy.width, grown.width),
    height: Math.max(roomy.height, grown.height),
  };
  return { scene, plan, loss: { ...loss, needs } };
}

function lossOf(
  { labels, placement }: Scene,
  { bands, pitch, columnsNeed }: Plan,
): Loss | undefined {
  const { chosen, ems, room = Infinity } = labels;
  const unlabelled = chosen
    ? chosen.length * LABEL.pitch > placement.slots * pitch + 1e-6
    : bands.fontSize === 0;
  const rows = chosen ? counted(chosen.length, 'chosen row') : counted(placement.tree.n, 'row');
  const notes = [
    unlabelled && `The ${rows} are too close to label.`,
    !unlabelled && ems * bands.fontSize > room && 'Long labels are shortened.',
    columnsNeed && 'The columns are too close to label.',
  ].filter((note) => typeof note === 'string');
  return notes.length > 0 ? { notes, unlabelled } : undefined;
}

import type { Room } from './bands.ts';
import { drawBody } from './body.ts';
import { describeScene } from './describe.ts';
import { fitScene, sideForLabels } from './fit.ts';
import { drawHeader } from './header.ts';
import { drawLegend, stackWidth } from './legend.ts';
import { project } from './project.ts';
import { drawScatter } from './scatter.ts';
import type { Scene } from './scene.ts';
import { addPart, looseLayer, type Picture } from './sheet.ts';
import type { Layer, Pen } from './svg.ts';

/** The share of the width that a scatter plot takes, and what it keeps beside long labels. */
const PLOT_SHARE = { usual: 0.55, least: 0.35 };

const BESIDE = { stacked: true, only: 'keys' } as const;
const KEYS_TOP = 10;

/** The width of a heatmap's keys at its side, or 0 if they would crowd it there. */
function keysBeside(scene: Scene, room: Omit<Room, 'live'>, pen: Pen): number {
  const width = scene.heatmap ? stackWidth(scene, pen.font) : 0;
  if (width === 0 || width > room.width / 4) return 0;
  const height = drawLegend(looseLayer(), scene, width, pen, BESIDE);
  if (height > 0.8 * (room.height ?? room.width)) return 0;
  const labelled = (less: number) =>
    !fitScene(scene, { ...room, width: room.width - less }).plan.columnsNeed;
  return labelled(width) || !labelled(0) ? width : 0;
}

/** A scene in full: the tree, the plot beside it, and the legend below. */
export function treePicture(whole: Scene): Picture {
  const plan: Picture['plan'] = (room, pen) => {
    const { exact } = room;
    const keyWidth = keysBeside(whole, room, pen);
    const below = keyWidth ? ({ only: 'notes' } as const) : {};
    const legendHeight = (notes: string[], width: number) =>
      drawLegend(looseLayer(), { ...whole, notes }, width, pen, below);
    const fitAbove = (legend: number) => {
      const height = exact && room.height ? Math.max(1, room.height - legend) : room.height;
      const share = Math.round(room.width * PLOT_SHARE.usual);
      const spare = Math.max(room.width - sideForLabels(whole), room.width * PLOT_SHARE.least);
      const side = exact ? Math.min(share, spare, height ?? share) : share;
      const plotSide = whole.points ? Math.max(exact ? 130 : 240, side) : 0;
      return {
        plotSide,
        ...fitScene(whole, { exact, width: room.width - plotSide - keyWidth, height }),
      };
    };
    const bare = legendHeight([], room.width);
    const first = fitAbove(bare);
    // To say what is left out takes room too.
    const { scene, plan, plotSide, loss } = first.loss
      ? fitAbove(legendHeight(first.loss.notes, room.width))
      : first;
    const notes = loss?.notes ?? [];
    const width = plan.width + plotSide + keyWidth;
    const keys = keyWidth && KEYS_TOP + drawLegend(looseLayer(), whole, keyWidth, pen, BESIDE);
    const top = Math.max(plan.height, plotSide, keys);

    const draw = (layer: Layer): void => {
      const projection = project(scene, plan, {
        x: 0,
        y: 0,
        width: plan.width,
        height: plan.height,
      });
      const main = addPart(layer, 0, 0);
      drawBody(main, scene, plan, projection, pen);
      drawHeader(main, scene, plan, projection, pen);
      if (scene.points)
        drawScatter(addPart(layer, plan.width, 0), scene.points, scene.cut, plotSide, pen);
      if (keyWidth) {
        const y = Math.min(plan.tree.y - 4, top - keys + KEYS_TOP);
        drawLegend(addPart(layer, plan.width, y), scene, keyWidth, pen, BESIDE);
      }
      drawLegend(addPart(layer, 0, top), { ...scene, notes }, width, pen, below);
    };
    const needs = loss?.needs && {
      width:
        loss.needs.width > plan.width && plotSide
          ? (loss.needs.width + 1) / (1 - PLOT_SHARE.least)
          : loss.needs.width + plotSide + keyWidth,
      height: loss.needs.height + bare,
    };
    return {
      width,
      height: top + legendHeight(notes, width),
      loss: loss && { ...loss, needs },
      draw,
    };
  };
  return { description: describeScene(whole), plan };
}

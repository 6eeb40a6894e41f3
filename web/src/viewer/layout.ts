// A scene laid out in the room that the screen has for it.

import { colourScaleFor } from '../draw/colour-scale.ts';
import { labelledRows, type Plan, planFigure } from '../draw/plan.ts';
import type { Scene } from '../draw/scene.ts';
import type { Rect } from '../layout/projection.ts';
import type { Zoom } from './zoom.ts';

const OVERVIEW = { width: 84, leastStage: 600 };
/** Pixels drawn beyond each edge of the view, so that scrolling shows no blank. */
const OVERSCAN = 240;

export interface Layout {
  scene: Scene;
  plan: Plan;
  /** The size of the view. */
  width: number;
  height: number;
  scrollsX: boolean;
  scrollsY: boolean;
  /** The width that is left beside the view for an overview, or 0. */
  overview: number;
}

export interface Screen {
  width: number;
  height: number;
  scrollbar: number;
}

/** Scrollbars are decided here, as the browser's own choice could flicker between two layouts. */
export function layOut(scene: Scene, screen: Screen, { pitch, columns, ceiling }: Zoom): Layout {
  const { scrollbar } = screen;
  let { width, height } = screen;
  let [scrollsX, scrollsY] = [false, false];
  const planAt = (width: number) =>
    planFigure(scene, { width, height, pitch, columns, live: true });
  let plan: Plan;
  for (;;) {
    plan = planAt(width);
    if (!scrollsY && plan.height > height + 0.5) [scrollsY, width] = [true, width - scrollbar];
    else if (!scrollsX && plan.width > width + 0.5) [scrollsX, height] = [true, height - scrollbar];
    else break;
  }
  let overview = 0;
  if (scrollsY && scene.orientation === 'horizontal' && width >= OVERVIEW.leastStage) {
    const narrower = planAt(width - OVERVIEW.width);
    if (narrower.width <= width - OVERVIEW.width + 0.5)
      [plan, overview] = [narrower, OVERVIEW.width];
  }
  return {
    scene: ceiling ? closeUp(scene, ceiling) : scene,
    plan: { ...plan, ceiling },
    width: Math.min(width, plan.width),
    height: Math.min(height, plan.height),
    scrollsX,
    scrollsY,
    overview,
  };
}

/** The colours of distances close in with the axis, or a tight cluster would be one flat colour. */
function closeUp(scene: Scene, ceiling: number): Scene {
  const { heatmap, options } = scene;
  if (heatmap?.cells.kind !== 'distances' || ceiling >= heatmap.scale.domain[1]) return scene;
  if (options.colourMin !== undefined || options.colourMax !== undefined) return scene;
  const limits = { colourMin: 0, colourMax: +ceiling.toPrecision(2) };
  const scale = colourScaleFor(heatmap.cells, { ...options, ...limits }, options.monochrome);
  return { ...scene, heatmap: { ...heatmap, scale } };
}

/** All of a tree that shows every label; of a larger one, what is in view and a little more. */
export function partToDraw({ scene, plan }: Layout, view: Rect): Rect {
  const { placement, orientation, heatmap } = scene;
  const small = placement.slots <= (heatmap ? 100 : labelledRows(scene, true));
  const span = (start: number, length: number, total: number, whole: boolean) => {
    const from = whole ? 0 : Math.max(0, Math.floor(start - OVERSCAN));
    return [from, (whole ? total : Math.min(total, Math.ceil(start + length + OVERSCAN))) - from];
  };
  const [x, width] = span(view.x, view.width, plan.width, small || orientation === 'horizontal');
  const [y, height] = span(view.y, view.height, plan.height, small || orientation === 'vertical');
  return { x, y, width, height };
}

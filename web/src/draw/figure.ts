/// <reference lib="dom" preserve="true" />
import { select } from 'd3-selection';
import type { Tree } from '../model/tree.ts';
import { PAD } from './bands.ts';
import { drawBody } from './body.ts';
import { checkOptions } from './check.ts';
import { describeScene } from './describe.ts';
import { drawHeader } from './header.ts';
import { drawLegend } from './legend.ts';
import type { SceneOptions } from './options.ts';
import { DARK_INK, LIGHT_INK } from './palette.ts';
import { planFigure } from './plan.ts';
import { project } from './project.ts';
import { drawScatter } from './scatter.ts';
import { buildScene } from './scene.ts';
import { addLayer, addText, type Layer, xmlSafe } from './svg.ts';
import { wrap } from './text.ts';

export interface DrawOptions extends SceneOptions {
  /** In pixels. The figure grows beyond it sooner than cut a label. Default: 760. */
  width?: number;
  /** Of the tree and its axis, in pixels. Default: room for every label, up to 2,000 rows. */
  height?: number;
  /** Default: light. */
  theme?: 'light' | 'dark';
  /** A CSS font family. Default: Arial, or a font of the same widths. */
  font?: string;
}

export const FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";
const TITLE_SIZE = 16;

/** Appends the whole figure to `container` as an SVG that needs no style sheet, and returns it. */
export function drawFigure(
  container: Element,
  tree: Tree,
  options: DrawOptions = {},
): SVGSVGElement {
  const { width = 760, height, theme, font = FONT, title } = options;
  const pen = { ink: theme === 'dark' ? DARK_INK : LIGHT_INK, font, live: false };
  checkOptions(tree, options, { width, height });
  const scene = buildScene(tree, options, font);
  const plotSide = scene.points ? Math.max(240, Math.round(width * 0.55)) : 0;
  const pitch = height === undefined ? undefined : 0;
  const plan = planFigure(scene, { width: width - plotSide, height, pitch, live: false });
  const fullWidth = Math.ceil(plan.width + plotSide);

  const svg = select(container).append('svg');
  const background = svg.append('rect').attr('fill', pen.ink.background);
  let top = 0;
  const addPart = (left = 0): Layer =>
    svg.append('g').attr('transform', `translate(${left},${top})`);
  if (title) top += drawTitle(addPart(), title, font, fullWidth);

  const projection = project(scene, plan, { x: 0, y: 0, width: plan.width, height: plan.height });
  const main = addPart();
  drawBody(main, scene, plan, projection, pen);
  drawHeader(main, scene, plan, projection, pen);
  if (scene.points) drawScatter(addPart(plan.width), scene.points, scene.cut, plotSide, pen);
  top += Math.ceil(Math.max(plan.height, plotSide));
  top += drawLegend(addPart(), scene, fullWidth, pen);

  background.attr('width', fullWidth).attr('height', top);
  return svg
    .attr('width', fullWidth)
    .attr('height', top)
    .attr('viewBox', `0 0 ${fullWidth} ${top}`)
    .attr('role', 'img')
    .attr('aria-label', xmlSafe(describeScene(scene)))
    .attr('font-family', font)
    .attr('fill', pen.ink.text)
    .node() as SVGSVGElement;
}

function drawTitle(parent: Layer, title: string, font: string, width: number): number {
  const layer = addLayer(parent, 'title').attr('font-size', TITLE_SIZE).attr('font-weight', 700);
  // Bold runs about a tenth wider than the measured face.
  const lines = wrap(title, font, (width - 2 * PAD) / (TITLE_SIZE * 1.1));
  for (const [i, line] of lines.entries()) addText(layer, line, [PAD, PAD + 8 + i * 21]);
  return PAD + lines.length * 21;
}

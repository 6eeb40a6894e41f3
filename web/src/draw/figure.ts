/// <reference lib="dom" preserve="true" />
import type { Tree } from '../model/tree.ts';
import { checkOptions } from './check.ts';
import { checkStyle } from './check-style.ts';
import type { SceneOptions } from './options.ts';
import { treePicture } from './picture.ts';
import { buildScene } from './scene.ts';
import { FONT, planSheet } from './sheet.ts';

export interface DrawOptions extends SceneOptions {
  /** In pixels, without a `page`. The figure grows beyond it sooner than cut a label. Default: 760. */
  width?: number;
  /** Of the tree and its axis, in pixels. Default: room for every label, up to 2,000 rows. */
  height?: number;
  /** Default: light. */
  theme?: 'light' | 'dark';
  /** A CSS font family. Default: Arial, or a font of the same widths. */
  font?: string;
}

/** Appends the whole figure to `container` as an SVG that needs no style sheet, and returns it. */
export function drawFigure(
  container: Element,
  tree: Tree,
  options: DrawOptions = {},
): SVGSVGElement {
  const { width, height, font = FONT } = options;
  checkOptions(tree, options, { width, height });
  checkStyle(options);
  return planSheet(treePicture(buildScene(tree, options, font)), options).draw(container);
}

import { type DrawOptions, drawFigure } from '../draw/figure.ts';
import type { Tree } from '../model/tree.ts';

/** The whole figure as a fresh SVG outside the document. */
export function pictureOf(
  { tree, options }: { tree: Tree; options: DrawOptions },
  style: DrawOptions = {},
): SVGSVGElement {
  const picture = drawFigure(document.createElement('div'), tree, { ...options, ...style });
  picture.remove();
  return picture;
}

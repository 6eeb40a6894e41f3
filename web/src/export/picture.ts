import type { SceneOptions } from '../draw/options.ts';
import { treePicture } from '../draw/picture.ts';
import { buildScene } from '../draw/scene.ts';
import { planSheet } from '../draw/sheet.ts';
import type { Tree } from '../model/tree.ts';

/** The whole figure as a fresh SVG outside the document, to stand in for the screen's in print. */
export function pictureOf(
  { tree, options }: { tree: Tree; options: SceneOptions },
  font: string,
): SVGSVGElement {
  const picture = treePicture(buildScene(tree, options, font));
  return planSheet(picture, { title: options.title, font }).draw();
}

import type { Highlights } from '../draw/highlight.ts';
import { drawPointHighlights } from '../draw/point-highlight.ts';
import { drawScatter, type Locate } from '../draw/scatter.ts';
import type { Scene } from '../draw/scene.ts';
import { addLayer, type Layer, type Pen } from '../draw/svg.ts';
import type { Point } from '../layout/projection.ts';
import { addBox, freshSvg } from './dom.ts';

const REACH = 16;

/** The scatter plot beside the tree, which picks out the points of what is highlighted there. */
export class ScatterPane {
  readonly element: HTMLElement;
  readonly #pen: Pen;
  #highlights: Highlights = {};
  #drawn?: { scene: Scene; side: number; locate: Locate; overlay: Layer; owners?: Int32Array };

  constructor(parent: Element, pen: Pen) {
    this.element = addBox(parent, 'scatter');
    this.#pen = pen;
  }

  show(scene: Scene | undefined, side: number): void {
    this.#drawn = undefined;
    this.element.replaceChildren();
    if (!scene?.points) return;
    const [svg, layer] = freshSvg(this.element, side, side);
    const [x, y] = scene.points.titles;
    const coloured = scene.cut ? ', coloured by group' : '';
    svg.attr('role', 'img').attr('aria-label', `Scatter plot of ${y} against ${x}${coloured}.`);
    const locate = drawScatter(layer, scene.points, scene.cut, side, this.#pen);
    const overlay = addLayer(layer, 'highlights');
    this.#drawn = { scene, side, locate, overlay };
    this.highlight(this.#highlights);
  }

  highlight(highlights: Highlights): void {
    this.#highlights = highlights;
    if (!this.#drawn) return;
    const { scene, locate, overlay } = this.#drawn;
    overlay.selectChildren().remove();
    drawPointHighlights(overlay, scene, locate, highlights, this.#pen.ink);
  }

  /** The row whose point is nearest, if any is near. */
  rowAt([x, y]: Point): number | undefined {
    if (!this.#drawn) return undefined;
    const { scene, side, locate } = this.#drawn;
    this.#drawn.owners ??= pixelOwners(scene.placement.tree.n, side, locate);
    let nearest: number | undefined;
    let least = REACH;
    for (let dy = -REACH; dy <= REACH; dy++) {
      for (let dx = -REACH; dx <= REACH; dx++) {
        const row = this.#drawn.owners[(Math.round(y) + dy) * side + Math.round(x) + dx];
        if (row >= 0 && Math.hypot(dx, dy) < least) [nearest, least] = [row, Math.hypot(dx, dy)];
      }
    }
    return nearest;
  }
}

/** A row for each pixel that has one, so that pointing never passes over all the rows. */
function pixelOwners(n: number, side: number, locate: Locate): Int32Array {
  const owners = new Int32Array(side * side).fill(-1);
  for (let row = 0; row < n; row++) {
    const [x, y] = locate(row);
    if (!Number.isNaN(x + y)) owners[Math.round(y) * side + Math.round(x)] = row;
  }
  return owners;
}

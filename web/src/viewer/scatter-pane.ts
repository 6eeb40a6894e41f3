import type { Highlights } from '../draw/highlight.ts';
import { drawScatter, type Locate } from '../draw/scatter.ts';
import type { Scene } from '../draw/scene.ts';
import { addLayer, dot, type Layer, type Pen } from '../draw/svg.ts';
import { type Point, xy } from '../layout/projection.ts';
import { sizeOf } from '../tree/members.ts';
import { addBox, freshSvg } from './dom.ts';

/** Of a larger subtree, an even sample is ringed. */
const MOST_RINGS = 1500;
const REACH = 16;

/** The scatter plot beside the tree, which rings the points of what is highlighted there. */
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
    const [x, y] = scene.points.columns ?? ['column 1', 'column 2'];
    const coloured = scene.cut ? ', coloured by group' : '';
    svg.attr('role', 'img').attr('aria-label', `Scatter plot of ${y} against ${x}${coloured}.`);
    const locate = drawScatter(layer, scene.points, scene.cut, side, this.#pen);
    const overlay = addLayer(layer, 'highlights').attr('fill', 'none').attr('stroke-width', 1.5);
    this.#drawn = { scene, side, locate, overlay };
    this.highlight(this.#highlights);
  }

  highlight(highlights: Highlights): void {
    this.#highlights = highlights;
    const { pointed, selected, pair } = highlights;
    if (!this.#drawn) return;
    const { scene, locate, overlay } = this.#drawn;
    const { tree, order, first } = scene.placement;
    const { accent, text } = this.#pen.ink;
    const add = (mark: string, path: string, colour: string) =>
      addLayer(overlay, mark).append('path').attr('d', path).attr('stroke', colour);
    const rings = (node: number) => {
      const size = sizeOf(tree, node);
      const radius = size > 1 && tree.n > 300 ? 3 : 6;
      let path = '';
      for (let i = 0; i < size; i += Math.ceil(size / MOST_RINGS)) {
        path += dot(locate(order[first[node] + i]), radius);
      }
      return path;
    };
    overlay.selectChildren().remove();
    if (selected !== undefined) add('selection', rings(selected), accent);
    if (pointed !== undefined) add('pointed', rings(pointed), text);
    const ends = pair?.map(locate);
    if (ends?.flat().every(Number.isFinite)) add('pair', `M${ends.map(xy).join('L')}`, text);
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

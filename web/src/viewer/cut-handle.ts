import { cutDepth } from '../draw/cut-line.ts';
import { counted, formatNumber } from '../draw/text.ts';
import { clamp, type Point } from '../layout/projection.ts';
import { withUnit } from '../model/names.ts';
import type { Cut } from '../model/tree.ts';
import { cutLabel } from '../tree/cut.ts';
import { addBox, setPixels } from './dom.ts';
import { followDrag, pointIn } from './gestures.ts';
import type { Stage } from './stage.ts';

/** A cut takes a pass over the rows. With more than this, the groups wait for the drag to pause. */
const MOST_LIVE_ROWS = 20_000;
const PAUSE_MS = 120;

/** The slider on the cut line. It is dragged to a height, or stepped by a group with the keys. */
export class CutHandle {
  readonly #stage: Stage;
  readonly #element: HTMLElement;
  readonly #onCut: (cut: Cut | undefined) => void;
  /** Measured once for each text, as measuring lays out the whole figure. */
  #width = 0;
  #pause?: ReturnType<typeof setTimeout>;

  constructor(stage: Stage, onCut: (cut: Cut | undefined) => void) {
    this.#stage = stage;
    this.#onCut = onCut;
    const element = addBox(stage.element, 'handle');
    this.#element = element;
    Object.assign(element, { role: 'slider', ariaLabel: 'Cut line', ariaValueMin: 1, tabIndex: 0 });
    element.title = 'Drag to cut the tree into groups';
    element.hidden = true;
    element.addEventListener('pointerdown', (press) =>
      followDrag(element, press, (event) => this.dragTo(pointIn(stage.element, event))),
    );
    element.addEventListener('keydown', (event) => this.#step(event));
  }

  /** Follows the scene and the view. */
  update(): void {
    const scene = this.#stage.viewport.layout?.scene;
    this.#element.hidden = !scene;
    if (!scene) {
      clearTimeout(this.#pause);
      return;
    }
    const { cut, placement, orientation, options } = scene;
    const text = cut && options.cut ? cutLabel(options.cut, cut.count) : 'Cut';
    if (text !== this.#element.textContent) [this.#element.textContent, this.#width] = [text, 0];
    Object.assign(this.#element, {
      ariaOrientation: orientation === 'horizontal' ? orientation : 'vertical',
      ariaValueMax: placement.tree.n,
      ariaValueNow: cut?.count ?? 1,
      ariaValueText: cut
        ? `${counted(cut.count, 'group')}, at height ${withUnit(formatNumber(cut.height), options)}`
        : 'No cut',
    });
    this.#moveTo(cut?.height);
  }

  isOnLine(point: Point): boolean {
    const { layout, projection } = this.#stage.viewport;
    if (!layout?.scene.cut || !projection) return false;
    const depth = projection.depth(layout.scene.cut.height);
    return Math.abs(projection.invert(point)[1] - depth) < 5;
  }

  dragTo(point: Point): void {
    const { layout, projection } = this.#stage.viewport;
    if (!layout || !projection) return;
    const { depth } = projection;
    const exact = depth.invert(clamp(projection.invert(point)[1], 0, depth.range()[1] + 6));
    // No more digits than a pixel can tell.
    const digits = Math.floor(Math.log10(exact)) - Math.floor(Math.log10(depth.invert(1))) + 1;
    const height = Number(exact.toPrecision(clamp(digits, 1, 15)));
    this.#moveTo(height);
    clearTimeout(this.#pause);
    if (layout.scene.placement.tree.n <= MOST_LIVE_ROWS) this.#onCut({ height });
    else this.#pause = setTimeout(() => this.#onCut({ height }), PAUSE_MS);
  }

  /** With no height, the handle waits beyond the root. */
  #moveTo(height = Infinity): void {
    const { layout, projection, view, margin } = this.#stage.viewport;
    if (!layout || !projection) return;
    const { scene, plan } = layout;
    // A radial tree has the handle in the gap that it leaves for the axis.
    const slot = scene.orientation === 'radial' ? 1.02 * scene.placement.slots : 0;
    let [x, y] = projection.point(slot, cutDepth(projection, height));
    if (scene.orientation === 'horizontal') y = (margin ? plan.tree.y : y) - 12;
    if (scene.orientation === 'vertical') x = (margin ? plan.tree.x : x) - 26;
    this.#width ||= this.#element.offsetWidth;
    const half = this.#width / 2 + 2;
    // Beyond the leaves stand the names of strips, or a heatmap's columns.
    const [baseX, baseY] = projection.point(slot, 0);
    if (scene.orientation === 'horizontal' && (scene.heatmap || scene.strips.length > 1))
      x = Math.min(x, baseX - half + 4);
    if (scene.orientation === 'vertical' && scene.strips.length > 1) y = Math.min(y, baseY - 8);
    const [left, top] = [clamp(x, half, view.width - half), clamp(y, 12, view.height - 12)];
    setPixels(this.#element, { left, top });
  }

  #step(event: KeyboardEvent): void {
    const scene = this.#stage.viewport.layout?.scene;
    if (!scene) return;
    const { n } = scene.placement.tree;
    // The leaves of an upright tree lie downward, and the line follows the arrow.
    const down = scene.orientation === 'vertical' ? 1 : -1;
    const steps: Record<string, number> = {
      ArrowRight: 1,
      ArrowLeft: -1,
      ArrowDown: down,
      ArrowUp: -down,
      PageDown: 10 * down,
      PageUp: -10 * down,
      Home: -n,
      End: n,
    };
    if (event.key in steps)
      this.#onCut({ k: clamp((scene.cut?.count ?? 1) + steps[event.key], 1, n) });
    else if (event.key === 'Delete' || event.key === 'Backspace') this.#onCut(undefined);
    else return;
    event.preventDefault();
  }
}

import { colourByGroup, drawBranches } from '../draw/branches.ts';
import type { Ink } from '../draw/palette.ts';
import type { Scene } from '../draw/scene.ts';
import { linearProjection } from '../layout/projection.ts';
import { ceilingFor } from '../layout/summary.ts';
import { addBox, freshSvg, setPixels } from './dom.ts';
import { followDrag, pointIn } from './gestures.ts';
import type { Viewport } from './viewport.ts';

const PAD = 6;

/** The whole tree in small, beside one that scrolls, with a frame on the part in view. */
export class Overview {
  readonly #viewport: Viewport;
  readonly #ink: Ink;
  readonly #element: HTMLElement;
  readonly #picture: HTMLElement;
  readonly #frame: HTMLElement;
  #drawn?: { scene: Scene; length: number };

  constructor(parent: Element, viewport: Viewport, ink: Ink) {
    this.#viewport = viewport;
    this.#ink = ink;
    const element = addBox(parent, 'overview', 'overview');
    this.#element = Object.assign(element, { ariaHidden: 'true', hidden: true });
    this.#picture = addBox(element, 'thumbnail');
    this.#frame = addBox(element, 'window');
    element.addEventListener('pointerdown', (press) => {
      this.#jumpTo(press);
      followDrag(element, press, (event) => this.#jumpTo(event));
    });
  }

  /** Follows the scene and the view. */
  update(): void {
    const { layout, projection, view } = this.#viewport;
    this.#element.hidden = !layout?.overview;
    if (!layout?.overview || !projection) {
      this.#drawn = undefined;
      this.#picture.replaceChildren();
      return;
    }
    const { scene, overview: width } = layout;
    const { placement, cut } = scene;
    const { slots } = placement;
    const length = view.height - 2 * PAD;
    if (this.#drawn?.scene !== scene || this.#drawn.length !== length) {
      const rect = { x: PAD, y: PAD, width: width - 2 * PAD, height: length };
      const whole = linearProjection(rect, 'left', {
        slots,
        ceiling: ceilingFor(placement, slots),
      });
      const [, layer] = freshSvg(this.#picture, width, view.height);
      drawBranches(
        layer,
        placement,
        whole,
        colourByGroup(placement, cut?.groups, this.#ink.muted, cut?.colourOf),
      );
      this.#drawn = { scene, length };
    }
    const [from, to] = this.#viewport.slotsInView.map((slot) => PAD + (slot / slots) * length);
    setPixels(this.#element, { left: view.width });
    setPixels(this.#frame, { top: from - 1, height: to - from });
  }

  #jumpTo(event: PointerEvent): void {
    const { layout, view, margin, foot, scroller } = this.#viewport;
    if (!layout) return;
    const { tree } = layout.plan;
    const fraction = (pointIn(this.#element, event)[1] - PAD) / (view.height - 2 * PAD);
    scroller.scrollTop = tree.y + fraction * tree.height - (view.height + margin - foot) / 2;
  }
}

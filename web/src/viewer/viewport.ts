import { labelledRows, type Plan, planFigure, project } from '../draw/plan.ts';
import type { Scene } from '../draw/scene.ts';
import { endOf, startOf } from '../layout/placement.ts';
import { clamp, type Point, type Projection, type Rect } from '../layout/projection.ts';
import { addBox, setPixels } from './dom.ts';

/** Browsers lay out nothing longer than about this many pixels. */
const LONGEST_SHEET = 16e6;
const CLOSEST_PITCH = 64;
const READING_PITCH = 14;
const OVERVIEW = { width: 84, leastStage: 600 };
/** Pixels drawn beyond each edge of the view, so that scrolling shows no blank. */
const OVERSCAN = 240;

export interface Layout {
  scene: Scene;
  plan: Plan;
  /** The width that is left beside the view for an overview, or 0. */
  overview: number;
}

/** A scene's size and the part of it in view. The browser scrolls; zooming resizes the sheet. */
export class Viewport {
  readonly scroller: HTMLElement;
  readonly sheet: HTMLElement;
  layout?: Layout;
  /** The part of the sheet in view. */
  view: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #stage: HTMLElement;
  readonly #onChange: (resized: boolean) => void;
  #room = { width: 0, height: 0, scrollbar: 0 };
  /** As in `Room`. */
  #pitch?: number;

  constructor(stage: HTMLElement, onChange: (resized: boolean) => void) {
    this.#stage = stage;
    this.#onChange = onChange;
    this.scroller = addBox(stage, 'scroller');
    this.sheet = addBox(this.scroller, 'sheet');
    this.scroller.addEventListener('scroll', () => {
      const { scrollLeft: x, scrollTop: y } = this.scroller;
      if (x === this.view.x && y === this.view.y) return;
      this.view = { ...this.view, x, y };
      onChange(false);
    });
  }

  /** From slots and depths to points of the stage. */
  get projection(): Projection | undefined {
    return this.layout && project(this.layout.scene, this.layout.plan, this.view);
  }

  /** The pixels at the start of the leaves that the header keeps. A deep header scrolls away. */
  get margin(): number {
    if (!this.layout || this.layout.scene.orientation === 'radial') return 0;
    const { scene, plan } = this.layout;
    const upright = scene.orientation === 'vertical';
    const [depth, room] = upright
      ? [plan.tree.x, this.view.width]
      : [plan.tree.y, this.view.height];
    return depth < room * 0.45 ? depth : 0;
  }

  /** Less those that the header covers. */
  get slotsInView(): [number, number] {
    const { window, pitch } = this.projection as Projection;
    const { view, margin } = this;
    const scrolled = this.#laidOut.scene.orientation === 'vertical' ? view.x : view.y;
    return [margin ? scrolled / pitch : window[0], window[1]];
  }

  get canZoomIn(): boolean {
    return this.layout !== undefined && this.layout.plan.pitch < this.#closestPitch() - 0.01;
  }

  get canZoomOut(): boolean {
    return this.layout !== undefined && this.layout.plan.pitch > this.layout.plan.fitPitch;
  }

  get #laidOut(): Layout {
    return this.layout as Layout;
  }

  clear(): void {
    this.layout = undefined;
    setPixels(this.sheet, { width: 0, height: 0 });
  }

  /** Lays a scene out. The zoom and the place are kept unless the tree or its layout is another. */
  show(scene: Scene, leastHeight = 0): void {
    const before = this.layout?.scene;
    const afresh =
      before?.placement.tree.left !== scene.placement.tree.left ||
      before.orientation !== scene.orientation;
    if (afresh) this.#pitch = undefined;
    this.#measure(scene, leastHeight);
    const corner: Point = [this.margin, this.margin];
    const anchor = afresh || this.view.x + this.view.y === 0 ? undefined : this.#anchorAt(corner);
    const { plan } = this.#layOut(scene);
    if (anchor) this.#scrollToAnchor(anchor, corner);
    else if (scene.orientation !== 'radial') this.#scrollTo(0, 0);
    else this.#scrollTo((plan.width - this.view.width) / 2, (plan.height - this.view.height) / 2);
    this.#onChange(true);
  }

  /** Zooms about a point of the stage. A factor of 0 fits the whole tree. */
  zoom(factor: number, about = this.#centre(), shift: Point = [0, 0]): void {
    if (!this.layout) return;
    const anchor = this.#anchorAt(about);
    // A large circle is hollow once zoomed, so a zoom into its middle heads for the rim.
    if (this.layout.plan.ring && factor > 1) anchor[1] = Math.min(anchor[1], 0.7);
    this.#setPitch(this.layout.scene, this.layout.plan.pitch * factor);
    this.#scrollToAnchor(anchor, [about[0] + shift[0], about[1] + shift[1]]);
    this.#onChange(true);
  }

  /** Zooms until a node fills the view, if `fill`, or else until a row can be read; then shows it. */
  reveal(node: number, zoom?: 'fill' | 'read'): void {
    if (!this.layout) return;
    const { scene, plan } = this.layout;
    const { placement, orientation } = scene;
    const [start, end] = [startOf(placement, node), endOf(placement, node)];
    const length = (orientation === 'vertical' ? this.view.width : this.view.height) - this.margin;
    const filling = (0.9 * length) / (end - start);
    const legible = plan.bands.fontSize ? plan.pitch : Math.min(filling, READING_PITCH);
    if (zoom) {
      this.#setPitch(
        scene,
        zoom === 'fill' ? Math.min(filling, 32) : Math.max(plan.pitch, legible),
      );
    }

    const slot = zoom ? (start + end) / 2 : placement.position[node];
    const [x, y] = (this.projection as Projection).point(slot, 0);
    const { view, margin } = this;
    const [cx, cy] = this.#centre();
    const far = (at: number, size: number) => zoom === 'fill' || at < margin + 12 || at > size - 12;
    this.#scrollTo(
      view.x + (orientation !== 'horizontal' && far(x, view.width) ? x - cx : 0),
      view.y + (orientation !== 'vertical' && far(y, view.height) ? y - cy : 0),
    );
    this.#onChange(zoom !== undefined);
  }

  /** All of a tree that shows every label; of a larger one, what is in view and a little more. */
  partToDraw(): Rect {
    const { scene, plan } = this.#laidOut;
    const { view } = this;
    const small = scene.placement.slots <= labelledRows(scene, true);
    const span = (start: number, length: number, total: number, whole: boolean) => {
      const from = whole ? 0 : Math.max(0, Math.floor(start - OVERSCAN));
      return [from, (whole ? total : Math.min(total, Math.ceil(start + length + OVERSCAN))) - from];
    };
    const [x, width] = span(
      view.x,
      view.width,
      plan.width,
      small || scene.orientation === 'horizontal',
    );
    const [y, height] = span(
      view.y,
      view.height,
      plan.height,
      small || scene.orientation === 'vertical',
    );
    return { x, y, width, height };
  }

  /** Asks for the scene's natural height, and notes what the host then allows. */
  #measure(scene: Scene, leastHeight: number): void {
    const { scroller } = this;
    scroller.classList.add('scrolls-x');
    const scrollbar = scroller.offsetHeight - scroller.clientHeight;
    const width = this.#stage.clientWidth;
    const natural = planFigure(scene, { width, live: true });
    const height = Math.ceil(natural.height) + (natural.width > width + 0.5 ? scrollbar : 0);
    setPixels(this.#stage.parentElement as HTMLElement, {
      '--natural': Math.max(height, leastHeight),
    });
    this.#room = { width, height: this.#stage.clientHeight, scrollbar };
  }

  /** Scrollbars are decided here, as the browser's own choice could flicker between two layouts. */
  #layOut(scene: Scene): Layout {
    const { scrollbar } = this.#room;
    let { width, height } = this.#room;
    let [scrollsX, scrollsY] = [false, false];
    const planAt = (width: number) =>
      planFigure(scene, { width, height, pitch: this.#pitch, live: true });
    let plan: Plan;
    for (;;) {
      plan = planAt(width);
      if (!scrollsY && plan.height > height + 0.5) [scrollsY, width] = [true, width - scrollbar];
      else if (!scrollsX && plan.width > width + 0.5)
        [scrollsX, height] = [true, height - scrollbar];
      else break;
    }
    let overview = 0;
    if (scrollsY && scene.orientation === 'horizontal' && width >= OVERVIEW.leastStage) {
      const narrower = planAt(width - OVERVIEW.width);
      if (narrower.width <= width - OVERVIEW.width + 0.5)
        [plan, overview] = [narrower, OVERVIEW.width];
    }
    this.scroller.classList.toggle('scrolls-x', scrollsX);
    this.scroller.classList.toggle('scrolls-y', scrollsY);
    setPixels(this.sheet, { width: plan.width, height: plan.height });
    this.view = {
      ...this.view,
      width: Math.min(width, plan.width),
      height: Math.min(height, plan.height),
    };
    this.layout = { scene, plan, overview };
    return this.layout;
  }

  #setPitch(scene: Scene, wanted: number): void {
    const pitch = Math.min(wanted, this.#closestPitch());
    this.#pitch = pitch < (this.layout?.plan.fitPitch ?? 0) * 1.001 ? 0 : pitch;
    this.#layOut(scene);
  }

  #closestPitch(): number {
    const longest = LONGEST_SHEET / Math.max(1, devicePixelRatio / 2);
    return Math.min(CLOSEST_PITCH, longest / (this.layout?.scene.placement.slots ?? 1));
  }

  #centre(): Point {
    const { view, margin } = this;
    return [(view.width + margin) / 2, (view.height + margin) / 2];
  }

  /** A point of the stage as fractions of the leaves and of the axis, which outlast a zoom. */
  #anchorAt(point: Point): Point {
    const { invert, depth } = this.projection as Projection;
    const [slot, pixels] = invert(point);
    return [slot / this.#laidOut.scene.placement.slots, pixels / depth.range()[1]];
  }

  #scrollToAnchor([along, up]: Point, [x, y]: Point): void {
    const { placement, orientation } = this.#laidOut.scene;
    const { point, depth } = this.projection as Projection;
    const [left, top] = point(along * placement.slots, up * depth.range()[1]);
    this.#scrollTo(
      this.view.x + (orientation === 'horizontal' ? 0 : left - x),
      this.view.y + (orientation === 'vertical' ? 0 : top - y),
    );
  }

  #scrollTo(x: number, y: number): void {
    const { plan } = this.#laidOut;
    const { scroller, view } = this;
    scroller.scrollTo(
      clamp(Math.round(x), 0, plan.width - view.width),
      clamp(Math.round(y), 0, plan.height - view.height),
    );
    this.view = { ...view, x: scroller.scrollLeft, y: scroller.scrollTop };
  }
}

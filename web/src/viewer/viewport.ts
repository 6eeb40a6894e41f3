import { planFigure, project } from '../draw/plan.ts';
import { type Scene, splitOf } from '../draw/scene.ts';
import { endOf, startOf } from '../layout/placement.ts';
import { clamp, type Point, type Projection, type Rect, type Span } from '../layout/projection.ts';
import { ceilingOver } from '../layout/summary.ts';
import { heightOf } from '../tree/members.ts';
import { addBox, setPixels } from './dom.ts';
import { type Layout, layOut, type Screen } from './layout.ts';
import {
  ALL_COLUMNS,
  columnsWithin,
  isSquare,
  landmark,
  tightCeiling,
  type Zoom,
  zoomedColumns,
} from './zoom.ts';

/** Browsers lay out nothing longer than about this many pixels. */
const LONGEST_SHEET = 16e6;
const CLOSEST_PITCH = 64;
const READING_PITCH = 14;
/** A view that has not moved for this long is at rest. */
export const REST_MS = 250;

/** A scene's size and the part of it in view. The browser scrolls; zooming resizes the sheet. */
export class Viewport {
  readonly scroller: HTMLElement;
  readonly sheet: HTMLElement;
  layout?: Layout;
  /** The part of the sheet in view. */
  view: Rect = { x: 0, y: 0, width: 0, height: 0 };
  readonly #stage: HTMLElement;
  readonly #onChange: (resized: boolean) => void;
  #screen: Screen = { width: 0, height: 0, scrollbar: 0 };
  /** As it was given: the layout's may have the colours of a close view. */
  #scene?: Scene;
  #zoom: Zoom = { columns: ALL_COLUMNS };
  /** The node that is about to be flipped or collapsed. */
  #changing?: number;
  #rest?: ReturnType<typeof setTimeout>;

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
      this.#fitAxisAtRest();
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

  /** Likewise for the labels under a heatmap. */
  get foot(): number {
    if (!this.layout?.scene.heatmap || !this.margin) return 0;
    const { height, tree } = this.layout.plan;
    return height - tree.y - tree.height;
  }

  /** Less those that the header and the footer cover. */
  get slotsInView(): Span {
    const { window, invert } = this.projection as Projection;
    const { view, margin, foot } = this;
    if (!margin) return window;
    const [from, to] = [invert([margin, margin]), invert([view.width, view.height - foot])];
    return [clamp(from[0], ...window), clamp(to[0], ...window)];
  }

  /** The columns of a heatmap that are in view, in shares of them all. */
  get columns(): Span {
    return this.#zoom.columns;
  }

  get canZoomIn(): boolean {
    return this.layout !== undefined && this.layout.plan.pitch < this.#closestPitch() - 0.01;
  }

  get canZoomOut(): boolean {
    if (this.#zoom.ceiling || this.#zoom.columns !== ALL_COLUMNS) return true;
    return this.layout !== undefined && this.layout.plan.pitch > this.layout.plan.fitPitch;
  }

  get #laidOut(): Layout {
    return this.layout as Layout;
  }

  clear(): void {
    this.layout = this.#scene = undefined;
    clearTimeout(this.#rest);
    setPixels(this.sheet, { width: 0, height: 0 });
  }

  /** Lays a scene out. The zoom and the place are kept unless the tree or its layout is another. */
  show(scene: Scene, leastHeight = 0): void {
    const before = this.layout?.scene;
    const afresh =
      before?.tree.left !== scene.tree.left ||
      before.orientation !== scene.orientation ||
      before.heatmap?.cells.columns !== scene.heatmap?.cells.columns ||
      splitOf(before.options) !== splitOf(scene.options);
    if (afresh) this.#zoom = { columns: ALL_COLUMNS };
    this.#scene = scene;
    const place = afresh ? undefined : this.#placeIn(scene);
    this.#measure(scene, leastHeight);
    const { plan } = this.#layOut();
    if (place) this.#scrollToAnchor(...place);
    else if (scene.orientation !== 'radial') this.#scrollTo(0, 0);
    else this.#scrollTo((plan.width - this.view.width) / 2, (plan.height - this.view.height) / 2);
    this.#onChange(true);
  }

  /** Keeps a node where it is on screen through the next flip or collapse. */
  hold(node: number): void {
    this.#changing = node;
  }

  /** Zooms about a point of the stage. A factor of 0 fits the whole figure. */
  zoom(factor: number, about = this.#centre(), shift: Point = [0, 0]): void {
    if (!this.layout) return;
    const { scene, plan } = this.layout;
    const anchor = this.#anchorAt(about);
    // A large circle is hollow once zoomed, so a zoom into its middle heads for the rim.
    if (plan.ring && factor > 1) anchor[1] = Math.min(anchor[1], 0.7);
    this.#setPitch(plan.pitch * factor);
    const whole = this.#zoom.pitch === 0 && factor < 1;
    if (factor < 1) this.#zoom.focus = undefined;
    if (whole) this.#zoom.ceiling = undefined;
    if (factor === 0 || (whole && (isSquare(scene) || plan.pitch === plan.fitPitch)))
      this.#zoom.columns = ALL_COLUMNS;
    else if (isSquare(scene) && this.#zoom.pitch)
      this.#zoomColumns(this.#zoom.pitch / plan.pitch, about);
    this.#layOut();
    this.#scrollToAnchor(anchor, [about[0] + shift[0], about[1] + shift[1]]);
    this.#onChange(true);
    this.#fitAxisAtRest();
  }

  /** Zooms a heatmap's columns alone, about a point of the stage or their middle. */
  zoomColumns(factor: number, about?: Point): void {
    this.#zoomColumns(factor, about);
    this.showColumns(this.#zoom.columns);
  }

  /** Shows a span of a heatmap's columns, given in shares of them all, or the nearest that it can. */
  showColumns(span: Span): void {
    if (!this.layout?.scene.heatmap) return;
    this.#zoom.columns = columnsWithin(span, this.layout.scene.heatmap.columns.slots);
    this.#layOutInPlace();
  }

  /** Zooms until a node fills the view, if `fill`, or else until a row can be read; then shows it. */
  reveal(node: number, zoom?: 'fill' | 'read'): void {
    if (!this.layout) return;
    const { scene, plan } = this.layout;
    const { placement, orientation } = scene;
    const [start, end] = [startOf(placement, node), endOf(placement, node)];
    const room = orientation === 'vertical' ? this.view.width : this.view.height;
    const filling = (0.9 * (room - this.margin - this.foot)) / (end - start);
    const legible = plan.bands.fontSize ? plan.pitch : Math.min(filling, READING_PITCH);
    const ceiling = this.#zoom.ceiling;
    if (zoom === 'fill') {
      this.#zoom.focus = node;
      this.#zoom.ceiling = placement.roots.includes(node)
        ? undefined
        : ceilingOver(placement, node);
    } else if (ceiling && heightOf(placement.tree, node) > ceiling)
      this.#zoom.focus = this.#zoom.ceiling = undefined;
    if (zoom)
      this.#setPitch(zoom === 'fill' ? Math.min(filling, 32) : Math.max(plan.pitch, legible));
    const changed = zoom !== undefined || ceiling !== this.#zoom.ceiling;
    if (changed) this.#layOut();

    const slot = zoom ? (start + end) / 2 : placement.position[node];
    const [x, y] = (this.projection as Projection).point(slot, 0);
    const { view, margin, foot } = this;
    const [cx, cy] = this.#centre();
    const far = (at: number, size: number) => zoom === 'fill' || at < margin + 12 || at > size - 12;
    this.#scrollTo(
      view.x + (orientation !== 'horizontal' && far(x, view.width) ? x - cx : 0),
      view.y + (orientation !== 'vertical' && far(y, view.height - foot) ? y - cy : 0),
    );
    if (zoom && isSquare(scene)) {
      const [from, to] = zoom === 'fill' ? [start, end] : this.slotsInView;
      this.showColumns([from / placement.slots, to / placement.slots]);
    } else this.#onChange(changed);
    this.#fitAxisAtRest();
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
    this.#screen = { width, height: this.#stage.clientHeight, scrollbar };
  }

  #layOut(): Layout {
    const layout = layOut(this.#scene as Scene, this.#screen, this.#zoom);
    const { classList } = this.scroller;
    classList.toggle('scrolls-x', layout.scrollsX);
    classList.toggle('scrolls-y', layout.scrollsY);
    classList.toggle('pans', this.columns !== ALL_COLUMNS);
    setPixels(this.sheet, { width: layout.plan.width, height: layout.plan.height });
    this.view = { ...this.view, width: layout.width, height: layout.height };
    this.layout = layout;
    return layout;
  }

  #layOutInPlace(): void {
    const place = this.#placeIn(this.#laidOut.scene);
    this.#layOut();
    if (place) this.#scrollToAnchor(...place);
    this.#onChange(true);
  }

  /** An anchor in a scene of the same tree, and the point of the stage at which it should stay. */
  #placeIn({ placement }: Scene): [anchor: Point, at: Point] | undefined {
    const { scene, plan } = this.#laidOut;
    const corner: Point = [this.margin, this.margin];
    const scrolled = this.view.x + this.view.y > 0;
    if (placement === scene.placement)
      return scrolled ? [this.#anchorAt(corner), corner] : undefined;
    // A tree that was all in view stays so, though fewer rows might now be given labels.
    if (plan.pitch === plan.fitPitch && !plan.bands.fontSize) this.#zoom.pitch = 0;
    if (!scrolled && this.#changing === undefined) return undefined;
    const [from, to] = landmark(scene.placement, placement, this.slotsInView, this.#changing);
    this.#changing = undefined;
    return [[to / placement.slots, 0], (this.projection as Projection).point(from, 0)];
  }

  /** The axis holds still while the view moves, and then closes in on a tight cluster or leaves it. */
  #fitAxisAtRest(): void {
    clearTimeout(this.#rest);
    if (!this.#zoom.pitch && !this.#zoom.ceiling) return;
    this.#rest = setTimeout(() => {
      const { placement } = this.#laidOut.scene;
      const [from, to] = this.slotsInView;
      const focus = this.#zoom.focus;
      if (focus !== undefined && startOf(placement, focus) < to && endOf(placement, focus) > from)
        return;
      const ceiling = tightCeiling(placement, [from, to]);
      if (ceiling === this.#zoom.ceiling) return;
      [this.#zoom.ceiling, this.#zoom.focus] = [ceiling, undefined];
      this.#layOutInPlace();
    }, REST_MS);
  }

  #setPitch(wanted: number): void {
    const pitch = Math.min(wanted, this.#closestPitch());
    this.#zoom.pitch = pitch < this.#laidOut.plan.fitPitch * 1.001 ? 0 : pitch;
  }

  #zoomColumns(factor: number, about?: Point): void {
    const { scene, plan } = this.#laidOut;
    const { cells, cellsEnd } = plan.bands;
    const depth = about && -(this.projection as Projection).invert(about)[1];
    const across = depth === undefined ? 0.5 : clamp((depth - cells) / (cellsEnd - cells), 0, 1);
    const count = scene.heatmap?.columns.slots ?? 1;
    this.#zoom.columns = columnsWithin(
      zoomedColumns(this.#zoom.columns, factor, across, count),
      count,
    );
  }

  #closestPitch(): number {
    const longest = LONGEST_SHEET / Math.max(1, devicePixelRatio / 2);
    return Math.min(CLOSEST_PITCH, longest / (this.layout?.scene.placement.slots ?? 1));
  }

  #centre(): Point {
    const { view, margin, foot } = this;
    return [(view.width + margin) / 2, (view.height + margin - foot) / 2];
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

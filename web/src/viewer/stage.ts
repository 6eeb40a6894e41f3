import { drawBody } from '../draw/body.ts';
import type { Cells } from '../draw/cells.ts';
import { describeScene } from '../draw/describe.ts';
import { drawHeader } from '../draw/header.ts';
import { SAMPLES } from '../draw/heatmap.ts';
import { drawColumnFoot } from '../draw/heatmap-margins.ts';
import { drawHighlights, type Highlights } from '../draw/highlight.ts';
import { project } from '../draw/plan.ts';
import { addLayer, type Layer, type Pen } from '../draw/svg.ts';
import { nodeAt } from '../layout/hit.ts';
import type { Point, Projection, Rect } from '../layout/projection.ts';
import type { Summary } from '../layout/summary.ts';
import { addBox, freshSvg, setPixels } from './dom.ts';
import { type Layout, partToDraw } from './layout.ts';
import { Overview } from './overview.ts';
import { REST_MS, Viewport } from './viewport.ts';

/** The part of the sheet that is drawn. */
interface Drawn {
  part: Rect;
  projection: Projection;
  summary: Summary;
  overlay: Layer;
  cells?: Cells;
}

/** Draws the part of a scene that is in view, on a sheet that scrolls and zooms. */
export class Stage {
  readonly element: HTMLElement;
  readonly viewport: Viewport;
  readonly #body: HTMLElement;
  /** A copy of the header that stays in view once the sheet has scrolled. */
  readonly #header: HTMLElement;
  /** Likewise for the labels under a heatmap, until it has scrolled to them. */
  readonly #footer: HTMLElement;
  readonly #overview: Overview;
  readonly #pen: Pen;
  readonly #onMove: () => void;
  #highlights: Highlights = {};
  #drawn?: Drawn;
  #footed?: { scene: Layout['scene']; form: string };
  #rest?: ReturnType<typeof setTimeout>;

  /** `onMove` is called whenever the picture has moved or been drawn again. */
  constructor(parent: Element, pen: Pen, onMove: () => void) {
    this.#pen = pen;
    this.#onMove = onMove;
    this.element = addBox(parent, 'stage');
    this.viewport = new Viewport(this.element, (resized) => this.#follow(resized));
    this.#body = addBox(this.viewport.sheet, 'body');
    this.#header = addBox(this.element, 'header');
    this.#footer = addBox(this.element, 'header footer');
    this.#header.ariaHidden = this.#footer.ariaHidden = 'true';
    this.#overview = new Overview(this.element, this.viewport, pen.ink);
  }

  clear(): void {
    this.viewport.clear();
    this.#drawn = this.#footed = undefined;
    clearTimeout(this.#rest);
    this.#body.replaceChildren();
    this.#header.replaceChildren();
    this.#footer.replaceChildren();
    this.#overview.update();
  }

  highlight(highlights: Highlights): void {
    this.#highlights = highlights;
    if (!this.#drawn || !this.viewport.layout) return;
    const { scene, plan } = this.viewport.layout;
    const { overlay, projection } = this.#drawn;
    overlay.selectChildren().remove();
    drawHighlights(overlay, scene.placement, projection, highlights, plan.bands, this.#pen.ink);
  }

  /** The node near a point of the stage. */
  nodeAt([x, y]: Point, radius: number): number | undefined {
    const { layout, view } = this.viewport;
    if (!this.#drawn || !layout || this.isOverHeader([x, y])) return undefined;
    const { part, projection, summary } = this.#drawn;
    const point: Point = [x + view.x - part.x, y + view.y - part.y];
    const beyond = Math.max(layout.plan.bands.end, radius);
    return nodeAt(layout.scene.placement, projection, summary, point, { radius, beyond });
  }

  isOverHeader([x, y]: Point): boolean {
    const { offsetWidth, offsetHeight } = this.#header;
    const { view, foot } = this.viewport;
    return (x < offsetWidth && y < offsetHeight) || (foot > 0 && y > view.height - foot);
  }

  #follow(resized: boolean): void {
    const { layout, view } = this.viewport;
    if (!layout) return;
    if (resized || !this.#drawn || !contains(this.#drawn.part, view)) this.#draw(layout, resized);
    this.#pinHeader(resized);
    this.#pinFooter(layout);
    this.#overview.update();
    this.#onMove();
  }

  /** A large heatmap whose zoom or cut is `changing` is drawn coarsely until it rests. */
  #draw(layout: Layout, changing: boolean): void {
    const { scene, plan } = layout;
    const draft = changing && isCostly(scene) && scene.heatmap?.cells === this.#drawn?.cells;
    clearTimeout(this.#rest);
    if (draft) this.#rest = setTimeout(() => this.#draw(layout, false), REST_MS);
    const part = partToDraw(layout, this.viewport.view);
    const projection = project(scene, plan, part);
    const [svg, layer] = freshSvg(this.#body, part.width, part.height);
    svg.attr('role', 'img').attr('aria-label', describeScene(scene));
    setPixels(this.#body, { left: part.x, top: part.y });
    const summary = drawBody(layer, scene, plan, projection, { ...this.#pen, draft });
    if (scene.orientation === 'radial' || part.x + part.y === 0) {
      drawHeader(layer, scene, plan, projection, this.#pen);
    }
    const overlay = addLayer(layer, 'highlights').attr('pointer-events', 'none');
    this.#drawn = { part, projection, summary, overlay, cells: scene.heatmap?.cells };
    this.highlight(this.#highlights);
  }

  #pinHeader(resized: boolean): void {
    const { layout, view, margin } = this.viewport;
    if (!layout) return;
    const { scene, plan } = layout;
    const upright = scene.orientation === 'vertical';
    const pinned = margin > 0 && (upright ? view.x : view.y) > 0;
    if (resized || !pinned) this.#header.replaceChildren();
    if (!pinned) return;
    const [width, height] = upright ? [margin, view.height] : [view.width, margin];
    if (!this.#header.firstChild) {
      const projection = project(scene, plan, { x: 0, y: 0, width, height });
      drawHeader(freshSvg(this.#header, width, height)[1], scene, plan, projection, this.#pen);
    }
    const corner = upright ? `0 ${view.y}` : `${view.x} 0`;
    this.#header.firstElementChild?.setAttribute('viewBox', `${corner} ${width} ${height}`);
  }

  #pinFooter({ scene, plan }: Layout): void {
    const { view, foot: height } = this.viewport;
    const pinned = height > 0 && view.y + view.height < plan.height - 1;
    // A zoom of the rows alone seldom changes it.
    const form = pinned
      ? JSON.stringify([plan.columns, plan.tree.width, view.width, view.height])
      : '';
    if (form === this.#footed?.form && scene === this.#footed.scene) return;
    this.#footed = { form, scene };
    this.#footer.replaceChildren();
    if (!pinned) return;
    const projection = project(scene, plan, { ...view, y: plan.height - height, height });
    const [, layer] = freshSvg(this.#footer, view.width, height);
    drawColumnFoot(layer, { scene, plan, projection, pen: this.#pen });
    setPixels(this.#footer, { top: view.height - height });
  }
}

function isCostly({ heatmap, placement }: Layout['scene']): boolean {
  return placement.slots * (heatmap?.columns.slots ?? 0) > SAMPLES.draft;
}

function contains(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width + 1 &&
    inner.y + inner.height <= outer.y + outer.height + 1
  );
}

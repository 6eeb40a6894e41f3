import type { Highlights } from '../draw/highlight.ts';
import { drawLegend } from '../draw/legend.ts';
import { THEMED_INK } from '../draw/palette.ts';
import { buildScene, type Scene } from '../draw/scene.ts';
import type { Pen } from '../draw/svg.ts';
import type { Result } from '../state/pipeline.ts';
import { addBox, freshSvg, setPixels } from './dom.ts';
import { ScatterPane } from './scatter-pane.ts';
import { Stage } from './stage.ts';

export type Drawable = Pick<Result, 'tree' | 'options'>;

/** Narrower than this, the scatter plot goes under the tree. */
const SIDE_BY_SIDE = 620;

/** The title, tree, scatter plot and legend of a figure on screen, fitted to their container. */
export class Board {
  scene?: Scene;
  /** Holds the stage and the scatter plot. */
  readonly panes: HTMLElement;
  readonly stage: Stage;
  readonly scatter: ScatterPane;
  readonly #title: HTMLElement;
  readonly #legend: HTMLElement;
  readonly #pen: Pen = { ink: THEMED_INK, font: '', live: true };
  // Drawing changes sizes, which an observer may not do within its own call.
  readonly #resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#resize()));
  #size = '';
  /** Labels that were measured in a stand-in font have other widths once the host's has come. */
  readonly #measureAgain = (): void => {
    const { scene } = this;
    this.scene = undefined;
    if (scene) this.show({ tree: scene.placement.tree, options: scene.options });
  };

  constructor(parent: Element, onMove: () => void) {
    this.#title = addBox(parent, 'title', 'title');
    this.panes = addBox(parent, 'panes', 'figure');
    this.#legend = addBox(parent, 'legend', 'legend');
    this.stage = new Stage(this.panes, this.#pen, onMove);
    this.scatter = new ScatterPane(this.panes, this.#pen);
    this.#resizes.observe(this.stage.element);
    document.fonts.addEventListener('loadingdone', this.#measureAgain);
  }

  destroy(): void {
    this.#resizes.disconnect();
    document.fonts.removeEventListener('loadingdone', this.#measureAgain);
  }

  /** Draws a figure or, without one, leaves its place blank. */
  show(drawable?: Drawable): void {
    this.#pen.font = getComputedStyle(this.panes).fontFamily;
    this.scene =
      drawable && buildScene(drawable.tree, drawable.options, this.#pen.font, this.scene);
    this.#title.textContent = drawable?.options.title ?? '';
    this.#draw();
  }

  highlight(highlights: Highlights): void {
    this.stage.highlight(highlights);
    this.scatter.highlight(highlights);
  }

  #draw(): void {
    const { scene, panes } = this;
    const width = panes.clientWidth;
    const beside = width >= SIDE_BY_SIDE;
    const side = scene?.points ? Math.floor(beside ? Math.min(width * 0.55, 640) : width) : 0;
    panes.classList.toggle('stacked', !beside);
    setPixels(panes, { '--side': side });
    this.#legend.replaceChildren();
    if (scene) {
      const [svg, layer] = freshSvg(this.#legend, width, 0);
      const height = drawLegend(layer, scene, width, this.#pen);
      svg.attr('height', height).attr('viewBox', `0 0 ${width} ${height}`);
      svg.attr('role', 'group').attr('aria-label', 'Legend');
      if (height === 0) svg.remove();
      this.stage.viewport.show(scene, beside ? side : 0);
    } else this.stage.clear();
    this.scatter.show(scene, beside ? Math.min(side, panes.clientHeight) : side);
    this.#size = this.#measure();
  }

  #measure(): string {
    return `${this.stage.element.clientWidth} ${this.stage.element.clientHeight}`;
  }

  #resize(): void {
    if (this.panes.clientWidth > 0 && this.#measure() !== this.#size) this.#draw();
  }
}

import type { Highlights } from '../draw/highlight.ts';
import { drawLegend, stackWidth } from '../draw/legend.ts';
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
/** A legend deeper than this goes beside the figure, where there is room. */
const DEEPEST_LEGEND = 48;
/** The share of a heatmap's width that a row's label may take. */
const LABEL_SHARE = 0.24;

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
  /** Of the colours in the legend. */
  #limits = '';
  /** Labels that were measured in a stand-in font have other widths once the host's has come. */
  readonly #measureAgain = (): void => {
    const { scene } = this;
    this.scene = undefined;
    if (scene) this.show({ tree: scene.tree, options: scene.options });
  };

  constructor(parent: Element, onMove: () => void) {
    this.#title = addBox(parent, 'title', 'title');
    this.panes = addBox(parent, 'panes', 'figure');
    this.#legend = addBox(parent, 'legend', 'legend');
    Object.assign(this.#legend, { role: 'group', ariaLabel: 'Legend' });
    this.stage = new Stage(this.panes, this.#pen, () => {
      this.#followColours();
      onMove();
    });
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
      this.#drawLegend(scene, width);
      const room = scene.heatmap && LABEL_SHARE * width;
      this.stage.viewport.show({ ...scene, labels: { ...scene.labels, room } }, beside ? side : 0);
    } else this.stage.clear();
    // The keyboard must be able to scroll a legend that is too long.
    if (this.#legend.scrollHeight > this.#legend.clientHeight + 1) this.#legend.tabIndex = 0;
    else this.#legend.removeAttribute('tabindex');
    this.scatter.show(scene, beside ? Math.min(side, panes.clientHeight) : side);
    this.#size = this.#measure();
  }

  /** A close view of distances has colours of its own, which the key must show. */
  #followColours(): void {
    const scene = this.stage.viewport.layout?.scene;
    if (scene && String(scene.heatmap?.scale.domain) !== this.#limits)
      this.#drawLegend(scene, this.panes.clientWidth);
  }

  #drawLegend(scene: Scene, width: number): void {
    this.#limits = String(scene.heatmap?.scale.domain);
    const draw = (width: number, stacked: boolean) => {
      const [svg, layer] = freshSvg(this.#legend, width, 0);
      const height = drawLegend(layer, scene, width, this.#pen, { stacked });
      svg.attr('height', height).attr('viewBox', `0 0 ${width} ${height}`);
      if (height === 0) svg.remove();
      return height;
    };
    const stack = width >= SIDE_BY_SIDE && !scene.points && stackWidth(scene, this.#pen.font);
    const deep = (stack && scene.heatmap) || draw(width - 10, false) > DEEPEST_LEGEND;
    if (stack && deep) draw(Math.max(stack, 128), true);
    const parent = stack && deep ? this.panes : this.panes.parentElement;
    if (this.#legend.parentElement !== parent) parent?.append(this.#legend);
  }

  #measure(): string {
    return `${this.stage.element.clientWidth} ${this.stage.element.clientHeight}`;
  }

  #resize(): void {
    if (this.panes.clientWidth > 0 && this.#measure() !== this.#size) this.#draw();
  }
}

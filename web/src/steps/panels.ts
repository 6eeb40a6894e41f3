import { html, nothing, render } from 'lit';
import { THEMED_INK } from '../draw/palette.ts';
import { dendrogramHeight, describeDendrogram, drawDendrogram } from './dendrogram.ts';
import { pointsOf } from './edit.ts';
import type { Lesson } from './lesson.ts';
import { fold, grow } from './motion.ts';
import { freshLayer, widthOf } from './picture.ts';
import { aspectOf } from './plane.ts';
import { type Editor, PointsPanel } from './points.ts';
import type { Step } from './step.ts';
import { markOverflow, reveal, tableView } from './table.ts';

/** A table of so few leaves more room for the tree. */
const FEW_ITEMS = 8;
/** Points that lie flatter than this need more width, which a table that scrolls anyway can spare. */
const WIDE_ASPECT = 0.4;

/** The table, the dendrogram and the points. Pointing at a cluster in one marks it in all. */
export class Panels {
  readonly root = document.createElement('div');
  readonly #points = new PointsPanel();
  readonly #resizes: ResizeObserver;
  #drawPictures?: () => void;

  constructor() {
    this.root.className = 'steps-panels';
    this.#points.root.className = 'steps-plot';
    this.root.addEventListener('pointerover', ({ target }) => this.#mark(target as Element));
    this.root.addEventListener('focusin', ({ target }) => this.#mark(target as Element));
    this.root.addEventListener('pointerleave', () => this.#mark(this.root));
    let width = 0;
    const refit = () => {
      this.#drawPictures?.();
      reveal(this.#scroller);
    };
    this.#resizes = new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width !== width) requestAnimationFrame(refit);
      width = contentRect.width;
    });
    this.#resizes.observe(this.root);
  }

  /** `advanced` says that the last step led to this. */
  show(lesson: Lesson, step: Step, editor: Editor, advanced: boolean): void {
    const { table, dendrograms } = step;
    const points = pointsOf(lesson.data);
    const trees = dendrograms.map(
      ({ title }) =>
        html`<div><p class="steps-title">${title}</p><svg class="steps-tree" role="img"></svg></div>`,
    );
    const redraw = () => {
      render(
        html`<div class="steps-main"><p class="steps-title">${table.title}</p><div class="steps-frame"><div class="steps-scroller" role="group" tabindex="0" aria-label=${table.title} @scroll=${() => markOverflow(this.#scroller)}>${tableView(table, lesson.names.keyed)}</div></div></div><div class="steps-trees">${trees}</div>${points ? this.#points.root : nothing}`,
        this.root,
      );
      reveal(this.#scroller);
    };
    this.#drawPictures = () => {
      const pen = { ink: THEMED_INK, font: getComputedStyle(this.root).fontFamily, live: true };
      if (points) this.#points.show(lesson, step, points, editor, pen);
      for (const [index, svg] of this.#all<SVGSVGElement>('.steps-tree').entries()) {
        const size = { width: widthOf(svg), height: dendrogramHeight(lesson.data.n) };
        const layer = freshLayer(svg, size.height, describeDendrogram(dendrograms[index]));
        drawDendrogram(layer, size, dendrograms[index], lesson, step.clusters, pen);
      }
    };

    this.root.classList.toggle('plotted', Boolean(points));
    const fitted = pointsOf(editor.original)?.at;
    this.root.classList.toggle(
      'wide',
      Boolean(fitted && fitted.length > FEW_ITEMS && aspectOf(fitted) < WIDE_ASPECT),
    );
    this.root.classList.toggle('compared', dendrograms.length > 1);
    this.root.classList.toggle('few', lesson.data.n <= FEW_ITEMS);
    this.#mark(this.root);
    for (const animation of this.root.getAnimations({ subtree: true })) animation.cancel();
    const moving = advanced && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (moving && step.pairs) fold(this.#scroller, redraw);
    else redraw();
    this.#drawPictures();
    if (moving) grow(this.#all('.latest'));
  }

  destroy(): void {
    this.#resizes.disconnect();
  }

  get #scroller(): HTMLElement {
    return this.#all<HTMLElement>('.steps-scroller')[0];
  }

  #all<Found extends Element>(selector: string): Found[] {
    return [...this.root.querySelectorAll<Found>(selector)];
  }

  #mark(target: Element): void {
    for (const element of this.#all('[data-marked]')) element.removeAttribute('data-marked');
    const of = target.closest('[data-of]')?.getAttribute('data-of');
    for (const name of of?.trim() ? [of, ...of.trim().split(' ')] : []) {
      for (const element of this.#all(`[data-of="${name}"]`))
        element.toggleAttribute('data-marked', true);
    }
  }
}

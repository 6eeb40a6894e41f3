import { html, nothing, render } from 'lit';
import type { Dataset } from '../model/dataset.ts';
import { drawDendrogram } from './dendrogram.ts';
import { pointsOf } from './edit.ts';
import type { Lesson } from './lesson.ts';
import { fold, grow } from './motion.ts';
import { PointsPanel } from './points.ts';
import type { Step } from './step.ts';
import { markOverflow, reveal, tableView } from './table.ts';

/** A table of so few leaves more room for the tree. */
const FEW_ITEMS = 8;

/** The table, the dendrogram and the points. Pointing at a cluster in one marks it in all. */
export class Panels {
  readonly root = document.createElement('div');
  readonly #points: PointsPanel;
  readonly #resizes: ResizeObserver;
  #drawPictures?: () => void;

  constructor(edit: (data: Dataset) => void) {
    this.#points = new PointsPanel(edit);
    this.root.className = 'steps-panels';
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

  /** `original` is the data before any edit. `advanced` says that the last step led to this. */
  show(lesson: Lesson, step: Step, original: Dataset, advanced: boolean): void {
    const { table, dendrograms } = step;
    const points = pointsOf(lesson.data);
    const trees = dendrograms.map(
      ({ title }) =>
        html`<div><p class="steps-title">${title}</p><svg class="steps-tree" role="img"></svg></div>`,
    );
    const redraw = () => {
      render(
        html`<div class="steps-main">${points ? this.#points.root : nothing}<p class="steps-title">${table.title}</p><div class="steps-frame"><div class="steps-scroller" role="group" tabindex="0" aria-label=${table.title} @scroll=${() => markOverflow(this.#scroller)}>${tableView(table, lesson.names.keyed)}</div></div></div><div class="steps-trees">${trees}</div>`,
        this.root,
      );
      reveal(this.#scroller);
    };
    this.#drawPictures = () => {
      if (points) this.#points.show(lesson, step, points, original);
      for (const [index, svg] of this.#all<SVGSVGElement>('.steps-tree').entries()) {
        drawDendrogram(svg, dendrograms[index], lesson, step.clusters);
      }
    };

    this.root.classList.toggle('plotted', Boolean(points));
    this.root.classList.toggle('compared', dendrograms.length > 1);
    this.root.classList.toggle('few', !points && lesson.data.n <= FEW_ITEMS);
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

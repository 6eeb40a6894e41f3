import { render } from 'lit';
import { CompareView } from '../compare/view.ts';
import { completeMethod } from '../engine/method.ts';
import type { Analysis } from '../export/analysis.ts';
import { applicableMethod } from '../model/applicable.ts';
import type { Dataset } from '../model/dataset.ts';
import type { FigureSettings, View } from '../model/figure.ts';
import type { Method } from '../model/method.ts';
import { Viewer } from '../viewer/viewer.ts';
import { applicableFigure, viewApplies } from './applicable.ts';
import { controlsTemplate } from './controls.ts';
import { Details } from './details.ts';
import { DominantNotice } from './dominant.ts';
import { tabs } from './fields.ts';
import type { Hosts } from './shell.ts';

/** What the user has asked for, whether or not it applies to the data. */
export interface Choices {
  method: Method;
  figure: FigureSettings;
}

interface StageListeners {
  change(choices: Choices): void;
  /** `analysis` may have come or gone. */
  settle(): void;
  error(error: Error | undefined): void;
  copy(group: number, text: string): void;
}

const VIEW_NAMES: Record<View | 'compare', string> = {
  tree: 'Tree',
  heatmap: 'Heatmap',
  scatter: 'Scatter',
  steps: 'Steps',
  compare: 'Compare',
};

const same = (a: Method, b: Method): boolean =>
  JSON.stringify(completeMethod(a)) === JSON.stringify(completeMethod(b));

/** With the default width, a title and a legend, this fits A4 and US Letter. */
const PAGE_HEIGHT = 900;

/** Up to this many rows, the whole tree is worth a little scrolling of the page. */
const MOST_ROWS_UNROLLED = 80;

/** Tells the style sheet what it needs to give the figure its height. */
function sizeFigure(host: HTMLElement, data: Dataset | undefined, figure: FigureSettings): void {
  const { view = 'tree', orientation } = figure;
  const runsDown = view !== 'tree' || orientation !== 'vertical';
  const rows = data && runsDown && data.n <= MOST_ROWS_UNROLLED ? data.n : 0;
  host.dataset.view = data ? view : 'none';
  host.style.setProperty('--rows', String(rows));
}

/** The result side of the page: the controls, the figure and what is said about it. */
export class Stage {
  readonly #hosts: Hosts;
  readonly #listeners: StageListeners;
  readonly #viewer: Viewer;
  readonly #dominant: DominantNotice;
  readonly #details: Details;
  /** Present while it is the chosen view. */
  #compare?: CompareView;
  #data?: Dataset;
  /** Absent until the tree for the present data and method is drawn. */
  #drawn?: Analysis;
  #chosen: Choices = { method: {}, figure: {} };
  #applied: Choices = { method: {}, figure: {} };
  #expanded = false;

  constructor(hosts: Hosts, listeners: StageListeners) {
    this.#hosts = hosts;
    this.#listeners = listeners;
    this.#viewer = new Viewer(hosts.figure, {
      change: (figure) => listeners.change({ ...this.#chosen, figure }),
      render: ({ tree, groups }) => {
        this.#drawn = this.#data && { data: this.#data, ...this.#applied, tree, groups };
        this.#render();
      },
      select: () => this.#details.groups.deselect(),
      error: listeners.error,
    });
    this.#dominant = new DominantNotice(hosts.dominant, () =>
      this.#changeMethod({ scale: 'zscore' }),
    );
    this.#details = new Details(hosts.details, {
      changeFigure: (changes) => this.#changeFigure(changes),
      select: (rows) => this.#viewer.select(rows),
      copy: listeners.copy,
    });
  }

  /** What is drawn, if that is all that was asked for. */
  get analysis(): Analysis | undefined {
    const isCurrent = JSON.stringify(this.#drawn?.figure) === JSON.stringify(this.#applied.figure);
    return isCurrent ? this.#drawn : undefined;
  }

  get comparing(): boolean {
    return this.#compare !== undefined;
  }

  show(data: Dataset | undefined, chosen: Choices): void {
    const method = applicableMethod(chosen.method, data);
    if (data !== this.#data || !same(method, this.#applied.method)) {
      this.#drawn = undefined;
      if (data && data === this.#data) this.#listeners.error(undefined);
    }
    if (chosen.figure.view !== 'tree') this.#stopComparing();
    this.#data = data;
    this.#chosen = chosen;
    this.#applied = { method, figure: applicableFigure(chosen.figure, data) };
    this.#render();
    this.#viewer.update({ data, ...this.#applied });
  }

  /** A fresh drawing of what is shown, for export. */
  drawPicture(onePage: boolean): SVGSVGElement | undefined {
    if (this.#compare) return this.#compare.drawPicture();
    return this.#viewer.drawPicture(onePage ? { height: PAGE_HEIGHT } : {});
  }

  #changeMethod(changes: Method): void {
    const { method, figure } = this.#chosen;
    this.#listeners.change({
      method: { ...method, ...changes },
      // Merges are known by number, and another tree numbers them otherwise.
      figure: { ...figure, flipped: undefined, collapsed: undefined },
    });
  }

  #changeFigure(changes: FigureSettings): void {
    this.#listeners.change({ ...this.#chosen, figure: { ...this.#chosen.figure, ...changes } });
  }

  #changeView(view: View | 'compare'): void {
    if (view === 'compare') this.#compare ??= new CompareView(this.#hosts.compare);
    else this.#stopComparing();
    this.#changeFigure({ view: view === 'compare' ? 'tree' : view });
  }

  #stopComparing(): void {
    this.#compare?.destroy();
    this.#compare = undefined;
  }

  #render(): void {
    const analysis = this.#drawn;
    const { method, figure } = this.#applied;
    const hosts = this.#hosts;
    const controls = controlsTemplate({
      data: this.#data,
      chosen: this.#chosen.method,
      method,
      figure,
      drawn: analysis,
      expanded: this.#expanded,
      changeMethod: (changes) => this.#changeMethod(changes),
      changeFigure: (changes) => this.#changeFigure(changes),
      toggle: () => {
        this.#expanded = !this.#expanded;
        this.#render();
      },
    });
    const views = tabs('View', {
      value: this.#compare ? 'compare' : (figure.view ?? 'tree'),
      names: VIEW_NAMES,
      applies: (view) => view === 'compare' || viewApplies(view, this.#data),
      change: (view) => this.#changeView(view),
    });
    render(controls, hosts.controls);
    render(views, hosts.views);

    // The viewer makes the tree, and shows the progress and errors, for the comparison too.
    const comparing = Boolean(this.#compare && analysis);
    hosts.controls.hidden = comparing;
    hosts.figure.hidden = comparing;
    sizeFigure(hosts.figure, this.#data, figure);
    hosts.compare.hidden = !comparing;
    if (analysis) this.#compare?.update({ ...analysis, cut: figure.cut });
    const inFigure = comparing || figure.view === 'steps' ? undefined : analysis;
    this.#details.update(inFigure);
    this.#dominant.update(inFigure);
    this.#listeners.settle();
  }
}

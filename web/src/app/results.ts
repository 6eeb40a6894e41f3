import { html, render } from 'lit';
import { CompareView } from '../compare/view.ts';
import { tabs } from '../form/fields.ts';
import { doubtLines } from '../form/remedies.ts';
import type { View } from '../model/figure.ts';
import type { State } from '../state/pipeline.ts';
import type { Store } from '../state/store.ts';
import { stepPicture } from '../steps/paper/figure.ts';
import { Viewer } from '../viewer/viewer.ts';
import { controlsTemplate } from './controls.ts';
import { DominantNotice } from './dominant.ts';
import { type Shown, shownTree } from './figure/subjects.ts';
import { type FindingListeners, Findings } from './findings.ts';
import type { NoticeBoard } from './notice.ts';
import { recipeLine } from './prepare/recipe-line.ts';
import type { Hosts } from './shell.ts';

const VIEW_NAMES: Record<View | 'compare', string> = {
  tree: 'Tree',
  heatmap: 'Heatmap',
  scatter: 'Scatter',
  steps: 'Steps',
  compare: 'Compare',
};

/** Up to this many rows, the whole tree is worth a little scrolling of the page. */
const MOST_ROWS_UNROLLED = 60;

/** Tells the style sheet what it needs to give the figure its height. */
function sizeFigure(host: HTMLElement, { reading, given, data, figure, fault }: State): void {
  const { view = 'tree', orientation } = figure;
  const runsDown = view !== 'tree' || orientation !== 'vertical';
  // A heatmap with many bars would be far too long to open on the whole table.
  const barred = view === 'heatmap' && data?.kind === 'observations' && data.columnAnnotations?.[2];
  const rows = data && runsDown && !barred && data.n <= MOST_ROWS_UNROLLED ? data.n : 0;
  host.dataset.view = data || !reading || (given && !fault) ? view : 'none';
  host.style.setProperty('--rows', String(rows));
}

/** The result side of the page: the controls, the figure and what is said about it. */
export class Results {
  readonly #hosts: Hosts;
  readonly #store: Store;
  readonly #viewer: Viewer;
  readonly #dominant: DominantNotice;
  readonly #findings: Findings;
  /** Present while it is the view on show. */
  #compare?: CompareView;
  #expanded = false;

  constructor(hosts: Hosts, store: Store, notices: NoticeBoard, open: FindingListeners['open']) {
    this.#hosts = hosts;
    this.#store = store;
    this.#viewer = new Viewer(hosts.figure, store, {
      select: (rows) => this.#findings.selected(rows),
    });
    this.#dominant = new DominantNotice(store, () => this.update());
    this.#findings = new Findings(hosts.details, store, notices, {
      select: (rows) => {
        this.#viewer.select(rows);
        if (rows.length) hosts.figure.scrollIntoView({ block: 'nearest' });
      },
      open,
    });
  }

  get comparing(): boolean {
    return this.#compare !== undefined;
  }

  /** What is on show, for export. */
  shown(): Shown | undefined {
    const { result, figure } = this.#store.state;
    if (this.#compare) {
      const picture = this.#compare.picture();
      return picture && { kind: 'tanglegram', paint: () => picture };
    }
    if (figure.view !== 'steps') return result && shownTree(result);
    const { place } = this.#viewer;
    return (
      place && {
        kind: 'step',
        lesson: place.lesson,
        paint: () => stepPicture(place.lesson, place.index),
      }
    );
  }

  update(): void {
    const [hosts, store] = [this.#hosts, this.#store];
    const { analysis, data, figure, result } = store.state;
    const { shown } = analysis.compare;
    const views = tabs('View', {
      value: shown ? 'compare' : (figure.view ?? 'tree'),
      names: VIEW_NAMES,
      change: (view) =>
        store.patch(
          view === 'compare'
            ? { compare: { shown: true }, figure: { view: undefined } }
            : { compare: { shown: undefined }, figure: { view } },
        ),
    });
    const toggle = (): void => {
      this.#expanded = !this.#expanded;
      this.update();
    };
    const comparing = Boolean(shown && data);
    const inFigure = comparing || figure.view === 'steps' ? undefined : result;
    render(views, hosts.views);
    render(controlsTemplate(store, this.#expanded, toggle), hosts.controls);
    render(
      html`${doubtLines(store)} ${recipeLine(store, () => this.update()) ?? this.#dominant.template(inFigure)}`,
      hosts.advice,
    );
    hosts.controls.hidden = hosts.figure.hidden = comparing;
    hosts.compare.hidden = !comparing;
    sizeFigure(hosts.figure, store.state);

    if (!comparing) this.#compare?.destroy();
    this.#compare = comparing
      ? (this.#compare ?? new CompareView(hosts.compare, store))
      : undefined;
    this.#compare?.update();
    this.#viewer.update(comparing ? undefined : store.state);
    this.#findings.update(inFigure);
  }
}

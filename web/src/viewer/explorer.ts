import { nothing, render } from 'lit';
import { type Scene, splitOf } from '../draw/scene.ts';
import { nodeOver } from '../layout/placement.ts';
import type { Point } from '../layout/projection.ts';
import { nodeAcross } from '../layout/summary.ts';
import { neighbour } from '../layout/walk.ts';
import type { FigureSettings } from '../model/figure.ts';
import { members, sizeOf } from '../tree/members.ts';
import { Board, type Drawable } from './board.ts';
import { columnAt } from './columns.ts';
import { Cursor } from './cursor.ts';
import { CutHandle } from './cut-handle.ts';
import { addBox } from './dom.ts';
import { pointIn, watchGestures } from './gestures.ts';
import { type Command, commandFor, KEY_HINT } from './keys.ts';
import { Search } from './search.ts';
import { columnTools, selectionBar, toolbar, viewHint } from './tools.ts';

export interface ExplorerListeners {
  /** The reader asks for these settings to change. */
  change(patch: FigureSettings): void;
  toggle(setting: 'collapsed' | 'flipped', merge: number): void;
  select(rows: number[]): void;
}

/** How many pixels a pointer may miss a branch by. */
const REACH = { mouse: 12, touch: 24 };

/** A figure on screen, and what the reader points at, selects and looks for in it. */
export class Explorer {
  readonly element: HTMLElement;
  readonly #on: ExplorerListeners;
  readonly #toolbar: HTMLElement;
  readonly #board: Board;
  readonly #bar: HTMLElement;
  readonly #handle: CutHandle;
  readonly #cursor: Cursor;
  readonly #search = new Search();
  #selected?: number;
  /** Whether a search is more recent than the selection. */
  #searched = false;
  #rearranged = false;

  constructor(parent: Element, listeners: ExplorerListeners) {
    this.#on = listeners;
    this.element = addBox(parent, 'explorer blank');
    this.#toolbar = addBox(this.element, 'toolbar', 'toolbar');
    this.#board = new Board(this.element, () => this.#moved());
    const { stage, panes } = this.#board;
    this.#bar = addBox(this.element, 'selection');
    panes.after(this.#bar);
    this.#handle = new CutHandle(stage, (cut) => listeners.change({ cut }));
    this.#cursor = new Cursor(panes, stage, () => this.#highlight());
    this.#watchPointer();
    this.#watchKeys();
  }

  get scene(): Scene | undefined {
    return this.#board.scene;
  }

  destroy(): void {
    this.#board.destroy();
    this.#board.show();
    this.#moved();
  }

  /** Draws a figure or, without one, leaves its place blank. */
  show(drawable?: Drawable, { flipped, collapsed }: FigureSettings = {}): void {
    // Flips and leaf orders keep the merges, and with them the meaning of a node.
    const [split, splitBefore] = [drawable, this.scene].map((one) => one && splitOf(one.options));
    if (drawable?.tree.left !== this.scene?.tree.left || split !== splitBefore) {
      this.#cursor.moveTo(undefined);
      this.#select(undefined);
    }
    this.#rearranged = Boolean(flipped?.length || collapsed?.length);
    this.element.classList.toggle('blank', !drawable);
    this.#showTools();
    this.#board.show(drawable);
    this.#search.within(this.scene?.placement.tree);
    this.#moved();
    this.#highlight();
  }

  /** Selects the smallest subtree that holds these rows, and brings it into view. */
  selectRows(rows: Iterable<number>): void {
    if (!this.scene) return;
    const { placement } = this.scene;
    let [low, high] = [Infinity, -1];
    for (const row of rows) {
      low = Math.min(low, placement.first[row]);
      high = Math.max(high, placement.first[row]);
    }
    this.#select(high >= 0 ? nodeOver(placement, low, high) : undefined);
    // A small part of a large tree is too thin to see without zooming.
    const zoom = high - low < placement.tree.n / 10 ? 'read' : undefined;
    if (this.#selected !== undefined) this.#board.stage.viewport.reveal(this.#selected, zoom);
  }

  #watchPointer(): void {
    const { stage, scatter, panes } = this.#board;
    const choose = (node: number | undefined, point: Point) => {
      this.#select(node === this.#selected ? undefined : node);
      this.#cursor.moveTo(node, point);
    };
    watchGestures(stage.viewport, {
      hover: (point) => {
        this.#cursor.moveTo(point && stage.nodeAt(point, REACH.mouse), point);
        const onLine = point && this.#handle.isOnLine(point);
        const over = onLine ? this.scene?.orientation : this.#cursor.node !== undefined && 'node';
        const branch = point && columnAt(stage.viewport, point)?.branch;
        stage.viewport.sheet.dataset.over = branch ? 'columns' : over || '';
      },
      tap: (point, touch) => {
        const branch = columnAt(stage.viewport, point)?.branch;
        const count = this.scene?.heatmap?.columns.slots;
        if (branch && count) stage.viewport.showColumns([branch[0] / count, branch[1] / count]);
        else choose(stage.nodeAt(point, REACH[touch ? 'touch' : 'mouse']), point);
      },
      grab: (point) => (this.#handle.isOnLine(point) ? (to) => this.#handle.dragTo(to) : undefined),
    });

    const rowAt = (event: MouseEvent) => scatter.rowAt(pointIn(scatter.element, event));
    scatter.element.addEventListener('pointermove', (event) =>
      this.#cursor.moveTo(rowAt(event), pointIn(panes, event)),
    );
    scatter.element.addEventListener('mouseleave', () => this.#cursor.moveTo(undefined));
    scatter.element.addEventListener('click', (event) => {
      const row = rowAt(event);
      if (row !== undefined) stage.viewport.reveal(row);
      choose(row, pointIn(panes, event));
    });
  }

  #watchKeys(): void {
    const { scroller } = this.#board.stage.viewport;
    Object.assign(scroller, { role: 'application', ariaLabel: 'Tree explorer', tabIndex: 0 });
    scroller.ariaDescription = KEY_HINT;
    scroller.addEventListener('focus', () => {
      if (scroller.matches(':focus-visible')) this.#cursor.moveTo(this.#entry());
    });
    scroller.addEventListener('blur', () => this.#cursor.moveTo(undefined));
    scroller.addEventListener('keydown', (event) => {
      const command = this.scene && commandFor(event, this.scene);
      if (!command) return;
      event.preventDefault();
      this.#run(command, this.#cursor.node ?? this.#entry());
    });
  }

  /** The keyboard enters at the label that was found, at the selection, or over what is in view. */
  #entry(): number | undefined {
    if (!this.scene) return undefined;
    const { placement } = this.scene;
    const found = this.#foundNode();
    const chosen = this.#searched ? (found ?? this.#selected) : (this.#selected ?? found);
    const top = chosen ?? nodeAcross(placement, this.#board.stage.viewport.slotsInView);
    // What joins the blocks of a split tree is not drawn.
    return this.#mergeOf(top) === -1 ? placement.roots[0] : top;
  }

  /** The merge of the whole tree that a node stands for. */
  #mergeOf(node: number | undefined): number | undefined {
    if (!this.scene || node === undefined || node < this.scene.tree.n) return undefined;
    const merge = node - this.scene.tree.n;
    return this.scene.split?.source[merge] ?? merge;
  }

  #foundNode(): number | undefined {
    const { row } = this.#search;
    if (!this.scene || row === undefined) return undefined;
    const rank = this.scene.placement.first[row];
    return nodeOver(this.scene.placement, rank, rank);
  }

  #run(command: Command, node = this.#selected): void {
    if (!this.scene) return;
    const { placement } = this.scene;
    const { viewport } = this.#board.stage;
    const merge = this.#mergeOf(node) ?? -1;
    const visit = (to: number) => {
      viewport.reveal(to, to < placement.tree.n ? 'read' : undefined);
      this.#cursor.moveTo(to);
    };
    if (command === 'in' || command === 'out') {
      viewport.zoom(command === 'in' ? 2 : 0.5);
      if (this.#cursor.byKeyboard) viewport.reveal(this.#cursor.node as number);
    } else if (command === 'fit') viewport.zoom(0);
    else if (command === 'wider' || command === 'narrower')
      viewport.zoomColumns(command === 'wider' ? 2 : 0.5);
    else if (command === 'west' || command === 'east') {
      const [from, to] = viewport.columns;
      const shift = (to - from) / (command === 'east' ? 3 : -3);
      viewport.showColumns([from + shift, to + shift]);
    } else if (command === 'clear') {
      this.#cursor.moveTo(undefined);
      this.#select(undefined);
    } else if (command === 'select') this.#select(node === this.#selected ? undefined : node);
    else if (command === 'collapse' || command === 'flip') {
      if (merge < 0) return;
      viewport.hold(node as number);
      this.#on.toggle(command === 'flip' ? 'flipped' : 'collapsed', merge);
    } else if (node !== undefined) visit(neighbour(placement, node, command));
  }

  #select(node: number | undefined): void {
    if (node === this.#selected || !this.scene) return;
    this.#selected = node;
    this.#searched = false;
    const { tree, first } = this.scene.placement;
    this.#highlight();
    this.#showTools();
    this.#on.select(node === undefined ? [] : Array.from(members(tree, node, first)));
  }

  #showMatch(): void {
    const node = this.#foundNode();
    this.#searched = true;
    if (node !== undefined) {
      this.#board.stage.viewport.reveal(node, 'read');
      this.#cursor.moveTo(node, 'search');
    } else this.#cursor.moveTo(undefined);
    this.#highlight();
    this.#showTools();
  }

  #moved(): void {
    this.#handle.update();
    this.#cursor.follow();
    this.#showTools();
  }

  #highlight(): void {
    const { node: pointed, pair } = this.#cursor;
    this.#board.highlight({ pointed, pair, selected: this.#selected, found: this.#search.found });
  }

  #showTools(): void {
    const { viewport } = this.#board.stage;
    const state = {
      matches: this.#search.place,
      hint: viewHint(viewport),
      canZoomIn: viewport.canZoomIn,
      canZoomOut: viewport.canZoomOut,
      columns: columnTools(viewport),
      rearranged: this.#rearranged,
    };
    const tools = toolbar(state, {
      search: (query) => {
        this.#search.find(query);
        this.#showMatch();
      },
      nextMatch: (step) => {
        this.#search.step(step);
        this.#showMatch();
      },
      run: (command) => this.#run(command),
      restore: () => this.#on.change({ flipped: undefined, collapsed: undefined }),
    });
    render(tools, this.#toolbar);

    const node = this.#selected;
    const placement = this.scene?.placement;
    if (node === undefined || !placement) {
      render(nothing, this.#bar);
      return;
    }
    const bar = selectionBar(sizeOf(placement.tree, node), placement.collapsed.has(node), {
      zoom: () => viewport.reveal(node, 'fill'),
      run: (command) => this.#run(command),
    });
    render(bar, this.#bar);
  }
}

import { pointer, select } from 'd3-selection';
import { html, nothing, render } from 'lit';
import { AXIS_ROOM } from '../draw/axis.ts';
import { THEMED_INK } from '../draw/palette.ts';
import type { Pen } from '../draw/svg.ts';
import { clamp, type Point } from '../layout/projection.ts';
import type { Dataset } from '../model/dataset.ts';
import { clusterOf } from './clusters.ts';
import { type Points, pointsOf, withoutPoint, withPoint } from './edit.ts';
import type { Lesson } from './lesson.ts';
import { freshLayer, widthOf } from './picture.ts';
import { aspectOf, type Plane } from './plane.ts';
import { drawPlot, isNearEdge, isScaled, MOST_NAMED_POINTS, PLOT_LEFT, tagsOf } from './plot.ts';
import { MOST_ITEMS, type Step } from './step.ts';

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-8, 0],
  ArrowRight: [8, 0],
  ArrowUp: [0, -8],
  ArrowDown: [0, 8],
};

/** What becomes of a reader's edits. */
export interface Editor {
  /** `data` differ in one row. An edit that `continues` a drag is undone with it. */
  edit(data: Dataset, row: number, continues?: boolean): void;
  undo(edits: number): void;
  /** How many edits can be undone. Absent where the points are not the whole data, and stay put. */
  edits?: number;
  /** The edits could not be made within the user's text. */
  replaced: boolean;
  /** The data before any of them. */
  original: Dataset;
}

/** The rows of a two-column table as points that can be moved, added and removed. */
export class PointsPanel {
  readonly root = document.createElement('div');
  #editor!: Editor;
  #lesson!: Lesson;
  #plane!: Plane;
  #spots: Point[] = [];
  #selected?: number;

  /** The plot is fitted to the original points, so that it holds still while one is dragged. */
  show(lesson: Lesson, step: Step, points: Points, editor: Editor, pen: Pen): void {
    const { at } = points;
    this.#lesson = lesson;
    this.#editor = editor;
    if (this.#selected !== undefined && this.#selected >= at.length) this.#selected = undefined;
    this.#drawTools();
    const svg = this.root.querySelector('svg') as SVGSVGElement;
    const width = widthOf(svg);
    const fitted = pointsOf(editor.original)?.at ?? at;
    const wanted = 40 + (width - PLOT_LEFT) * (isScaled(lesson) ? 0.6 : aspectOf(fitted));
    const height = AXIS_ROOM.bottom + Math.round(clamp(wanted, 130, 180 + 4 * fitted.length));
    const layer = freshLayer(svg, height, 'Points. Arrow keys move one, and Delete removes it.');
    const plot = drawPlot(layer, { width, height }, lesson, step, { ...points, fitted }, pen);
    [this.#plane, this.#spots] = [plot.plane, plot.spots];
    this.#drawHandles(svg, step, at);
  }

  #drawTools(): void {
    const { data, lines } = this.#lesson;
    const { edits, undo, replaced } = this.#editor;
    const row = this.#selected;
    const click = (event: MouseEvent) => {
      const spot = pointer(event, event.currentTarget);
      const onPoint = (event.target as Element).closest('.point');
      if (!onPoint && this.#plane.holds(spot)) this.#move(data.n, spot);
    };
    const tools = html`<div class="steps-tools">
<button aria-disabled=${data.n >= MOST_ITEMS} @click=${() => this.#move(data.n, this.#plane.vacancy(this.#spots))}>Add<span class="visually-hidden"> point</span></button>
<button aria-disabled=${data.n <= 2} @click=${() => this.#remove(row ?? data.n - 1)}>Remove <span class="visually-hidden">point </span>${tagsOf(this.#lesson)[row ?? data.n - 1]}</button>
<button aria-disabled=${!edits} @click=${() => undo(1)}>Undo</button>
<button aria-disabled=${!edits} @click=${() => undo(Infinity)}>Reset<span class="visually-hidden"> points</span></button></div>`;
    const hint = replaced
      ? 'The data are now a plain table of these points. Reset brings your own text back.'
      : 'Drag a point, or click to add one: the data follow.';
    const editable = edits !== undefined;
    render(
      html`<p class="steps-title">Points</p>
<svg class="steps-points ${editable ? 'editable' : ''}" role="group" @click=${click}></svg>${editable ? tools : nothing}
<p class="steps-hint">${lines} ${editable ? hint : ''}</p>`,
      this.root,
    );
  }

  /** The handles outlive each drawing, so that a drag or the focus goes on. */
  #drawHandles(svg: SVGSVGElement, { clusters, pairs }: Step, at: Point[]): void {
    const { labels } = this.#lesson.names;
    const crowded = at.length > MOST_NAMED_POINTS;
    const named = pairs?.length === 1 ? pairs[0] : [];
    const tags = tagsOf(this.#lesson);
    const nearEdge = (row: number) => isNearEdge(this.#plane, this.#spots[row], tags[row]);
    const handles = select(svg)
      .selectAll<SVGGElement, number>('.point')
      .data([...at.keys()])
      .join((entering) => {
        const handle = entering
          .append('g')
          .attr('class', 'point')
          .attr('role', 'button')
          .attr('tabindex', 0)
          .on('pointerdown', (event, row) => this.#drag(event, row))
          // Not every browser applies touch-action inside an SVG.
          .on('touchmove', (event) => event.preventDefault(), { passive: false })
          .on('keydown', (event, row) => this.#press(event, row))
          .on('focus', (_, row) => {
            this.#selected = row;
            this.#drawTools();
          });
        handle.append('title');
        handle.append('circle').attr('class', 'reach');
        handle.append('circle').attr('class', 'dot');
        handle.append('text').attr('y', -6);
        return handle;
      })
      .attr('transform', (row) => `translate(${this.#spots[row]})`)
      .attr('data-of', (row) => clusterOf(clusters, row)?.rows[0] ?? row);
    handles.classed('absent', (row) => !clusterOf(clusters, row));
    handles.select('.reach').attr('r', crowded ? 7 : 11);
    handles.select('title').text((row) => `${labels[row]} at ${at[row].join(', ')}`);
    handles
      .select('.dot')
      .attr('r', crowded ? 3.5 : 4.5)
      .attr('fill', (row) => clusterOf(clusters, row)?.colour ?? THEMED_INK.muted);
    handles
      .select('text')
      .text((row) => tags[row])
      .attr('x', (row) => (nearEdge(row) ? -6 : 6))
      .attr('text-anchor', (row) => (nearEdge(row) ? 'end' : null))
      .classed('spare', (row) => crowded && !named.includes(row));
  }

  #drag(start: PointerEvent, row: number): void {
    if (start.button !== 0) return;
    const handle = start.currentTarget as SVGGElement;
    const [x, y] = this.#spots[row];
    handle.focus({ preventScroll: true });
    handle.setPointerCapture(start.pointerId);
    const { edits } = this.#editor;
    select(handle)
      .on('pointermove', ({ pageX, pageY }: PointerEvent) => {
        const spot: Point = [x + (pageX - start.pageX), y + (pageY - start.pageY)];
        this.#move(row, spot, this.#editor.edits !== edits);
      })
      .on('pointerup pointercancel', () => select(handle).on('pointermove', null));
  }

  #press(event: KeyboardEvent, row: number): void {
    const arrow = ARROWS[event.key];
    const [x, y] = this.#spots[row];
    if (arrow) this.#move(row, [x + arrow[0], y + arrow[1]]);
    else if (event.key === 'z' && (event.ctrlKey || event.metaKey)) this.#editor.undo(1);
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      // The last handle is the one that goes, so the focus must leave it.
      const handles = this.root.querySelectorAll<SVGGElement>('.point');
      handles[Math.min(row, handles.length - 2)].focus();
      this.#remove(row);
    } else return;
    event.preventDefault();
  }

  /** Moves a point or, if the row is n, adds one. A coordinate that has not moved keeps its digits. */
  #move(row: number, spot: Point, continues = false): void {
    const { data } = this.#lesson;
    if (row >= MOST_ITEMS) return;
    const point = this.#plane
      .point(spot)
      .map((value, axis) =>
        spot[axis] === this.#spots[row]?.[axis] ? data.values[2 * row + axis] : value,
      );
    if (point.some((value, axis) => value !== data.values[2 * row + axis]))
      this.#editor.edit(withPoint(data, row, point as Point), row, continues);
  }

  #remove(row: number): void {
    const { data } = this.#lesson;
    if (data.n > 2) this.#editor.edit(withoutPoint(data, row), row);
  }
}

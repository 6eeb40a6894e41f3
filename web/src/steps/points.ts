import { pointer, select } from 'd3-selection';
import { html, render } from 'lit';
import { AXIS_ROOM, drawAxis } from '../draw/axis.ts';
import { THEMED_INK } from '../draw/palette.ts';
import type { Point } from '../layout/projection.ts';
import type { Dataset } from '../model/dataset.ts';
import { clusterOf } from './clusters.ts';
import { type Points, pointsOf, withoutPoint, withPoint } from './edit.ts';
import type { Lesson } from './lesson.ts';
import { drawOutlines } from './outlines.ts';
import { freshLayer, widthOf } from './picture.ts';
import { aspectOf, Plane } from './plane.ts';
import { MOST_ITEMS, type Step } from './step.ts';

/** Past this, a point shows its name only when it is spoken of or pointed at. */
const MOST_NAMED_POINTS = 26;

const ARROWS: Record<string, Point> = {
  ArrowLeft: [-8, 0],
  ArrowRight: [8, 0],
  ArrowUp: [0, -8],
  ArrowDown: [0, 8],
};

/** What is written beside each point: its label if there is room, and otherwise its key. */
function tagsOf({ names: { labels, keys } }: Lesson): string[] {
  const fewShown = labels.length <= 12 || labels.length > MOST_NAMED_POINTS;
  return fewShown && labels.every(({ length }) => length <= 14) ? labels : keys;
}

/** The rows of a two-column table as points that can be moved, added and removed. */
export class PointsPanel {
  readonly root = document.createElement('div');
  readonly #edit: (data: Dataset) => void;
  #lesson!: Lesson;
  #original!: Dataset;
  #plane!: Plane;
  #spots: Point[] = [];
  #selected?: number;

  constructor(edit: (data: Dataset) => void) {
    this.#edit = edit;
  }

  /** The plot is fitted to the `original` points, so that it holds still while one is dragged. */
  show(lesson: Lesson, step: Step, { at, axes }: Points, original: Dataset): void {
    this.#lesson = lesson;
    this.#original = original;
    if (this.#selected !== undefined && this.#selected >= at.length) this.#selected = undefined;
    this.#drawTools();
    const svg = this.root.querySelector('svg') as SVGSVGElement;
    const width = widthOf(svg);
    const scaled = (lesson.method.scale ?? 'none') !== 'none';
    const fitted = pointsOf(original)?.at ?? at;
    const wanted = (width - AXIS_ROOM.left) * (scaled ? 0.6 : aspectOf(fitted));
    const floor = Math.round(Math.max(190, Math.min(wanted, 200 + 4 * original.n)));
    const ranges: [Point, Point] = [
      [AXIS_ROOM.left, width - 12],
      [floor, 6],
    ];
    let plane = new Plane(fitted, ranges, scaled);
    if (!at.every((point) => plane.holds(plane.pixels(point))))
      plane = new Plane(at, ranges, scaled);
    this.#plane = plane;
    this.#spots = at.map((point) => plane.pixels(point));

    const description = 'Points. Arrow keys move one, and Delete removes it.';
    const layer = freshLayer(svg, floor + AXIS_ROOM.bottom, description);
    drawAxis(layer, plane.x, { side: 'bottom', at: floor, title: axes[0] }, THEMED_INK);
    drawAxis(layer, plane.y, { side: 'left', at: AXIS_ROOM.left, title: axes[1] }, THEMED_INK);
    drawOutlines(layer, step, this.#spots, plane);
    this.#drawHandles(svg, step, at);
  }

  #drawTools(): void {
    const { data, lines } = this.#lesson;
    const row = this.#selected;
    const click = (event: MouseEvent) => {
      const spot = pointer(event, event.currentTarget);
      const onPoint = (event.target as Element).closest('.point');
      if (!onPoint && this.#plane.holds(spot)) this.#move(data.n, spot);
    };
    render(
      html`<div class="steps-bar"><p class="steps-title">Points</p>
<button aria-disabled=${data.n >= MOST_ITEMS} @click=${() => this.#move(data.n, this.#plane.vacancy(this.#spots))}>Add point</button>
<button aria-disabled=${data.n <= 2} @click=${() => this.#remove(row ?? data.n - 1)}>Remove <span class="visually-hidden">point </span>${tagsOf(this.#lesson)[row ?? data.n - 1]}</button>
<button aria-disabled=${data === this.#original} @click=${() => this.#edit(this.#original)}>Reset<span class="visually-hidden"> points</span></button></div>
<svg class="steps-points" role="group" @click=${click}></svg>
<p class="steps-hint">${lines} Drag a point, or click to add one: your own data stay as they are.</p>`,
      this.root,
    );
  }

  /** The handles outlive each drawing, so that a drag or the focus goes on. */
  #drawHandles(svg: SVGSVGElement, { clusters, pairs }: Step, at: Point[]): void {
    const { labels } = this.#lesson.names;
    const crowded = at.length > MOST_NAMED_POINTS;
    const named = pairs?.length === 1 ? pairs[0] : [];
    const tags = tagsOf(this.#lesson);
    const [, right] = this.#plane.x.range();
    const nearEdge = (row: number) => this.#spots[row][0] + 7 * tags[row].length > right + 6;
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
    select(handle)
      .on('pointermove', ({ pageX, pageY }: PointerEvent) =>
        this.#move(row, [x + (pageX - start.pageX), y + (pageY - start.pageY)]),
      )
      .on('pointerup pointercancel', () => select(handle).on('pointermove', null));
  }

  #press(event: KeyboardEvent, row: number): void {
    const arrow = ARROWS[event.key];
    const [x, y] = this.#spots[row];
    if (arrow) this.#move(row, [x + arrow[0], y + arrow[1]]);
    else if (event.key === 'Delete' || event.key === 'Backspace') {
      // The last handle is the one that goes, so the focus must leave it.
      const handles = this.root.querySelectorAll<SVGGElement>('.point');
      handles[Math.min(row, handles.length - 2)].focus();
      this.#remove(row);
    } else return;
    event.preventDefault();
  }

  /** Moves a point or, if the row is n, adds one. A coordinate that has not moved keeps its digits. */
  #move(row: number, spot: Point): void {
    const { data } = this.#lesson;
    if (row >= MOST_ITEMS) return;
    const point = this.#plane
      .point(spot)
      .map((value, axis) =>
        spot[axis] === this.#spots[row]?.[axis] ? data.values[2 * row + axis] : value,
      );
    this.#edit(withPoint(data, row, point as Point));
  }

  #remove(row: number): void {
    const { data } = this.#lesson;
    if (data.n > 2) this.#edit(withoutPoint(data, row));
  }
}

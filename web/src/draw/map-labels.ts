import type { Point, Rect } from '../layout/projection.ts';
import type { Outline } from './outlines.ts';
import type { Plane } from './plane.ts';
import type { Locate } from './scatter.ts';
import { addLayer, addText, dot, halo, type Layer, type Pen } from './svg.ts';
import { measure } from './text.ts';

const FONT_SIZE = 11;
const BADGE_RADIUS = 9;
const MOST_LABELLED_POINTS = 30;

/** The middle of the left edge, and the reach above and below it. */
interface Box {
  x: number;
  y: number;
  width: number;
  reach: number;
}

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.y - b.y) < a.reach + b.reach && a.x < b.x + b.width && b.x < a.x + a.width;

/** Numbers and names the groups, and labels a few points, wherever there is room. The tree has the rest. */
export function drawMapLabels(
  parent: Layer,
  plane: Plane,
  outlines: Outline[],
  locate: Locate,
  plot: Rect,
  { ink, font }: Pen,
): void {
  const labelled = plane.x.length <= MOST_LABELLED_POINTS ? plane.x.length : 0;
  const points = Array.from({ length: labelled }, (_, row) => locate(row));
  const taken: Box[] = points.map(([x, y]) => ({ x: x - 4, y, width: 8, reach: 4 }));
  const place = (width: number, reach: number, starts: Point[]): Box | undefined => {
    const box = starts
      .map(([x, y]) => ({ x, y, width, reach }))
      .find(
        (box) =>
          box.x > plot.x &&
          box.x + width < plot.x + plot.width + 16 &&
          box.y > plot.y - 16 &&
          box.y + reach < plot.y + plot.height &&
          !taken.some((other) => overlap(box, other)),
      );
    if (box) taken.push(box);
    return box;
  };

  const words = halo(parent.append('g').attr('font-size', FONT_SIZE), ink);
  const badges = addLayer(parent, 'numbers').attr('font-size', FONT_SIZE).attr('font-weight', 600);
  for (const { group, name, colour, centre, hull } of outlines) {
    const radius = Math.max(BADGE_RADIUS, 3.5 * String(group).length + 2);
    const width = 2 * radius + (name ? 3 + 1.1 * FONT_SIZE * measure(name, font) : 0);
    const byHeight = hull.toSorted((a, b) => a[1] - b[1]);
    const [top, bottom] = [byHeight[0], byHeight[hull.length - 1]];
    const centres: Point[] = [
      // A number would hide a group that is tiny, or whose points have labels.
      ...(labelled || bottom[1] - top[1] < 1.5 * radius ? [] : [centre]),
      [top[0], top[1] - radius - 6],
      [bottom[0], bottom[1] + radius + 6],
      centre,
    ];
    const starts = centres.flatMap(([x, y]): Point[] => [
      [x - radius, y],
      [x + radius - width, y],
    ]);
    const box = place(width, radius, starts);
    if (!box) continue;
    // The number stays on its group, and the name takes whichever side has room.
    const leads = centres.some(([x]) => x - radius === box.x);
    const at: Point = [leads ? box.x + radius : box.x + width - radius, box.y];
    const badge = badges.append('path').attr('d', dot(at, radius)).attr('stroke', colour);
    badge.attr('fill', ink.background).attr('fill-opacity', 0.85);
    addText(badges, String(group), at, 'middle');
    if (!name) continue;
    const beside: Point = [at[0] + (leads ? 1 : -1) * (radius + 3), box.y];
    addText(words, name, beside, leads ? 'start' : 'end').attr('font-weight', 600);
  }

  points.forEach(([x, y], row) => {
    const label = plane.labelOf?.(row) ?? '';
    const width = FONT_SIZE * measure(label, font);
    const box = place(width, 5, [
      [x + 7, y],
      [x - 7 - width, y],
    ]);
    if (!box) return;
    const right = box.x > x;
    addText(words, label, [right ? x + 7 : x - 7, y], right ? 'start' : 'end');
  });
}

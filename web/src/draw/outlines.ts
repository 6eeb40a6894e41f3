import { polygonHull } from 'd3-polygon';
import { type Point, xy } from '../layout/projection.ts';
import { type Grouping, isNumbered } from './groups.ts';
import type { Locate } from './scatter.ts';
import { addLayer, type Layer } from './svg.ts';

/** A group on a map. */
export interface Outline {
  group: number;
  name: string;
  colour: string;
  size: number;
  centre: Point;
  hull: Point[];
}

const MOST_OUTLINES = 100;

/** The named groups and then the largest. Among very many, rows that are alone are left out. */
export function outlinesOf(grouping: Grouping, locate: Locate, side: number): Outline[] {
  const { groups, sizes, names, colourOf } = grouping;
  const weight = (group: number) => sizes[group - 1] + (names[group - 1] ? groups.length : 0);
  const chosen = Array.from(sizes, (_, index) => index + 1)
    .filter((group) => isNumbered(grouping, group))
    .sort((a, b) => weight(b) - weight(a))
    .slice(0, MOST_OUTLINES);

  // Only the top and bottom point in each column of pixels can be on a hull, so nothing is sorted
  // but those.
  const tallies: { sum: Point; size: number; top: Point[]; bottom: Point[] }[] = [];
  const tallyOf = new Int8Array(sizes.length + 1).fill(-1);
  for (const group of chosen) {
    const [top, bottom] = [new Array<Point>(Math.ceil(side)), new Array<Point>(Math.ceil(side))];
    tallyOf[group] = tallies.push({ sum: [0, 0], size: 0, top, bottom }) - 1;
  }
  for (let row = 0; row < groups.length; row++) {
    if (tallyOf[groups[row]] < 0) continue;
    const tally = tallies[tallyOf[groups[row]]];
    const [x, y] = locate(row);
    if (Number.isNaN(x + y)) continue;
    const column = Math.floor(x);
    if (!(tally.top[column]?.[1] <= y)) tally.top[column] = [x, y];
    if (!(tally.bottom[column]?.[1] >= y)) tally.bottom[column] = [x, y];
    tally.sum[0] += x;
    tally.sum[1] += y;
    tally.size++;
  }
  return tallies.flatMap(({ sum, size, top, bottom }, index): Outline[] => {
    const group = chosen[index];
    const rim = [...top, ...bottom].filter(Boolean);
    const hull = polygonHull(rim) ?? rim;
    const centre: Point = [sum[0] / size, sum[1] / size];
    const name = names[group - 1] ?? '';
    return size ? [{ group, name, colour: colourOf(group), size, centre, hull }] : [];
  });
}

export function drawOutlines(parent: Layer, outlines: Outline[]): void {
  const layer = addLayer(parent, 'outlines')
    .attr('fill-opacity', 0.1)
    .attr('stroke-linejoin', 'round');
  for (const { hull, colour, size } of outlines) {
    if (size === 1) continue;
    const path = layer.append('path').attr('d', `M${hull.map(xy).join('L')}Z`);
    path.attr('fill', colour).attr('stroke', colour);
  }
}

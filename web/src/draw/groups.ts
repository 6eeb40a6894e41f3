import { type Leaves, rankAt } from '../layout/placement.ts';
import { clamp, type Projection, sector } from '../layout/projection.ts';
import type { Mark } from './mark.ts';
import { addLayer, addText, type Layer, Paths } from './svg.ts';

/** The groups of a cut, which follow one another along the leaves. */
export interface Grouping {
  /** By row. */
  groups: Int32Array;
  count: number;
  /** Group g runs from slot `edges[g - 1]` to slot `edges[g]`. */
  edges: Float64Array;
  colourOf(group: number): string;
}

export function groupLeaves(
  { order, edge }: Leaves,
  groups: Int32Array,
): Omit<Grouping, 'colourOf'> {
  const count = groups[order[order.length - 1]];
  const edges = new Float64Array(count + 1);
  for (let rank = 0; rank < order.length; rank++) edges[groups[order[rank]]] = edge[rank + 1];
  return { groups, count, edges };
}

/** The room that the bars and numbers take. */
export function groupRoom({ count }: Grouping): number {
  return 14 + 7 * String(count).length;
}

interface Numeral {
  group: number;
  /** Pixels along the leaves. */
  at: number;
  /** Half the length of what it numbers. */
  reach: number;
}

/** Tints each group's labels, from offset `tint` to `bar`, and ends them with a numbered bar. */
export function drawGroups(
  parent: Layer,
  leaves: Leaves,
  grouping: Grouping,
  projection: Projection,
  { tint, bar }: { tint: number; bar: number },
): void {
  const { window, pitch, point } = projection;
  const { groups, edges, count } = grouping;
  const [first, last] = window.map((slot) => groups[leaves.order[rankAt(leaves, slot)]]);
  const stride = Math.ceil((last - first + 1) / Math.max(1, (window[1] - window[0]) * pitch));
  const tints = new Paths();
  const bars = new Paths();
  const numerals: Numeral[] = [];
  for (let group = first; group <= last; group += stride) {
    const from = clamp(edges[group - 1], ...window);
    const to = clamp(edges[Math.min(group + stride - 1, count)], ...window);
    const length = (to - from) * pitch;
    // A gap parts neighbours, and a tiny group still gets a pixel.
    const inset = (length > 4 ? 1 : Math.min(0, length - 1) / 2) / pitch;
    const span: [number, number] = [from + inset, to - inset];
    if (bar > tint) tints.add(grouping.colourOf(group), sector(projection, span, [-tint, -bar]));
    bars.add(grouping.colourOf(group), sector(projection, span, [-bar, -bar - 5]));
    // A group longer than a screen repeats its number.
    const repeats = Math.ceil(length / 600);
    for (let i = 0.5; i < repeats; i++) {
      numerals.push({
        group,
        at: from * pitch + (length * i) / repeats,
        reach: length / repeats / 2,
      });
    }
  }

  const layer = addLayer(parent, 'groups').attr('font-size', 11).attr('font-weight', 600);
  tints.draw(layer.append('g').attr('fill-opacity', 0.11), 'fill');
  bars.draw(layer, 'fill');
  const width = groupRoom(grouping) - 12;
  const spacing = projection.outward(0) === 0 ? 11 : Math.max(11, width);
  for (const { group, at } of spread(numerals, spacing, window[0] * pitch, window[1] * pitch)) {
    addText(layer, String(group), point(at / pitch, -bar - 9 - width / 2), 'middle');
  }
}

/** Nudges numerals apart. It leaves out those of small groups sooner than take them far away. */
function spread(numerals: Numeral[], spacing: number, from: number, to: number): Numeral[] {
  if (numerals.length * spacing > to - from + 1) {
    const kept: Numeral[] = [];
    for (const numeral of numerals.toSorted((a, b) => b.reach - a.reach)) {
      if (kept.every(({ at }) => Math.abs(at - numeral.at) >= spacing)) kept.push(numeral);
    }
    return kept.sort((a, b) => a.at - b.at);
  }
  const nudged = numerals.map((numeral) => ({ ...numeral }));
  let previous = from - spacing / 2;
  for (const numeral of nudged) previous = numeral.at = Math.max(numeral.at, previous + spacing);
  let next = to + spacing / 2;
  for (const numeral of nudged.toReversed())
    next = numeral.at = Math.min(numeral.at, next - spacing);
  const strays = numerals.map(({ at, reach }, i) => Math.abs(nudged[i].at - at) - reach);
  const worst = Math.max(...strays);
  if (worst <= 2.5 * spacing) return nudged;
  return spread(numerals.toSpliced(strays.indexOf(worst), 1), spacing, from, to);
}

export const groupsMark: Mark = (
  layer,
  { scene: { placement, cut }, plan: { bands }, projection },
) => {
  const tint = bands.groups > bands.labels ? bands.cellsEnd : bands.groups;
  if (cut) drawGroups(layer, placement, cut, projection, { tint, bar: bands.groups });
};

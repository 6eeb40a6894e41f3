import { type Leaves, rankAt } from '../layout/placement.ts';
import { clamp, type Projection, sector } from '../layout/projection.ts';
import { groupSizes } from '../tree/cut.ts';
import { drawLabels } from './labels.ts';
import type { Mark } from './mark.ts';
import { sizedColours } from './palette.ts';
import { addLayer, addText, type Layer, Paths } from './svg.ts';
import { widest } from './text.ts';

/** The groups of a cut. Each is one run of leaves, unless the rows are split into blocks. */
export interface Grouping {
  /** By row. */
  groups: Int32Array;
  count: number;
  /** The group of each run, and the slot at which it begins; one more entry ends the last. */
  runs: number[];
  edges: number[];
  /** These two have group g at g - 1. */
  sizes: Int32Array;
  names: string[];
  /** The widest name, in ems. */
  nameEms: number;
  colourOf(group: number): string;
}

const FONT_SIZE = 11;
/** With more groups than this, the numbers of rows that are alone would bury the others. */
const MOST_FULLY_NUMBERED = 30;

export function groupLeaves(
  { order, edge }: Leaves,
  groups: Int32Array,
  names: string[],
  font: string,
): Grouping {
  const sizes = groupSizes(groups);
  const runs: number[] = [];
  const edges = [0];
  for (let rank = 0; rank < order.length; rank++) {
    if (groups[order[rank]] !== runs[runs.length - 1]) runs.push(groups[order[rank]]);
    edges[runs.length] = edge[rank + 1];
  }
  const nameEms = widest(names.filter(Boolean), font);
  const colourOf = sizedColours(sizes);
  return { groups, count: sizes.length, runs, edges, sizes, names, nameEms, colourOf };
}

export function isNumbered({ count, sizes, names }: Grouping, group: number): boolean {
  return count <= MOST_FULLY_NUMBERED || sizes[group - 1] > 1 || Boolean(names[group - 1]);
}

const numeralWidth = (count: number): number => 2 + 7 * String(count).length;

/** The room that the bars, numbers and names take. Bold runs a tenth wider than is measured. */
export function groupRoom({ count, nameEms }: Grouping): number {
  return 12 + numeralWidth(count) + (nameEms && 3 + Math.ceil(1.1 * FONT_SIZE * nameEms));
}

interface Numeral {
  group: number;
  /** Pixels along the leaves. */
  at: number;
  /** Half the length of what it numbers. A name counts as a long group. */
  reach: number;
}

/** Tints each group's labels, from offset `tint` to `bar`, and ends them with a numbered bar. */
export function drawGroups(
  parent: Layer,
  grouping: Grouping,
  projection: Projection,
  { tint, bar }: { tint: number; bar: number },
): void {
  const { window, pitch, point } = projection;
  const { runs, edges, count, sizes, names } = grouping;
  const [first, last] = window.map((slot) => rankAt({ edge: edges }, slot));
  const stride = Math.ceil((last - first + 1) / Math.max(1, (window[1] - window[0]) * pitch));
  const tints = new Paths();
  const bars = new Paths();
  const numerals: Numeral[] = [];
  for (let start = first; start <= last; start += stride) {
    const end = Math.min(start + stride, runs.length);
    // Of several groups that share a bar, it shows the largest.
    let group = runs[start];
    for (let run = start; run < end; run++) {
      if (sizes[runs[run] - 1] > sizes[group - 1]) group = runs[run];
    }
    const from = clamp(edges[start], ...window);
    const to = clamp(edges[end], ...window);
    const length = (to - from) * pitch;
    // A gap parts neighbours, and a tiny group still gets a pixel.
    const inset = (length > 4 ? 1 : Math.min(0, length - 1) / 2) / pitch;
    const span: [number, number] = [from + inset, to - inset];
    if (bar > tint) tints.add(grouping.colourOf(group), sector(projection, span, [-tint, -bar]));
    bars.add(grouping.colourOf(group), sector(projection, span, [-bar, -bar - 5]));
    // A group longer than a screen repeats its number.
    const repeats = isNumbered(grouping, group) ? Math.ceil(length / 600) : 0;
    for (let i = 0.5; i < repeats; i++) {
      numerals.push({
        group,
        at: from * pitch + (length * i) / repeats,
        reach: length / repeats / 2 + (names[group - 1] ? 300 : 0),
      });
    }
  }

  const layer = addLayer(parent, 'groups').attr('font-size', FONT_SIZE).attr('font-weight', 600);
  tints.draw(layer.append('g').attr('fill-opacity', 0.11), 'fill');
  bars.draw(layer, 'fill');
  const width = numeralWidth(count);
  const spacing = projection.outward(0) === 0 ? 11 : width + 3;
  const shown = spread(numerals, spacing, window[0] * pitch, window[1] * pitch);
  for (const { group, at } of shown) {
    addText(layer, String(group), point(at / pitch, -bar - 9 - width / 2), 'middle');
  }
  const labels = shown
    .map(({ group, at }) => ({ slot: at / pitch, text: names[group - 1] }))
    .filter(({ text }) => text);
  const style = { offset: bar + 12 + width, fontSize: FONT_SIZE };
  if (labels.length) drawLabels(layer, projection, labels, style).attr('data-mark', 'names');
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

export const groupsMark: Mark = (layer, { scene: { cut }, plan: { bands }, projection }) => {
  const tint = bands.groups > bands.labels ? bands.cellsEnd : bands.groups;
  if (cut) drawGroups(layer, cut, projection, { tint, bar: bands.groups });
};

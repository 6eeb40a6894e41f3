import { interpolatePurples } from 'd3-scale-chromatic';
import type { Leaves } from '../layout/placement.ts';
import { type Projection, sector } from '../layout/projection.ts';
import { binLeaves } from '../layout/summary.ts';
import type { Annotation } from '../model/dataset.ts';
import { type Cells, ramp, rangeOf } from './cells.ts';
import type { Mark } from './mark.ts';
import { CATEGORY_COLOURS, NEUTRAL_COLOUR } from './palette.ts';
import { addLayer, type Layer, Paths } from './svg.ts';

/** The room that one strip takes. */
export const STRIP_ROOM = 13;

/** A column with more categories than this is free text. */
const MOST_CATEGORIES = 1000;
const SHADES = ramp((t) => interpolatePurples(0.15 + 0.85 * t));

/** An annotation and its colours. */
export interface Strip extends Annotation {
  colourOf(value: string): string;
  /** The commonest categories, and perhaps "other"; or the shades that a range of numbers takes. */
  key: { categories: [name: string, colour: string][] } | Pick<Cells, 'domain' | 'colours'>;
}

/** The annotations that colours can show. Names and free text, which hardly repeat, cannot be. */
export function toStrips(annotations: Annotation[] = []): Strip[] {
  let used = 0;
  return annotations.flatMap(({ name, values }): Strip[] => {
    const counts = new Map<string, number>();
    for (const value of values) {
      if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
      if (counts.size > MOST_CATEGORIES) break;
    }
    const others = counts.size > CATEGORY_COLOURS.length;
    if (others && values.every((value) => Number.isFinite(Number(value)))) {
      return [numberStrip({ name, values })];
    }
    const mostCategories = Math.min(MOST_CATEGORIES, values.length / 2);
    if (counts.size === 0 || (others && counts.size > mostCategories)) return [];

    // Each strip takes up the colours where the last left off.
    const categories = [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, CATEGORY_COLOURS.length)
      .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
      .map(([category]): [string, string] => [
        category,
        CATEGORY_COLOURS[used++ % CATEGORY_COLOURS.length],
      ]);
    const colours = new Map(categories);
    if (others) categories.push(['other', NEUTRAL_COLOUR]);
    const colourOf = (value: string) => colours.get(value) ?? NEUTRAL_COLOUR;
    return [{ name, values, colourOf, key: { categories } }];
  });
}

function numberStrip({ name, values }: Annotation): Strip {
  const [low, high] = rangeOf(
    new Float64Array(values.map((value) => (value ? Number(value) : NaN))),
  );
  const colourOf = (value: string) =>
    SHADES[Math.round(((Number(value) - low) / (high - low || 1)) * (SHADES.length - 1))];
  return { name, values, colourOf, key: { domain: [low, high], colours: SHADES } };
}

/** Draws the strips side by side, from `offset` pixels beyond the leaves. Missing values are blank. */
export function drawStrips(
  parent: Layer,
  leaves: Leaves,
  projection: Projection,
  strips: Strip[],
  offset: number,
): void {
  if (strips.length === 0) return;
  const { from, step, count, ranks } = binLeaves(leaves, projection.window, projection.pitch);
  const paths = new Paths();
  strips.forEach(({ values, colourOf }, index) => {
    const inner = -offset - index * STRIP_ROOM;
    const valueAt = (bin: number) => values[leaves.order[ranks[bin]]];
    for (let start = 0, end = 1; end <= count; end++) {
      if (end < count && valueAt(end) === valueAt(start)) continue;
      const run = sector(projection, [from + start * step, from + end * step], [inner, inner - 10]);
      if (valueAt(start)) paths.add(colourOf(valueAt(start)), run);
      start = end;
    }
  });
  paths.draw(addLayer(parent, 'strips'), 'fill');
}

export const stripsMark: Mark = (layer, { scene, plan, projection }) =>
  drawStrips(layer, scene.placement, projection, scene.strips, plan.bands.strips);

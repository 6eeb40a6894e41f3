import type { Leaves } from '../layout/placement.ts';
import { type Projection, sector } from '../layout/projection.ts';
import { binLeaves } from '../layout/summary.ts';
import type { Annotation } from '../model/dataset.ts';
import { CATEGORY_COLOURS, NEUTRAL_COLOUR } from './palette.ts';
import { addLayer, type Layer, Paths } from './svg.ts';

/** The room that one strip takes. */
export const STRIP_ROOM = 13;

/** An annotation with a colour for each of its commonest categories. */
export interface Strip extends Annotation {
  colours: Map<string, string>;
  /** Whether some categories share the neutral colour. */
  others: boolean;
}

/** The annotations that colours can show. Names and free text, which hardly repeat, cannot be. */
export function toStrips(annotations: Annotation[] = []): Strip[] {
  return annotations.flatMap(({ name, values }) => {
    const counts = new Map<string, number>();
    for (const value of values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
    const others = counts.size > CATEGORY_COLOURS.length;
    if (counts.size === 0 || (others && counts.size > values.length / 2)) return [];
    const commonest = [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, CATEGORY_COLOURS.length)
      .map(([category]) => category)
      .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
    const colours = new Map(commonest.map((category, i) => [category, CATEGORY_COLOURS[i]]));
    return [{ name, values, colours, others }];
  });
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
  strips.forEach(({ values, colours }, index) => {
    const inner = -offset - index * STRIP_ROOM;
    const valueAt = (bin: number) => values[leaves.order[ranks[bin]]];
    for (let start = 0, end = 1; end <= count; end++) {
      if (end < count && valueAt(end) === valueAt(start)) continue;
      const run = sector(projection, [from + start * step, from + end * step], [inner, inner - 10]);
      if (valueAt(start)) paths.add(colours.get(valueAt(start)) ?? NEUTRAL_COLOUR, run);
      start = end;
    }
  });
  paths.draw(addLayer(parent, 'strips'), 'fill');
}

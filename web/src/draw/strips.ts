import type { Leaves } from '../layout/placement.ts';
import { type Projection, sector } from '../layout/projection.ts';
import { binLeaves } from '../layout/summary.ts';
import type { Annotation } from '../model/dataset.ts';
import type { Ramp } from './colour-scale.ts';
import type { Frame, Mark } from './mark.ts';
import { addLayer, addText, type Layer, Paths } from './svg.ts';

/** The room that one strip takes. */
export const STRIP_ROOM = 13;
export const STRIP_NAME_SIZE = 10;

/** An annotation and its colours. */
export interface Strip extends Annotation {
  colourOf(value: string): string;
  /** The commonest categories, and perhaps "other"; or the shades that numbers or dates take. */
  key: { categories: [name: string, colour: string][] } | Ramp;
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
  const paths = new Paths();
  for (const block of projection.blocks) {
    const bins = binLeaves(leaves, { ...projection, blocks: [block] });
    strips.forEach(({ values, colourOf }, index) => {
      const inner = -offset - index * STRIP_ROOM;
      const valueAt = (bin: number) => values[leaves.order[bins[bin].ranks[0]]];
      for (let start = 0, end = 1; end <= bins.length; end++) {
        if (end < bins.length && valueAt(end) === valueAt(start)) continue;
        const [from, to] = [bins[start].slots[0], bins[end - 1].slots[1]];
        if (valueAt(start))
          paths.add(colourOf(valueAt(start)), sector(projection, [from, to], [inner, inner - 10]));
        start = end;
      }
    });
  }
  paths.draw(addLayer(parent, 'strips'), 'fill');
}

/** Names each strip just before its first leaf. */
export function drawStripNames(parent: Layer, { scene, plan, projection, pen }: Frame): void {
  const layer = addLayer(parent, 'strip-names').attr('font-size', STRIP_NAME_SIZE);
  const lying = scene.orientation === 'horizontal';
  scene.strips.forEach(({ name }, index) => {
    const place = projection.point(-4 / plan.pitch, -plan.bands.strips - index * STRIP_ROOM - 5);
    addText(
      layer.attr('fill', pen.ink.muted),
      name,
      place,
      lying ? 'start' : 'end',
      lying ? -90 : 0,
    );
  });
}

export const stripsMark: Mark = (layer, { scene, plan, projection }) =>
  drawStrips(layer, scene.placement, projection, scene.strips, plan.bands.strips);

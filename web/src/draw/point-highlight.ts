import { xy } from '../layout/projection.ts';
import { sizeOf } from '../tree/members.ts';
import type { Highlights } from './highlight.ts';
import type { Ink } from './palette.ts';
import { dotRadius, type Locate } from './scatter.ts';
import type { Scene } from './scene.ts';
import { addLayer, dot, type Layer, Paths } from './svg.ts';

/** Of a larger subtree, an even sample is picked out. */
const MOST_DOTS = 2000;

/** Over a scatter plot: fades all but a subtree's points, rings a row, and joins a farthest pair. */
export function drawPointHighlights(
  parent: Layer,
  { placement, cut }: Scene,
  locate: Locate,
  { pointed, selected, pair = [] }: Highlights,
  ink: Ink,
): void {
  const { tree, order, first } = placement;
  const nodes = [pointed, selected].filter((node) => node !== undefined);
  const subtree = nodes.find((node) => node >= tree.n);
  if (subtree !== undefined) {
    const size = sizeOf(tree, subtree);
    const dots = new Paths();
    for (let i = 0; i < size; i += Math.ceil(size / MOST_DOTS)) {
      const row = order[first[subtree] + i];
      dots.add(
        cut ? cut.colourOf(cut.groups[row]) : ink.accent,
        dot(locate(row), dotRadius(tree.n)),
      );
    }
    const layer = addLayer(parent, 'members');
    const veil = layer.append('rect').attr('width', '100%').attr('height', '100%');
    veil.attr('fill', ink.background).attr('fill-opacity', 0.65);
    dots.draw(layer, 'fill');
  }

  const ends = pair.map(locate);
  const line =
    ends.length && ends.flat().every(Number.isFinite) ? `M${ends.map(xy).join('L')}` : '';
  const rings = [...nodes.filter((node) => node < tree.n), ...pair].map((row) =>
    dot(locate(row), 7),
  );
  addLayer(parent, 'rings')
    .append('path')
    .attr('d', line + rings.join(''))
    .attr('fill', 'none')
    .attr('stroke', ink.text)
    .attr('stroke-width', 1.5);
}

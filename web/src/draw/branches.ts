import { endOf, type Placement, startOf } from '../layout/placement.ts';
import { clamp, type Projection, xy } from '../layout/projection.ts';
import { type Summary, summarise } from '../layout/summary.ts';
import { heightOf, sizeOf } from '../tree/members.ts';
import type { Mark } from './mark.ts';
import { groupColour } from './palette.ts';
import { addLayer, type Layer, Paths } from './svg.ts';

/** Colours the nodes that lie within one group by that group, and the rest `above`. */
export function colourByGroup(
  { tree, first, order }: Placement,
  groups: Int32Array | undefined,
  above: string,
  colourOf: (group: number) => string = groupColour,
): (node: number) => string {
  return (node) => {
    const group = groups?.[order[first[node]]];
    const last = groups?.[order[first[node] + sizeOf(tree, node) - 1]];
    return group && group === last ? colourOf(group) : above;
  };
}

/** Draws the branches in view at their true heights, and returns what it drew. */
export function drawBranches(
  parent: Layer,
  placement: Placement,
  projection: Projection,
  colour: (node: number) => string,
  summary: Summary = summarise(placement, projection),
): Summary {
  const { tree, position } = placement;
  const { window, pitch, point, sweep } = projection;
  const reach = projection.depth.range()[1];
  const depthOf = (node: number) => Math.min(projection.depth(heightOf(tree, node)), reach + 6);
  const inView = (slot: number) => clamp(slot, ...window);

  const lines = new Paths();
  for (const { node, branches } of summary.forks) {
    const depth = depthOf(node);
    const [from, to] = branches.map((branch) => inView(position[branch]));
    // A merge above the end of the axis shows only as branches that run off it.
    if (depth <= reach + 1 && from !== to) {
      lines.add(colour(node), `M${xy(point(from, depth))}${sweep(from, to, depth)}`);
    }
    for (const branch of branches) {
      const slot = position[branch];
      if (slot !== inView(slot) || depthOf(branch) === depth) continue;
      lines.add(colour(branch), `M${xy(point(slot, depth))}L${xy(point(slot, depthOf(branch)))}`);
    }
  }

  const wedges = new Paths();
  for (const node of summary.tips) {
    if (node < tree.n) continue;
    const [start, end] = [startOf(placement, node), endOf(placement, node)];
    const inset = Math.min(0.25, (end - start) / 4);
    const base = xy(point(start + inset, 0)) + sweep(start + inset, end - inset, 0);
    wedges.add(colour(node), `M${xy(point(position[node], depthOf(node)))}L${base}Z`);
  }

  const layer = addLayer(parent, 'branches').attr('stroke-width', pitch < 5 ? 1 : 1.5);
  lines.draw(layer.append('g').attr('fill', 'none').attr('stroke-linecap', 'square'), 'stroke');
  const wedgeLayer = layer.append('g').attr('fill-opacity', 0.3).attr('stroke-linejoin', 'round');
  wedges.draw(wedgeLayer, 'fill', 'stroke');
  return summary;
}

export const branchesMark: Mark = (layer, { scene, projection, pen: { ink } }, summary) => {
  const { placement, cut } = scene;
  const colour = colourByGroup(placement, cut?.groups, cut ? ink.muted : ink.text, cut?.colourOf);
  drawBranches(layer, placement, projection, colour, summary);
};

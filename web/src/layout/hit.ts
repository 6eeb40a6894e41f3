import { heightOf } from '../tree/members.ts';
import { endOf, type Placement, startOf } from './placement.ts';
import { clamp, type Point, type Projection } from './projection.ts';
import type { Summary } from './summary.ts';

/**
 * The drawn node within `radius` pixels of a point. A merge owns its crossbar and the stem above
 * it; a tip also owns whatever follows it, for `beyond` pixels past the leaves.
 */
export function nodeAt(
  placement: Placement,
  projection: Projection,
  { forks, tips }: Summary,
  point: Point,
  { radius, beyond }: { radius: number; beyond: number },
): number | undefined {
  const { tree, position } = placement;
  const [slot, depth] = projection.invert(point);
  const depthOf = (node: number) => projection.depth(heightOf(tree, node));
  const tip = tips.find(
    (node) => startOf(placement, node) <= slot && slot < endOf(placement, node),
  );
  if (depth < -2) return depth > -beyond ? tip : undefined;
  if (tip !== undefined && placement.collapsed.has(tip) && depth < depthOf(tip)) return tip;

  let nearest: number | undefined;
  let least = radius;
  const offer = (node: number, [x, y]: Point, handicap: number) => {
    const distance = Math.hypot(x - point[0], y - point[1]) + handicap;
    if (distance < least) [nearest, least] = [node, distance];
  };
  for (const { node, branches } of forks) {
    const top = depthOf(node);
    const [from, to] = branches.map((branch) => position[branch]);
    offer(node, projection.point(clamp(slot, from, to), top), 0);
    for (const branch of branches) {
      const foot = depthOf(branch);
      const along = clamp(depth, Math.min(foot, top), Math.max(foot, top));
      // Where a stem meets a crossbar, the crossbar is meant.
      offer(branch, projection.point(position[branch], along), 2);
    }
  }
  return nearest;
}

import type { Placement } from '../layout/placement.ts';
import { clamp, type Projection, xy } from '../layout/projection.ts';
import { sizeOf } from '../tree/members.ts';
import type { Frame, Mark } from './mark.ts';
import { nodeLabel, type RowLabels } from './row-labels.ts';
import type { Scene } from './scene.ts';
import { addLayer, addText, type Layer } from './svg.ts';
import { shortened } from './text.ts';

/** Labels that stand closer than this many pixels cannot be read. */
export const LEGIBLE_PITCH = 8;
/** The size of labels to which all other text is in proportion, and the pitch that they need. */
export const LABEL = { size: 11, pitch: 12 };
/** The length of the line from a chosen row to its label. */
const LEADER = 16;

export interface Label {
  slot: number;
  text: string;
}

export interface LabelStyle {
  /** Pixels beyond the leaves. */
  offset: number;
  fontSize: number;
  /** Level and centred, for short labels under a vertical tree. */
  level?: boolean;
}

/** The size of labels that stand `pitch` pixels apart, or 0 where there is no room for them. */
export function fontSizeFor(pitch: number): number {
  return pitch < LEGIBLE_PITCH ? 0 : clamp(Math.floor(pitch * 0.92), 7, 13);
}

/** The least pitch at which rows have labels. */
export function leastPitch({ size }: RowLabels): number {
  return size ? LABEL.pitch - 1e-6 : LEGIBLE_PITCH;
}

/** How the rows' labels are set at a pitch, and how far they reach from the leaves. */
export function labelBand(
  { labels, orientation }: Scene,
  pitch: number,
  largestFont = Infinity,
): { fontSize: number; level: boolean; reach: number } {
  const { chosen, ems, wedgeEms, size, room = Infinity } = labels;
  if (chosen) {
    return { fontSize: LABEL.size, level: false, reach: LEADER + Math.min(ems * LABEL.size, room) };
  }
  const fontSize =
    pitch < leastPitch(labels) ? 0 : (size ?? Math.min(fontSizeFor(pitch), largestFont));
  const widest = Math.min(Math.max(ems, wedgeEms) * fontSize, room);
  if (fontSize === 0 && wedgeEms > 0) {
    return { fontSize, level: false, reach: LEADER + Math.min(wedgeEms * LABEL.size, room) };
  }
  const level = orientation === 'vertical' && fontSize > 0 && widest + 4 < pitch;
  return { fontSize, level, reach: level ? fontSize : widest };
}

/** Draws labels that point away from the root and are never upside down. */
export function drawLabels(
  parent: Layer,
  { point, outward }: Projection,
  labels: Label[],
  { offset, fontSize, level }: LabelStyle,
): Layer {
  const layer = addLayer(parent, 'labels').attr('font-size', fontSize);
  for (const { slot, text } of labels) {
    const angle = outward(slot);
    if (level) addText(layer, text, point(slot, -offset - fontSize / 2), 'middle');
    else if (angle < 90) addText(layer, text, point(slot, -offset), 'start', angle);
    else addText(layer, text, point(slot, -offset), 'end', angle - 180);
  }
  return layer;
}

/** The places nearest to some rising ones that are `gap` apart and lie from `low` to `high`. */
export function spaced(places: number[], gap: number, [low, high]: [number, number]): number[] {
  // Runs that would collide are pooled, and each pool is centred on its members.
  const pools: { sum: number; count: number }[] = [];
  for (const [i, place] of places.entries()) {
    const pool = { sum: place - i * gap, count: 1 };
    for (let last = pools.at(-1); last && last.sum / last.count > pool.sum / pool.count; ) {
      pool.sum += last.sum;
      pool.count += last.count;
      pools.pop();
      last = pools.at(-1);
    }
    pools.push(pool);
  }
  return pools
    .flatMap(({ sum, count }) => Array<number>(count).fill(sum / count))
    .map((start, i) => clamp(start, low + gap / 2, high - (places.length - 0.5) * gap) + i * gap);
}

/** Moves some nodes' labels apart, and draws a line to each. There are none if they cannot fit. */
function leadTo(layer: Layer, { scene, plan, projection, pen }: Frame, nodes: number[]): Label[] {
  const { window, pitch, point } = projection;
  const { position } = scene.placement;
  const shown = nodes.filter((node) => position[node] > window[0] && position[node] < window[1]);
  const gap = LABEL.pitch / pitch;
  if (shown.length === 0 || shown.length * gap > window[1] - window[0] + 1e-6) return [];
  const slots = spaced(
    shown.map((node) => position[node]),
    gap,
    window,
  );
  const at = (slot: number, along: number) => xy(point(slot, -plan.bands.labels - along));
  const leader = (node: number, i: number) =>
    `M${at(position[node], -3)}L${at(position[node], 1)}L${at(slots[i], LEADER - 5)}L${at(slots[i], LEADER - 2)}`;
  addLayer(layer, 'leaders')
    .append('path')
    .attr('d', shown.map(leader).join(''))
    .attr('fill', 'none')
    .attr('stroke', pen.ink.muted)
    .attr('stroke-width', 0.6);
  return shown.map((node, i) => ({
    slot: slots[i],
    text: nodeLabel(scene.placement, scene.labels, node),
  }));
}

/** The collapsed merges that no other hides, in drawn order. */
function outermostWedges({ collapsed, first, tree }: Placement): number[] {
  let end = 0;
  return [...collapsed]
    .sort((a, b) => first[a] - first[b] || b - a)
    .filter((node) => {
      if (first[node] < end) return false;
      end = first[node] + sizeOf(tree, node);
      return true;
    });
}

export const labelsMark: Mark = (layer, frame, { tips }) => {
  const { scene, plan, projection, pen } = frame;
  const { placement, labels, options } = scene;
  const { bands } = plan;
  const fontSize = bands.fontSize || LABEL.size;
  // Where rows are too close to label, collapsed merges still are.
  const apart = labels.chosen ?? (bands.fontSize ? undefined : outermostWedges(placement));
  const whole = apart
    ? leadTo(layer, frame, apart)
    : tips.map((node) => ({
        slot: placement.position[node],
        text: nodeLabel(placement, labels, node),
      }));
  const ems = (labels.room ?? Infinity) / fontSize;
  const cramped = Math.max(labels.ems, labels.wedgeEms) > ems;
  const shown = cramped
    ? whole.map(({ slot, text }) => ({ slot, text: shortened(text, pen.font, ems) }))
    : whole;
  const offset = bands.labels + (apart ? LEADER : 0);
  drawLabels(layer, projection, shown, { offset, fontSize, level: bands.level }).attr(
    'font-style',
    options.italic ? 'italic' : null,
  );
};

import { endOf, type Placement, startOf } from '../layout/placement.ts';
import { clamp, type Projection } from '../layout/projection.ts';
import { labelOf } from '../model/dataset.ts';
import { sizeOf } from '../tree/members.ts';
import type { Mark } from './mark.ts';
import { addLayer, addText, type Layer } from './svg.ts';

/** Labels that stand closer than this many pixels cannot be read. */
export const LEGIBLE_PITCH = 8;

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

/** A row's label, or a merge named after its first row. */
export function nodeLabel({ tree, order, first }: Placement, node: number): string {
  const label = labelOf(tree, order[first[node]]);
  if (node < tree.n) return label;
  return `${label} and ${(sizeOf(tree, node) - 1).toLocaleString('en')} more`;
}

/** The labels of the tips that are wide enough for one. */
export function tipLabels(placement: Placement, tips: number[], pitch: number): Label[] {
  return tips
    .filter((node) => (endOf(placement, node) - startOf(placement, node)) * pitch >= LEGIBLE_PITCH)
    .map((node) => ({ slot: placement.position[node], text: nodeLabel(placement, node) }));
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

export const labelsMark: Mark = (layer, { scene, plan: { bands }, projection }, { tips }) => {
  drawLabels(layer, projection, tipLabels(scene.placement, tips, projection.pitch), {
    offset: bands.labels,
    fontSize: bands.fontSize || 11,
    level: bands.level,
  });
};

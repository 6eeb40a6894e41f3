import { AXIS_ROOM } from '../draw/axis.ts';
import { fontSizeFor, LABEL } from '../draw/labels.ts';
import type { Pen } from '../draw/svg.ts';
import { widest, wrap } from '../draw/text.ts';
import { clamp } from '../layout/projection.ts';
import { labelOf } from '../model/dataset.ts';
import type { Half } from './tanglegram.ts';

/** More labels would make a figure too tall to follow a line across. */
export const MOST_LABELS = 300;
export const LABEL_GAP = 5;
export const TITLE_LEADING = 16;

const PAD = 12;
const LEAST_TREE_WIDTH = 60;
const LEAST_FREE_WIDTH = 2 * LEAST_TREE_WIDTH + 40;
const UNLABELLED_HEIGHT = 560;

/** Where one tree stands, by the x of its parts from the outside inward. */
export interface HalfPlan {
  root: number;
  leaves: number;
  lines: number;
  /** By row. Empty if this side has none. */
  labels: string[];
  title: string[];
}

export interface Plan {
  width: number;
  height: number;
  top: number;
  /** Pixels a row. */
  pitch: number;
  fontSize: number;
  halves: HalfPlan[];
}

/** The figure grows sooner than cut a label. On screen, it first gives up those on the right. */
export function planTanglegram(
  trees: Half[],
  { width: room, height }: { width: number; height?: number },
  { font, live }: Pen,
): Plan {
  const { tree } = trees[0].placement;
  const { n } = tree;
  const titles = trees.map(({ title }) => wrap(title, font, (room / 2 - 2 * PAD) / 13));
  const top = 14 + TITLE_LEADING * Math.max(...titles.map(({ length }) => length));
  const margins = top + 10 + AXIS_ROOM.bottom;
  const usual = n <= MOST_LABELS ? clamp(520 / n, LABEL.pitch, 36) : UNLABELLED_HEIGHT / n;
  const pitch = height ? Math.max(height - margins, 40) / n : usual;
  const labels =
    pitch >= LABEL.pitch ? Array.from({ length: n }, (_, row) => labelOf(tree, row)) : [];
  const fontSize = live ? Math.min(fontSizeFor(pitch), room < 500 ? 10 : 13) : LABEL.size;
  const labelWidth = widest(labels, font) * fontSize + 2 * LABEL_GAP;
  const labelsBoth = !live || room - 2 * (PAD + labelWidth) >= LEAST_FREE_WIDTH;
  const names = [labelWidth, labelsBoth ? labelWidth : LABEL_GAP];
  const fixed = 2 * PAD + names[0] + names[1];
  const width = Math.max(room, Math.ceil(fixed + LEAST_FREE_WIDTH));
  const treeWidth = Math.max(LEAST_TREE_WIDTH, (width - fixed) * 0.35);

  const halves = titles.map((title, side) => {
    const across = (inward: number) => (side ? width - PAD - inward : PAD + inward);
    return {
      root: across(0),
      leaves: across(treeWidth),
      lines: across(treeWidth + names[side]),
      labels: side === 0 || labelsBoth ? labels : [],
      title,
    };
  });
  return { width, height: margins + pitch * n, top, pitch, fontSize, halves };
}

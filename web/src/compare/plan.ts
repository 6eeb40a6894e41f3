import { fontSizeFor } from '../draw/labels.ts';
import type { Pen } from '../draw/svg.ts';
import { widest, wrap } from '../draw/text.ts';
import { clamp } from '../layout/projection.ts';
import { labelOf } from '../model/dataset.ts';
import type { Tree } from '../model/tree.ts';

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
  top: number;
  /** Pixels a row. */
  pitch: number;
  fontSize: number;
  halves: HalfPlan[];
}

/** The figure grows sooner than cut a label. On screen, it first gives up those on the right. */
export function planTanglegram(
  tree: Tree,
  titles: string[],
  room: number,
  { font, live }: Pen,
): Plan {
  const { n } = tree;
  const labels = n <= MOST_LABELS ? Array.from({ length: n }, (_, row) => labelOf(tree, row)) : [];
  const pitch = labels.length > 0 ? clamp(520 / n, 12, 36) : UNLABELLED_HEIGHT / n;
  const fontSize = Math.min(fontSizeFor(pitch), room < 500 ? 10 : 13);
  const labelWidth = widest(labels, font) * fontSize + 2 * LABEL_GAP;
  const labelsBoth = !live || room - 2 * (PAD + labelWidth) >= LEAST_FREE_WIDTH;
  const margins = [labelWidth, labelsBoth ? labelWidth : LABEL_GAP];
  const fixed = 2 * PAD + margins[0] + margins[1];
  const width = Math.max(room, Math.ceil(fixed + LEAST_FREE_WIDTH));
  const treeWidth = Math.max(LEAST_TREE_WIDTH, (width - fixed) * 0.35);

  const halves = titles.map((title, side) => {
    const across = (inward: number) => (side ? width - PAD - inward : PAD + inward);
    return {
      root: across(0),
      leaves: across(treeWidth),
      lines: across(treeWidth + margins[side]),
      labels: side === 0 || labelsBoth ? labels : [],
      title: wrap(title, font, (width / 2 - 2 * PAD) / 13),
    };
  });
  const top = 14 + TITLE_LEADING * Math.max(...halves.map(({ title }) => title.length));
  return { width, top, pitch, fontSize, halves };
}

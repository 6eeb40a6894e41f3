import type { Cut } from './tree.ts';

export const VIEWS = ['tree', 'heatmap', 'scatter', 'steps'] as const;
export const ORIENTATIONS = ['horizontal', 'vertical', 'radial'] as const;

export type View = (typeof VIEWS)[number];
export type Orientation = (typeof ORIENTATIONS)[number];

/** How a tree is shown. Plain JSON, because share links and saved analyses store it. */
export interface FigureSettings {
  /** Default: tree. */
  view?: View;
  /** Default: horizontal. */
  orientation?: Orientation;
  /** Default: no cut, and so no colours. */
  cut?: Cut;
  title?: string;
  /** Default: merge, which is R's order. */
  leafOrder?: 'merge' | 'optimal';
  /** Merges whose two branches change places. */
  flipped?: number[];
  /** Merges drawn as one wedge. */
  collapsed?: number[];
  /** Show bootstrap support on the branches. */
  support?: boolean;
}

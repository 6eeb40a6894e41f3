import type { Cut } from './tree.ts';

export const VIEWS = ['tree', 'heatmap', 'scatter', 'steps'] as const;
export const ORIENTATIONS = ['horizontal', 'vertical', 'radial'] as const;
export const SHADINGS = ['values', 'columns', 'rows'] as const;

export type View = (typeof VIEWS)[number];
export type Orientation = (typeof ORIENTATIONS)[number];
export type Shading = (typeof SHADINGS)[number];

/** How a tree is shown. Plain JSON, because share links and saved analyses store it. */
export interface FigureSettings {
  /** Default: tree. */
  view?: View;
  /** Of the tree view; the heatmap and the scatter plot stand beside a horizontal tree. Default: horizontal. */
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
  /** What a table's heatmap shows: its values, or z-scores within columns or rows. Default: what the method compares. */
  shading?: Shading;
}

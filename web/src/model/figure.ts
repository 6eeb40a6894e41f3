import type { HeatmapSettings } from './heatmap.ts';
import type { Cut } from './tree.ts';

export const VIEWS = ['tree', 'heatmap', 'scatter', 'steps'] as const;
export const ORIENTATIONS = ['horizontal', 'vertical', 'radial'] as const;

export type View = (typeof VIEWS)[number];
export type Orientation = (typeof ORIENTATIONS)[number];

/** Names, each under a fingerprint of its group's members. */
export type GroupNames = Record<string, string>;

/** Each has a strip, and takes a pass over the rows. */
export const MOST_THRESHOLDS = 12;

/** How a tree is shown. Plain JSON, because share links and saved analyses store it. */
export interface FigureSettings extends HeatmapSettings, FigureStyle {
  /** Default: tree. */
  view?: View;
  /** Of the tree view; the heatmap and the scatter plot stand beside a horizontal tree. Default: horizontal. */
  orientation?: Orientation;
  /** Default: no cut, and so no colours. */
  cut?: Cut;
  /** Further heights at which to cut, each drawn as a strip. */
  thresholds?: number[];
  /** From `nameGroups`. */
  groupNames?: GroupNames;
  title?: string;
  /** Default: merge, which is R's order. */
  leafOrder?: 'merge' | 'optimal';
  /** Merges whose two branches change places. */
  flipped?: number[];
  /** Merges drawn as one wedge. */
  collapsed?: number[];
  /** A fingerprint of the tree whose merges those two name. They apply to no other. */
  arranged?: string;
  /** In the step view, the reader does each merge. */
  practice?: boolean;
  /** Show bootstrap support on the branches. */
  support?: boolean;
}

/** What an analysis may ask for, in millimetres and in points. */
export const PAGE_SIDES = { min: 20, max: 100_000 };
export const TEXT_SIZES = { min: 3, max: 72 };

/** In millimetres. A side that is left out is as long as the labels need. */
export interface Page {
  width?: number;
  height?: number;
}

/** How a figure is dressed for publication. Plain JSON too. */
export interface FigureStyle {
  page?: Page;
  /** Of the rows' labels, in points. All other text, and every line, keeps its proportion to them. */
  textSize?: number;
  /** Default: the distance and the linkage. */
  axisTitle?: string;
  /** The height at which the axis ends. Default: the root's. */
  axisMax?: number;
  logAxis?: boolean;
  /** Numbers the axis with 100 × (1 − distance), where that is a similarity. */
  similarity?: boolean;
  italic?: boolean;
  /** The annotation whose values stand in for the rows' labels. */
  labelColumn?: string;
  /** Labels only the rows that have these labels. */
  labelRows?: string[];
  /** CSS colours, by group number. */
  groupColours?: Record<number, string>;
  /** CSS colours, by annotation and category. */
  categoryColours?: Record<string, Record<string, string>>;
  /** Black and white. */
  monochrome?: boolean;
  /** These four are shown by default. */
  cutLine?: boolean;
  tieMarks?: boolean;
  legend?: boolean;
  caption?: boolean;
}

import type { TemplateResult } from 'lit';
import type { Tree } from '../model/tree.ts';
import type { Exercise } from './exercise.ts';

/** Past this, a proximity matrix is too large to read. */
export const MOST_ITEMS = 50;

export interface Cluster {
  /** In rising order. The first is the cluster's name. */
  rows: number[];
  /** A single item has none. */
  colour?: string;
}

export interface Heading {
  /** A few characters that stand for the label. */
  key?: string;
  label: string;
  cluster?: Cluster;
  /** This column shows how its entries came about. */
  sums?: boolean;
}

export interface Cell {
  text: string;
  /** The step has just written this entry. */
  fresh?: boolean;
  /** How it came about, such as "max(21, 30)". */
  sum?: string;
  /** It is a smallest entry: the one that merges next, or one that ties with that, exactly or on paper. */
  rank?: 'smallest' | 'tied' | 'rounded';
  /** A student's button or field, in place of the text. */
  control?: TemplateResult;
}

export interface Table {
  title: string;
  columns: Heading[];
  rows: (Heading & { cells: Cell[] })[];
}

export interface Dendrogram {
  title: string;
  tree: Tree;
  /** How many of its merges have taken place. */
  merges: number;
  /** The merge that the step made, if any. */
  latest?: number;
}

/** One of the algorithm's own moves. */
export interface Move {
  name: string;
  text: string;
  /** The cells of the table that it speaks of. */
  mark?: 'smallest' | 'fresh';
}

/** All that the view or a handout says about one moment of an algorithm. */
export interface Step {
  title: string;
  sentence: string;
  moves: Move[];
  table: Table;
  dendrograms: Dendrogram[];
  clusters: Cluster[];
  /** The pairs of rows whose distances set the height of the latest merge. */
  pairs?: number[][];
  /** Or the two centres that do, one after the other. */
  centres?: Float64Array;
}

/** An algorithm, told step by step. */
export interface Story {
  title: string;
  /** What the method does, in a sentence. */
  principle: string;
  /** Says what the lines among the points stand for. */
  lines: string;
  /** What the method calls a height. */
  axis: string;
  /** The greatest height in any of its dendrograms. */
  top: number;
  /** Step 0 comes before the first merge, and step n - 1 after the last. */
  step(index: number): Step;
  /** The merge that follows a step, where the algorithm is one that can be practised. */
  exercise?(index: number): Exercise;
}

/** The rows as points in a plane, whose distances follow those of the tree as closely as they can. */
export interface Ordination {
  x: Float64Array;
  y: Float64Array;
  /** Each axis's eigenvalue over the sum of all. */
  explained: [number, number];
  /** Whether the axes come from a sample of the rows. */
  estimated?: boolean;
}

/** Overrules what `parse` would decide for itself. */
export interface ParseOptions {
  kind?: 'observations' | 'distances' | 'similarities';
  /** Cluster the columns instead of the rows. */
  transpose?: boolean;
}

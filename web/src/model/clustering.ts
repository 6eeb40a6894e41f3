import type { Dataset } from './dataset.ts';
import type { FigureSettings } from './figure.ts';
import type { Method } from './method.ts';
import type { Origin } from './origin.ts';
import { type PlaceColumns, placeColumns } from './places.ts';
import type { Tree } from './tree.ts';

/** A finished analysis: what went in, and the tree and groups as they are drawn. */
export interface Clustering {
  data: Dataset;
  /** Absent if the data are as they were read. */
  origin?: Origin;
  method: Method;
  figure: FigureSettings;
  tree: Tree;
  /** Absent when the tree is not cut. */
  groups?: Int32Array;
}

export const originOf = ({ data, origin }: Clustering): Origin =>
  origin ?? { read: data, steps: [] };

export function hasMissingValues(data: Dataset): boolean {
  return data.kind === 'observations' && data.values.some(Number.isNaN);
}

/** The columns that a great-circle distance would read. */
export function placesIn(data: Dataset): PlaceColumns {
  return (data.kind === 'observations' && placeColumns(data)) || { latitude: 0, longitude: 1 };
}

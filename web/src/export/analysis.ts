import type { Dataset } from '../model/dataset.ts';
import type { FigureSettings } from '../model/figure.ts';
import type { Method } from '../model/method.ts';
import type { Origin } from '../model/origin.ts';
import { type PlaceColumns, placeColumns } from '../model/places.ts';
import type { Tree } from '../model/tree.ts';

/** A finished analysis: what went in, and the tree and groups as they are drawn. */
export interface Analysis {
  data: Dataset;
  /** Absent if the data are as they were read. */
  origin?: Origin;
  method: Method;
  figure: FigureSettings;
  tree: Tree;
  /** Absent when the tree is not cut. */
  groups?: Int32Array;
}

export const originOf = ({ data, origin }: Analysis): Origin => origin ?? { read: data, steps: [] };

export function hasMissingValues(data: Dataset): boolean {
  return data.kind === 'observations' && data.values.some(Number.isNaN);
}

/** The columns that a great-circle distance would read. */
export function placesIn(data: Dataset): PlaceColumns {
  return (data.kind === 'observations' && placeColumns(data)) || { latitude: 0, longitude: 1 };
}

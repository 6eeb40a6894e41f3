import { type Dataset, holdsCodes, type Observations } from '../model/dataset.ts';
import { type Method, metricOf } from '../model/method.ts';
import type { Ordination } from '../model/ordination.ts';
import { type PlaceColumns, placeColumns } from '../model/places.ts';
import { rangeOf } from './cells.ts';
import type { SceneOptions } from './options.ts';

/** The rows as points: a table's two columns, places, or principal coordinates. */
export interface Plane {
  x: ArrayLike<number>;
  y: ArrayLike<number>;
  titles: string[];
  labelOf?(row: number): string;
  /** How long a unit of x is, in units of y. Without it, each axis may have its own scale. */
  aspect?: number;
  /** Of places: the latitude at which the scale is true. */
  parallel?: number;
}

function placesOf(data: Observations, method: Method = {}): PlaceColumns | undefined {
  const arePlaces = data.holds === 'places' || metricOf(method, data) === 'greatcircle';
  return arePlaces ? placeColumns(data) : undefined;
}

/** Whether the map of these data is drawn from `ordinate`, and not from two of their columns. */
export function needsOrdination(data?: Dataset, method?: Method): boolean {
  if (data?.kind !== 'observations' || holdsCodes(data)) return true;
  if (placesOf(data, method)) return false;
  return data.d !== 2;
}

function column({ n, d, values }: Observations, at: number): Float64Array {
  return new Float64Array(n).map((_, row) => values[row * d + at]);
}

/** The same longitudes from −180 to 180, or from 0 to 360 if the places lie around the Pacific. */
function unwrapped(longitudes: Float64Array): Float64Array {
  const eastOf = (edge: number) => longitudes.map((x) => ((x - edge + 720) % 360) + edge);
  const width = (values: Float64Array) => rangeOf(values).reduce((low, high) => high - low);
  const [atlantic, pacific] = [eastOf(-180), eastOf(0)];
  return width(pacific) < 0.75 * width(atlantic) ? pacific : atlantic;
}

/** An equirectangular map, so that north is up everywhere. */
function placePlane(data: Observations, { latitude, longitude }: PlaceColumns): Plane {
  const y = column(data, latitude);
  const [south, north] = rangeOf(y);
  const parallel = (south + north) / 2;
  return {
    x: unwrapped(column(data, longitude)),
    y,
    titles: ['Longitude (°E)', 'Latitude (°N)'],
    aspect: Math.max(0.01, Math.cos((parallel * Math.PI) / 180)),
    parallel,
  };
}

function ordinationPlane({ x, y, explained, estimated }: Ordination): Plane {
  const title = (share: number, axis: number) =>
    `Principal coordinate ${axis + 1} (${estimated ? 'estimated, ' : ''}${(100 * share).toFixed(1)}%)`;
  return { x, y, titles: explained.map(title), aspect: 1 };
}

/** Undefined until there is an ordination, if the data need one. */
export function planeOf({ data, method, ordination }: SceneOptions): Plane | undefined {
  if (data?.kind !== 'observations' || needsOrdination(data, method)) {
    return ordination && ordinationPlane(ordination);
  }
  const places = placesOf(data, method);
  if (places) return placePlane(data, places);
  return {
    x: column(data, 0),
    y: column(data, 1),
    titles: data.columns ?? ['Column 1', 'Column 2'],
  };
}

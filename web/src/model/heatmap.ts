import { type Annotation, type Dataset, holdsCodes } from './dataset.ts';
import { type Method, metricOf } from './method.ts';

/** A table's values as they are, or as z-scores within columns or within rows. */
export const BASES = ['values', 'columns', 'rows'] as const;
export const SHADINGS = [...BASES, 'distances'] as const;
export const PALETTES = [
  'yellow-blue',
  'viridis',
  'magma',
  'blues',
  'reds',
  'greys',
  'blue-red',
  'blue-yellow-red',
  'purple-green',
] as const;
export const COLOUR_SCALES = ['linear', 'log', 'centred'] as const;
export const LIMITS = ['robust', 'wide'] as const;
export const COLUMN_ORDERS = ['clustered', 'given'] as const;

export type Basis = (typeof BASES)[number];
export type Shading = (typeof SHADINGS)[number];
export type Palette = (typeof PALETTES)[number];

/** How numbers become colours. */
export interface Colouring {
  /** Default: blue-red about zero, and otherwise yellow-blue. */
  palette?: Palette;
  /** `centred` has zero in the middle, if there are both signs. Default: what suits the values. */
  colourScale?: (typeof COLOUR_SCALES)[number];
  /** `robust`, the default, passes over outliers. `wide` is the whole range, or ±3 for z-scores. */
  limits?: (typeof LIMITS)[number];
  /** Each overrules `limits` at its end. */
  colourMin?: number;
  colourMax?: number;
}

/** None of these changes the tree of the rows, and only `columnBasis` that of the columns. */
export interface HeatmapSettings extends Colouring {
  /** What a table's cells show. Default: what the method compares. */
  shading?: Shading;
  /** Default: clustered. */
  columnOrder?: (typeof COLUMN_ORDERS)[number];
  /** What the columns are clustered on. Default: what the method compares. */
  columnBasis?: Basis;
  /** Cuts the tree of the columns into this many groups. */
  columnGroups?: number;
  /** The annotation whose categories part the rows, or the columns, into blocks. */
  splitRows?: string;
  splitColumns?: string;
  /** Annotations that get no strip or bar. */
  hiddenStrips?: string[];
}

/** Their distances take 100 MB. */
export const MOST_DISTANCE_ROWS = 5000;
/** More blocks than this get no gaps. */
export const MOST_BLOCKS = 60;

/** The form in which the method sees a table. */
export function basisFor({ metric, scale = 'none' }: Method = {}): Basis {
  if (metric === 'correlation' || metric === 'abscorrelation' || metric === 'spearman')
    return 'rows';
  return scale !== 'none' || metric === 'gower' ? 'columns' : 'values';
}

/** What the cells of these data can show. The first is the default. */
export function shadingsFor(data: Dataset, method: Method = {}): Shading[] {
  if (data.kind === 'distances') return ['distances'];
  const distances: Shading[] = data.n <= MOST_DISTANCE_ROWS ? ['distances'] : [];
  if (holdsCodes(data)) return [...distances, 'values'];
  if (metricOf(method, data) === 'greatcircle') return [...distances, ...BASES];
  return [...new Set([basisFor(method), ...BASES, ...distances])];
}

/** The shading in force: the one chosen, if these data allow it. */
export function shadingOf(data: Dataset, method?: Method, chosen?: Shading): Shading {
  const possible = shadingsFor(data, method);
  return possible.find((shading) => shading === chosen) ?? possible[0];
}

export const byName = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** The blocks that an annotation makes, with the missing last. None if it has one, or too many. */
export function blockNames({ values }: Annotation): string[] {
  const names = [...new Set(values)];
  if (names.length < 2 || names.length > Math.min(MOST_BLOCKS, values.length - 1)) return [];
  return names.sort((a, b) => Number(!a) - Number(!b) || byName(a, b));
}

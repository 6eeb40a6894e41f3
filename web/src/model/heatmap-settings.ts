import { COLOUR_SCALES, COLUMN_ORDERS, type HeatmapSettings, LIMITS, PALETTES } from './heatmap.ts';
import type { Setting } from './settings.ts';
import { COUNT, listOf, NUMBER, named, oneOf, TEXT } from './value-types.ts';

const BASIS_NAMES = { values: 'values', columns: 'z-scores by column', rows: 'z-scores by row' };

/** The heatmap's part of the table of settings. */
export const HEATMAP: Record<keyof HeatmapSettings, Setting> = {
  shading: {
    type: named({ ...BASIS_NAMES, distances: 'distances' }),
    label: 'Colours show',
    attribute: 'shading',
    belongs: 'data',
  },
  palette: { type: oneOf(PALETTES), label: 'Palette', attribute: 'palette' },
  colourScale: {
    type: oneOf(COLOUR_SCALES),
    label: 'Colour scale',
    attribute: 'colour-scale',
    belongs: 'data',
  },
  limits: {
    type: oneOf(LIMITS),
    default: 'robust',
    label: 'Limits',
    attribute: 'limits',
    belongs: 'data',
  },
  colourMin: { type: NUMBER, label: 'Low limit', attribute: 'colour-min', belongs: 'data' },
  colourMax: { type: NUMBER, label: 'High limit', attribute: 'colour-max', belongs: 'data' },
  columnOrder: {
    type: oneOf(COLUMN_ORDERS, { clustered: 'clustered', given: 'as given' }),
    default: 'clustered',
    label: 'Column order',
    attribute: 'column-order',
    belongs: 'data',
  },
  columnBasis: {
    type: named(BASIS_NAMES),
    label: 'Cluster columns on',
    attribute: 'column-basis',
    belongs: 'data',
  },
  columnGroups: {
    type: COUNT,
    label: 'Column groups',
    attribute: 'column-groups',
    belongs: 'data',
  },
  splitRows: { type: TEXT, label: 'Split rows by', attribute: 'split-rows', belongs: 'data' },
  splitColumns: {
    type: TEXT,
    label: 'Split columns by',
    attribute: 'split-columns',
    belongs: 'data',
  },
  hiddenStrips: { type: listOf(TEXT), attribute: 'hidden-strips', belongs: 'data' },
};

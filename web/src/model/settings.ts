// The one list of settings. Checks, stored analyses, the element's attributes, embed code and
// controls all follow from it.

import type { Section, Settings } from './analysis.ts';
import { MOST_THRESHOLDS, ORIENTATIONS, VIEWS } from './figure.ts';
import { HEATMAP } from './heatmap-settings.ts';
import { type Fields, isRecord } from './json.ts';
import { ALGORITHM_NAMES, LINKAGE_NAMES, METRIC_NAMES, SCALE_NAMES } from './names.ts';
import { DECIMAL_MARKS, KINDS, ROLES, SEPARATORS } from './reading.ts';
import { STYLE } from './style-settings.ts';
import { areTransforms } from './transform.ts';
import {
  COUNT,
  INDEX,
  listOf,
  NUMBER,
  named,
  oneOf,
  recordOf,
  SWITCH,
  structure,
  TEXT,
  type ValueType,
  YES_OR_NO,
} from './value-types.ts';

export interface Setting {
  type: ValueType;
  /** A stored analysis spells it out, so that another default later leaves its figure alone. */
  default?: unknown;
  /** Of its control on the page. */
  label?: string;
  /** Of the element. Embed code is a saved analysis whenever a setting in use has none. */
  attribute?: string;
  /** For a value that has one field of several, the attribute of each. */
  fields?: Record<string, { attribute: string; type: ValueType }>;
  /**
   * What it was chosen for: other data start without it, and so does an edit of the `numbers`.
   * One that names the merges of a `tree` applies to that tree alone.
   */
  belongs?: 'data' | 'numbers' | 'tree';
}

type Table<Values> = Record<keyof Values, Setting>;

const isPair = (list: number[]): boolean => list.length === 2 && list[0] !== list[1];

export const READING: Table<Settings['options']> = {
  kind: { type: oneOf(KINDS), attribute: 'kind' },
  transpose: { type: SWITCH, attribute: 'transpose' },
  decimal: { type: oneOf(DECIMAL_MARKS), attribute: 'decimal' },
  separator: { type: oneOf(SEPARATORS) },
  header: { type: YES_OR_NO },
  labelColumn: {
    type: structure('a column counted from 0, or null', (at) => at === null || INDEX.accepts(at)),
  },
  columns: { type: recordOf(oneOf(ROLES)) },
  otherColumns: { type: oneOf(ROLES) },
  omitRows: { type: listOf(INDEX) },
  totals: { type: YES_OR_NO },
  badCells: { type: oneOf(['missing']) },
  emptyCells: { type: oneOf(['missing', 'zero']) },
  // It would hide any later slip in one half.
  halves: { type: oneOf(['average', 'lower', 'upper']), belongs: 'numbers' },
  absentPairs: {
    type: structure('a number, or "largest"', (to) => to === 'largest' || NUMBER.accepts(to)),
  },
  annotationRows: { type: listOf(INDEX) },
  pivot: {
    type: structure(
      'two columns counted from 0, or null',
      (keys) => keys === null || (listOf(INDEX).accepts(keys) && isPair(keys as number[])),
    ),
  },
  repeats: { type: oneOf(['sum', 'mean']) },
  presence: { type: YES_OR_NO },
  section: { type: TEXT },
};

const PREPARE: Table<Settings['prepare']> = {
  transforms: {
    type: structure('a list of transforms, as JSON', areTransforms),
    attribute: 'transforms',
    belongs: 'data',
  },
  // The element's `annotations` gives its address.
  sheet: { type: TEXT, belongs: 'data' },
};

const METHOD: Table<Settings['method']> = {
  linkage: {
    type: named(LINKAGE_NAMES),
    default: 'complete',
    label: 'Linkage',
    attribute: 'linkage',
  },
  // Its default depends on the data.
  metric: { type: named(METRIC_NAMES), label: 'Distance', attribute: 'metric' },
  p: { type: NUMBER, default: 2, label: 'Power p', attribute: 'p' },
  scale: { type: named(SCALE_NAMES), default: 'none', label: 'Scaling', attribute: 'scale' },
  algorithm: {
    type: named(ALGORITHM_NAMES),
    default: 'auto',
    label: 'Algorithm',
    attribute: 'algorithm',
  },
};

const HEIGHTS: ValueType = {
  accepts: (list) =>
    Array.isArray(list) &&
    list.length <= MOST_THRESHOLDS &&
    list.every((height) => NUMBER.accepts(height) && height >= 0),
  wanted: `up to ${MOST_THRESHOLDS} heights, such as 5, 10, 25`,
  fromText: (text) => (text.match(/[^\s,;[\]]+/g) ?? []).map(Number),
};

const FIGURE: Table<Settings['figure']> = {
  cut: {
    type: structure(
      'a number of groups or a height',
      (cut) => isRecord(cut) && ('k' in cut ? COUNT.accepts(cut.k) : NUMBER.accepts(cut.height)),
    ),
    fields: {
      k: { attribute: 'k', type: COUNT },
      height: { attribute: 'cut-height', type: NUMBER },
    },
  },
  view: { type: oneOf(VIEWS), default: 'tree', attribute: 'view' },
  orientation: {
    type: oneOf(ORIENTATIONS),
    default: 'horizontal',
    label: 'Layout',
    attribute: 'orientation',
  },
  leafOrder: {
    type: named({ merge: 'as in R', optimal: 'optimal' }),
    default: 'merge',
    label: 'Leaf order',
    attribute: 'leaf-order',
  },
  support: { type: SWITCH, default: false, attribute: 'support', belongs: 'data' },
  ...HEATMAP,
  thresholds: { type: HEIGHTS, label: 'Thresholds', attribute: 'thresholds', belongs: 'data' },
  groupNames: { type: recordOf(TEXT), belongs: 'data' },
  title: { type: TEXT, label: 'Title', attribute: 'figure-title', belongs: 'data' },
  ...STYLE,
  practice: { type: SWITCH, attribute: 'practice' },
  flipped: { type: listOf(INDEX), belongs: 'tree' },
  collapsed: { type: listOf(INDEX), belongs: 'tree' },
  arranged: { type: TEXT, belongs: 'tree' },
};

const SIDE = structure('a method', (side) => isRecord(side) && !refusedIn('method', side));

const COMPARE: Table<Settings['compare']> = {
  shown: { type: YES_OR_NO },
  left: { type: SIDE },
  right: { type: SIDE },
  k: { type: COUNT },
};

export const SETTINGS: Record<Section, Record<string, Setting>> = {
  options: READING,
  prepare: PREPARE,
  method: METHOD,
  figure: FIGURE,
  compare: COMPARE,
};

export const SECTIONS = Object.keys(SETTINGS) as Section[];

/** The first of a section's settings that has a value which it cannot take. */
export function refusedIn(section: Section, values: object): string | undefined {
  return Object.keys(SETTINGS[section]).find((key) => {
    const value = (values as Fields)[key];
    return value !== undefined && !SETTINGS[section][key].type.accepts(value);
  });
}

/** Gives each setting the value that `choose` returns. Anything that is not a setting is left out. */
export function mapSettings(
  settings: Settings,
  choose: (value: unknown, setting: Setting, section: Section, key: string) => unknown,
): Settings {
  const sections = SECTIONS.map((section) => {
    const entries = Object.entries(SETTINGS[section]).map(([key, setting]) => [
      key,
      choose((settings[section] as Fields)[key], setting, section, key),
    ]);
    return [section, Object.fromEntries(entries.filter(([, value]) => value !== undefined))];
  });
  return Object.fromEntries(sections);
}

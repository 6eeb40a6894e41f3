// The rows of the table of settings that dress a figure.

import { type FigureStyle, PAGE_SIDES, TEXT_SIZES } from './figure.ts';
import { isRecord } from './json.ts';
import type { Setting } from './settings.ts';
import { listOf, numeric, recordOf, SWITCH, structure, TEXT, YES_OR_NO } from './value-types.ts';

const within = ({ min, max }: typeof PAGE_SIDES) =>
  numeric(`a number from ${min} to ${max}`, (value) => value >= min && value <= max);

const SIDE = within(PAGE_SIDES);
const PAGE = structure(
  `a width and a height, each ${SIDE.wanted}`,
  (page) =>
    isRecord(page) &&
    [page.width, page.height].every((side) => side === undefined || SIDE.accepts(side)),
);
const COLOUR = structure(
  'a colour such as #1b7fc4',
  (colour) => typeof colour === 'string' && /^#([\da-f]{3}){1,2}$/i.test(colour),
);

const shown = (label: string, attribute: string): Setting => ({
  type: YES_OR_NO,
  default: true,
  label,
  attribute,
});

export const STYLE: Record<keyof FigureStyle, Setting> = {
  // These three are for files, and the screen does without them.
  page: { type: PAGE },
  textSize: { type: within(TEXT_SIZES), label: 'Text in pt' },
  monochrome: { type: SWITCH, label: 'Black and white' },

  axisTitle: { type: TEXT, label: 'Axis title', attribute: 'axis-title', belongs: 'data' },
  axisMax: {
    type: numeric('a number above 0', (value) => value > 0),
    label: 'Greatest distance',
    attribute: 'axis-max',
    belongs: 'data',
  },
  logAxis: { type: SWITCH, label: 'Log scale', attribute: 'log-axis', belongs: 'data' },
  similarity: { type: SWITCH, label: 'Similarity in %', attribute: 'similarity', belongs: 'data' },
  italic: { type: SWITCH, label: 'Italic labels', attribute: 'italic', belongs: 'data' },
  labelColumn: { type: TEXT, attribute: 'labels-from', belongs: 'data' },
  labelRows: { type: listOf(TEXT), attribute: 'label-rows', belongs: 'data' },
  groupColours: { type: recordOf(COLOUR), attribute: 'group-colours', belongs: 'data' },
  categoryColours: {
    type: recordOf(recordOf(COLOUR)),
    attribute: 'category-colours',
    belongs: 'data',
  },
  cutLine: shown('Cut line', 'cut-line'),
  tieMarks: shown('Tie marks', 'tie-marks'),
  legend: shown('Legend', 'legend'),
  caption: shown('Caption', 'caption'),
};

// The colours of annotations. No two strips of a figure share one.

import { hcl, lab } from 'd3-color';
import type { Annotation } from '../model/dataset.ts';
import { byName } from '../model/heatmap.ts';
import { interpolateGreys } from './brewer.ts';
import { rangeOf } from './cells.ts';
import { type Ramp, ramp } from './colour-scale.ts';
import type { SceneOptions } from './options.ts';
import { CATEGORY_COLOURS, NEUTRAL_COLOUR } from './palette.ts';
import type { Strip } from './strips.ts';
import { formatNumber } from './text.ts';

/** A column with more categories than this is free text. */
const MOST_CATEGORIES = 1000;
const MOST_COLOURED = CATEGORY_COLOURS.length;
/** Of the shaded strips in turn: purple, green, orange, teal, pink and olive. */
const HUES = [300, 145, 55, 205, 350, 100];
const ABSENT = /^(n\/?a|nan|null|none|unknown|missing|[-?.]|)$/i;

type Style = Pick<SceneOptions, 'categoryColours' | 'monochrome' | 'hiddenStrips'>;

/**
 * The annotations that colours can show, in colours that the strips `beside` them do not have.
 * Names and free text, which hardly repeat, cannot be shown.
 */
export function toStrips(
  annotations: Annotation[] = [],
  { categoryColours, monochrome, hiddenStrips }: Style = {},
  beside: Strip[] = [],
): Strip[] {
  const strips = [...beside];
  for (const { name, values, shownOnly } of annotations) {
    if (hiddenStrips?.includes(name)) continue;
    const counts = new Map<string, number>();
    for (const value of values) {
      if (value) counts.set(value, (counts.get(value) ?? 0) + 1);
      if (counts.size > MOST_CATEGORIES) break;
    }
    const others = counts.size > MOST_COLOURED;
    const quantity = (others ? [NUMBERS, ...DATES] : DATES).filter(({ fits }) => fits(values));
    // Dates that can be read with either the day or the month first have no certain order.
    if (counts.size > 1 && quantity.length === 1) {
      const turn = strips.filter(({ key }) => 'ticks' in key).length;
      const shades = monochrome
        ? greys
        : shadesOf(HUES[turn % HUES.length] + 20 * Math.floor(turn / HUES.length));
      strips.push(shadedStrip({ name, values }, quantity[0], ramp(shades)));
      continue;
    }
    // A joined table brings columns that nobody chose: second names, and notes that never vary.
    const idle =
      shownOnly && (counts.size === values.length || counts.get(values[0]) === values.length);
    const mostCategories = Math.min(MOST_CATEGORIES, values.length / 2);
    if (counts.size === 0 || idle || (others && counts.size > mostCategories)) continue;

    const taken = strips.flatMap(({ key }) => ('categories' in key ? key.categories : []));
    const used = taken.map(([, colour]) => colour);
    const own = new Map(Object.entries(categoryColours?.[name] ?? {}));
    const categories = [...counts]
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_COLOURED)
      .map(([category]) => category)
      .sort(byName)
      .map((category, i, { length }): [string, string] => {
        if (monochrome) return [category, greys(i / (length - 1 || 1))];
        used.push(own.get(category) ?? unusedColour(used, i));
        return [category, used[used.length - 1]];
      });
    const colours = new Map(categories);
    if (others) categories.push(['other', NEUTRAL_COLOUR]);
    const colourOf = (value: string) => colours.get(value) ?? NEUTRAL_COLOUR;
    strips.push({ name, values, colourOf, key: { categories } });
  }
  return strips.slice(beside.length);
}

const greys = (share: number) => interpolateGreys(0.2 + 0.8 * share);
const shadesOf = (hue: number) => (share: number) =>
  hcl(hue, 12 + 38 * share, 92 - 64 * share).formatHex();

/**
 * The next of the scheme's colours or, after those, the one least like any in use. The last
 * `siblings` of them are in the same strip, and so are kept farther off.
 */
function unusedColour(used: string[], siblings: number): string {
  const next = CATEGORY_COLOURS.find((colour) => !used.includes(colour));
  if (next) return next;
  const points = [NEUTRAL_COLOUR, ...used].map((colour) => lab(colour));
  let [best, farthest] = [NEUTRAL_COLOUR, 0];
  for (let i = 0; i < 288; i++) {
    const colour = hcl(15 * (i % 24), i < 144 ? 24 : 42, 33 + 10 * (Math.floor(i / 24) % 6));
    const { l, a, b } = lab(colour.formatHex());
    const gap = Math.min(
      ...points.map(
        (p, j) => Math.hypot(p.l - l, p.a - a, p.b - b) / (j < points.length - siblings ? 1 : 3),
      ),
    );
    if (gap > farthest) [best, farthest] = [colour.formatHex(), gap];
  }
  return best;
}

/** A way of reading an annotation as amounts. */
interface Quantity {
  /** NaN for any other text. */
  read(text: string): number;
  write(amount: number): string;
  fits(values: string[]): boolean;
}

const allRead = (values: string[], read: Quantity['read']) =>
  values.every((text) => Number.isFinite(read(text)) || ABSENT.test(text));

const NUMBERS: Quantity = {
  read: (text) => (text ? Number(text) : NaN),
  write: (amount) => formatNumber(amount, 3),
  fits: (values) => allRead(values, NUMBERS.read),
};

const DATES = [
  /^(?<year>\d{4})[-/](?<month>\d\d?)([-/](?<day>\d\d?)([T ].*)?)?$/,
  /^(?<day>\d\d?)[-/.](?<month>\d\d?)[-/.](?<year>\d{4})( .*)?$/,
  /^(?<month>\d\d?)[-/](?<day>\d\d?)[-/](?<year>\d{4})( .*)?$/,
].map((form): Quantity => {
  const read = (text: string) => {
    // Among dates, a year by itself stands for its middle.
    if (/^\d{4}$/.test(text)) return Date.UTC(+text, 6);
    const { year, month, day = 1 } = form.exec(text)?.groups ?? {};
    return +month <= 12 && +day <= 31 ? Date.UTC(+year, +month - 1, +day) : NaN;
  };
  return {
    read,
    write: (time) => new Date(time).toISOString().slice(0, 10),
    fits: (values) => allRead(values, read) && values.some((text) => form.test(text)),
  };
});

function shadedStrip({ name, values }: Annotation, as: Quantity, colours: string[]): Strip {
  const [low, high] = rangeOf(values.map(as.read));
  const colourOf = (value: string) =>
    colours[Math.round(((as.read(value) - low) / (high - low || 1)) * (colours.length - 1))] ??
    'none';
  const ticks: Ramp['ticks'] = [
    [0, as.write(low)],
    [1, as.write(high)],
  ];
  return { name, values, colourOf, key: { colours, ticks } };
}

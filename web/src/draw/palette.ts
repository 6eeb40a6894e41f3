import type { FigureStyle } from '../model/figure.ts';

/** The colours of everything that is not data. */
export interface Ink {
  background: string;
  text: string;
  muted: string;
  border: string;
  accent: string;
}

export const LIGHT_INK: Ink = {
  background: '#ffffff',
  text: '#1c2330',
  muted: '#5a6474',
  border: '#dce0e7',
  accent: '#0b62c4',
};

export const DARK_INK: Ink = {
  background: '#14171c',
  text: '#e6e9ee',
  muted: '#9fa9b8',
  border: '#333a45',
  accent: '#7ab6ff',
};

export const MONOCHROME_INK: Ink = {
  background: '#ffffff',
  text: '#000000',
  muted: '#444444',
  border: '#cccccc',
  accent: '#000000',
};

/** Follows the custom properties of the page or element that the figure stands in. */
export const THEMED_INK: Ink = {
  background: 'var(--farlink-background)',
  text: 'var(--farlink-text)',
  muted: 'var(--farlink-muted)',
  border: 'var(--farlink-border)',
  accent: 'var(--farlink-accent)',
};

// Hues after Okabe and Ito and after Paul Tol, in up to three shades each. They
// are ordered so that neighbours differ to colour-blind readers, and they show on white and black.
export const GROUP_COLOURS = [
  ...'#1b7fc4 #e69f00 #009e73 #d55e00 #56b4e9 #aa4499 #e3a3c4 #9cc25a #24806a #7462d6'.split(' '),
  ...'#b5432e #e07b91 #8fa6f0 #a3a32e #8a55b5 #4e8f3a #cc79c7 #c2456b #8a7a1e #7f9bbd'.split(' '),
  ...'#f08f5a #b49af0 #a8691c #2f7f8c #d9b526 #6fc7b1 #c97b3a #3a66b0 #3fb6cf #6d7f2b'.split(' '),
];

/** The colour of a group, numbered from 1. Thirty differ; then they repeat. */
export function groupColour(group: number): string {
  return GROUP_COLOURS[(group - 1) % GROUP_COLOURS.length];
}

/** The groups' colours in a style. In black and white neighbours alternate, and numbers do the rest. */
export function styledColours(
  { groupColours, monochrome }: FigureStyle,
  usual: (group: number) => string = groupColour,
): (group: number) => string {
  if (monochrome) return (group) => (group % 2 ? '#000000' : '#999999');
  return (group) => groupColours?.[group] ?? usual(group);
}

/** From Paul Tol's muted and light schemes, so that a strip is not taken for the groups. */
export const CATEGORY_COLOURS =
  '#5546a8 #ddcc77 #cc6677 #88ccee #117733 #ffaabb #882255 #44bb99 #ee8866 #6688bb #bbcc33'.split(
    ' ',
  );

/** Missing values, and categories too rare for a colour of their own. */
export const NEUTRAL_COLOUR = '#a9adb4';

/** The groups' colours, given their sizes. A row that is alone is grey, so that clusters stand out. */
export function sizedColours(sizes: ArrayLike<number>): (group: number) => string {
  return (group) => (sizes[group - 1] === 1 ? NEUTRAL_COLOUR : groupColour(group));
}

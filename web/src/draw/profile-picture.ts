import { clamp } from '../layout/projection.ts';
import type { Trait } from '../tree/traits.ts';
import { interpolateRdBu } from './brewer.ts';
import { addLayer, addText, type Layer, type Pen } from './svg.ts';
import { formatNumber, widest } from './text.ts';

export interface ProfileLine {
  title: string;
  colour: string;
  /** The same columns in every line. */
  traits: Trait[];
}

const FONT_SIZE = 11;
const LINE = 22;
/** In standard deviations, where the colours end. */
const REACH = 2;
const KEY_STEPS = 9;

const shade = (difference: number): string =>
  interpolateRdBu(0.5 - (0.42 * clamp(difference, -REACH, REACH)) / REACH);

/** Groups by columns. A cell has the group's mean, and a colour for how far that is from the whole's. */
export function drawProfilePicture(
  parent: Layer,
  lines: ProfileLine[],
  room: number,
  { ink, font }: Pen,
): { width: number; height: number } {
  const columns = lines[0].traits;
  const left = 22 + FONT_SIZE * widest([...lines.map(({ title }) => title), 'All rows'], font);
  const nameWidth =
    FONT_SIZE *
    widest(
      columns.map(({ name }) => name),
      font,
    );
  const level = (nameWidth + 8) * columns.length <= room - left;
  const overhang = level ? 0 : nameWidth * Math.SQRT1_2;
  const pitch = level
    ? Math.max(nameWidth + 8, Math.min(64, (room - left) / columns.length))
    : clamp((room - left - overhang) / columns.length, 14, 64);
  const top = level ? LINE : overhang + 14;
  const middle = (k: number) => left + (k + 0.5) * pitch;

  const layer = addLayer(parent, 'profiles').attr('font-size', FONT_SIZE).attr('fill', ink.text);
  columns.forEach(({ name }, k) => {
    if (level) addText(layer, name, [middle(k), top - 10], 'middle');
    else addText(layer, name, [middle(k), top - 6], 'start', -45);
  });
  const box = (x: number, y: number, width: number, height: number, colour: string) =>
    layer.append('path').attr('d', `M${x},${y}h${width}v${height}h${-width}z`).attr('fill', colour);
  const means = [
    ...lines.flatMap(({ traits }) => traits.map(({ inGroup }) => inGroup)),
    ...columns.map(({ overall }) => overall),
  ];
  const written =
    FONT_SIZE *
      widest(
        means.map((mean) => formatNumber(mean, 3)),
        font,
      ) <
    pitch - 2;

  lines.forEach(({ title, colour, traits }, line) => {
    const y = top + line * LINE;
    box(0, y + 6, 10, 10, colour);
    addText(layer, title, [15, y + LINE / 2]);
    traits.forEach(({ name, inGroup, overall, difference }, k) => {
      if (Number.isNaN(inGroup)) return;
      const [own, all] = [inGroup, overall].map((mean) => formatNumber(mean, 3));
      const cell = box(left + k * pitch, y, pitch - 1, LINE - 1, shade(difference));
      cell.append('title').text(`${title}: ${name} ${own} against ${all}`);
      if (!written) return;
      const text = addText(layer, own, [middle(k), y + LINE / 2], 'middle');
      text.attr('fill', Math.abs(difference) > 1.5 ? '#fff' : '#000');
    });
  });

  let y = top + (lines.length + 0.5) * LINE;
  if (written) {
    addText(layer, 'All rows', [15, y]);
    columns.forEach(({ overall }, k) => {
      addText(layer, formatNumber(overall, 3), [middle(k), y], 'middle');
    });
    y += LINE;
  }
  addText(layer, `−${REACH}`, [15, y + 4], 'end').attr('fill', ink.muted);
  for (let step = 0; step < KEY_STEPS; step++) {
    box(19 + 9 * step, y, 9, 9, shade(REACH * ((2 * step) / (KEY_STEPS - 1) - 1)));
  }
  const key = `+${REACH} standard deviations from all rows`;
  addText(layer, key, [23 + 9 * KEY_STEPS, y + 4]).attr('fill', ink.muted);
  const keyEnd = 23 + 9 * KEY_STEPS + FONT_SIZE * widest([key], font);
  return { width: Math.max(left + columns.length * pitch + overhang, keyEnd), height: y + 16 };
}

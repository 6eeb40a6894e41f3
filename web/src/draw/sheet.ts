import { create, select } from 'd3-selection';
import type { FigureStyle, Page } from '../model/figure.ts';
import { PAD, type Room } from './bands.ts';
import { LABEL } from './labels.ts';
import { DARK_INK, LIGHT_INK, MONOCHROME_INK } from './palette.ts';
import { addLayer, addText, type Layer, type Pen, xmlSafe } from './svg.ts';
import { wrap } from './text.ts';

export const FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";
/** In millimetres: two columns of a journal. */
export const USUAL_WIDTH = 180;
/** In points. Where none is given, the first at which least is lost. Journals take none under 5. */
const TEXT_SIZES = [8, 7, 6, 5];
const TITLE = { size: 16, leading: 21 };

export interface Size {
  width: number;
  height: number;
}

/** Labels that a picture has no room for. */
export interface Loss {
  /** What a reader is told. */
  notes: string[];
  /** No row has a label. */
  unlabelled: boolean;
  /** The room in which nothing would be lost, if there is one. */
  needs?: Size;
}

export interface Draft extends Size {
  loss?: Loss;
  draw(layer: Layer): void;
}

/** Whatever can be put on a sheet: a tree, a plot, a step. */
export interface Picture {
  description: string;
  /** Cheap, because several sizes may be tried. */
  plan(room: Pick<Room, 'width' | 'height' | 'exact'>, pen: Pen): Draft;
}

export interface SheetOptions extends Pick<FigureStyle, 'page' | 'textSize' | 'monochrome'> {
  title?: string;
  /** In pixels, where there is neither a page nor a text size. */
  width?: number;
  height?: number;
  theme?: 'light' | 'dark';
  font?: string;
}

/** A picture under its title, at its final size. */
export interface Sheet {
  /** In millimetres. */
  page: Required<Page>;
  /** In points. It is under the size asked for if the picture would otherwise be cut. */
  textSize: number;
  /** What it `needs` is in millimetres. */
  loss?: Loss;
  /** Appends it as an SVG that needs no style sheet. */
  draw(container?: Element): SVGSVGElement;
}

/** Millimetres to a unit of drawing, at a text size. */
const unitAt = (points: number): number => (points * 25.4) / 72 / LABEL.size;
const PIXEL = 25.4 / 96;

export function planSheet(picture: Picture, options: SheetOptions): Sheet {
  const { page, textSize, title, theme, monochrome, font = FONT } = options;
  const ink = monochrome ? MONOCHROME_INK : theme === 'dark' ? DARK_INK : LIGHT_INK;
  const pen = { ink, font, live: false, monochrome };
  const titled = withTitle(picture, title);
  if (!page && !textSize) {
    const draft = titled.plan({ width: options.width ?? 760, height: options.height }, pen);
    const size = { width: Math.ceil(draft.width), height: Math.ceil(draft.height) };
    return {
      page: { width: size.width * PIXEL, height: size.height * PIXEL },
      textSize: (LABEL.size * 72) / 96,
      draw: (container) => drawSvg(container, picture, draft, pen, size, size),
    };
  }
  const usualWidth = options.width ? options.width * PIXEL : USUAL_WIDTH;
  let best: { sheet: Sheet; harm: number } | undefined;
  for (const points of textSize ? [textSize] : TEXT_SIZES) {
    const sheet = onPage(titled, { ...page }, usualWidth, points, pen);
    const { loss } = sheet;
    const harm = (loss?.unlabelled ? 4 : loss ? 2 : 0) + Number(sheet.textSize < points);
    if (!best || harm < best.harm) best = { sheet, harm };
    if (harm === 0) break;
  }
  return best?.sheet as Sheet;
}

function onPage(
  picture: Picture,
  given: Page,
  usualWidth: number,
  points: number,
  pen: Pen,
): Sheet {
  const unit = unitAt(points);
  const room = { width: (given.width ?? usualWidth) / unit, exact: true };
  const height = given.height && given.height / unit;
  let draft = picture.plan({ ...room, height }, pen);
  const wider = given.width ? 0 : Math.ceil((draft.loss?.needs?.width ?? 0) * unit) / unit;
  if (wider > room.width) draft = picture.plan({ ...room, width: wider, height }, pen);

  // What outgrows the page is made smaller, never cut.
  const excess = Math.max(
    given.width ? (draft.width * unit) / given.width : 1,
    given.height ? (draft.height * unit) / given.height : 1,
  );
  const shrink = excess > 1.001 ? excess : 1;
  const scale = unit / shrink;
  const whole = (units: number) => Math.ceil(units * scale - 1e-6);
  const page = {
    width: given.width ?? whole(draft.width),
    height: given.height ?? whole(draft.height),
  };
  const { loss } = draft;
  let needs: Size | undefined;
  // On a larger page the legend may stand elsewhere, so the size to offer is tried.
  for (let lack = loss?.needs, tries = 0; lack && tries < 3; tries++) {
    const least: Size = needs ?? page;
    needs = {
      width: Math.max(least.width, Math.ceil(lack.width * unit - 1e-6)),
      height: Math.max(least.height, Math.ceil(lack.height * unit - 1e-6)),
    };
    const roomier = { width: needs.width / unit, height: needs.height / unit, exact: true };
    lack = picture.plan(roomier, pen).loss?.needs;
  }
  const box = { width: page.width / scale, height: page.height / scale };
  const size = { width: `${page.width}mm`, height: `${page.height}mm` };
  return {
    page,
    textSize: points / shrink,
    loss: loss && { ...loss, needs },
    draw: (container) => drawSvg(container, picture, draft, pen, box, size),
  };
}

function drawSvg(
  container: Element | undefined,
  { description }: Picture,
  draft: Draft,
  { ink, font }: Pen,
  box: Size,
  size: Record<keyof Size, number | string>,
): SVGSVGElement {
  const [width, height] = [box.width, box.height].map((units) => +units.toFixed(3));
  const svg = select(container ?? document.createElement('div'))
    .append('svg')
    .attr('width', size.width)
    .attr('height', size.height)
    .attr('viewBox', `0 0 ${width} ${height}`)
    .attr('role', 'img')
    .attr('aria-label', xmlSafe(description))
    .attr('font-family', font)
    .attr('fill', ink.text);
  svg.append('rect').attr('width', width).attr('height', height).attr('fill', ink.background);
  draft.draw(svg.append('g'));
  return svg.node() as SVGSVGElement;
}

/** A part of a layer that begins at a point. */
export function addPart(parent: Layer, x: number, y: number): Layer {
  return parent.append('g').attr('transform', `translate(${+x.toFixed(2)},${+y.toFixed(2)})`);
}

/** A layer outside any figure, on which to find out how much room something takes. */
export function looseLayer(): Layer {
  return select(create<SVGGElement>('svg:g').node() as SVGGElement);
}

function withTitle(picture: Picture, title?: string): Picture {
  if (!title) return picture;
  // Bold runs about a tenth wider than the measured face.
  const linesIn = (width: number, { font }: Pen) =>
    wrap(title, font, (width - 2 * PAD) / (TITLE.size * 1.1));
  const plan: Picture['plan'] = (room, pen) => {
    const lines = linesIn(room.width, pen);
    const top = PAD + lines.length * TITLE.leading;
    const height = room.exact && room.height ? Math.max(1, room.height - top) : room.height;
    const draft = picture.plan({ ...room, height }, pen);
    const { loss } = draft;
    const needs = loss?.needs && { ...loss.needs, height: loss.needs.height + top };
    const draw = (parent: Layer): void => {
      const layer = addLayer(parent, 'title')
        .attr('font-size', TITLE.size)
        .attr('font-weight', 700);
      for (const [i, line] of lines.entries())
        addText(layer, line, [PAD, PAD + 8 + i * TITLE.leading]);
      draft.draw(addPart(parent, 0, top));
    };
    return {
      width: draft.width,
      height: draft.height + top,
      loss: loss && { ...loss, needs },
      draw,
    };
  };
  return { ...picture, plan };
}

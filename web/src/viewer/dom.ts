import { type Selection, select } from 'd3-selection';
import type { Layer } from '../draw/svg.ts';

export type Sheet = Selection<SVGSVGElement, unknown, null, undefined>;

/** Appends a div. A page that embeds the element can style it as `part`. */
export function addBox(parent: Element, name: string, part: string | null = null): HTMLElement {
  return select(parent).append('div').attr('class', name).attr('part', part).node() as HTMLElement;
}

/** Replaces what a box holds with an empty SVG, and returns that with its one layer. */
export function freshSvg(box: HTMLElement, width: number, height: number): [Sheet, Layer] {
  box.replaceChildren();
  const svg = select(box).append('svg').attr('width', width).attr('height', height);
  svg.attr('viewBox', `0 0 ${width} ${height}`).attr('preserveAspectRatio', 'xMidYMin');
  return [svg, svg.append('g')];
}

/** Sets lengths in pixels through the CSSOM, which a Content-Security-Policy allows. */
export function setPixels(element: HTMLElement, lengths: Record<string, number>): void {
  for (const [name, pixels] of Object.entries(lengths)) {
    element.style.setProperty(name, `${pixels}px`);
  }
}

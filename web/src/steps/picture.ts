import { type Selection, select } from 'd3-selection';
import type { Layer } from '../draw/svg.ts';

/** The width that the layout has given to a picture. One that is hidden has none yet. */
export function widthOf(svg: SVGSVGElement): number {
  return Math.max(svg.getBoundingClientRect().width, 150);
}

/** Sizes a picture, and replaces what was last drawn with an empty layer under all else. */
export function freshLayer(svg: SVGSVGElement, height: number, description: string): Layer {
  const picture = select(svg)
    .attr('viewBox', `0 0 ${widthOf(svg)} ${height}`)
    .attr('height', height)
    .attr('aria-label', description);
  picture.select('.drawing').remove();
  return picture.insert('g', ':first-child').attr('class', 'drawing').attr('aria-hidden', true);
}

/** A line. Its look is in attributes, so that an exported step needs no style sheet. */
export function addLine(
  layer: Layer,
  name: string,
  data: string,
  colour: string,
  width = 1,
): Selection<SVGPathElement, unknown, null, undefined> {
  return layer
    .append('path')
    .attr('class', name)
    .attr('d', data)
    .attr('fill', 'none')
    .attr('stroke', colour)
    .attr('stroke-width', width)
    .attr('stroke-linejoin', 'round');
}

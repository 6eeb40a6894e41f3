import { select } from 'd3-selection';
import { LIGHT_INK } from '../draw/palette.ts';
import { FONT } from '../draw/sheet.ts';
import { describeTanglegram, drawTanglegram, type Half } from './tanglegram.ts';

const WIDTH = 900;

/** A tanglegram that needs no style sheet, for export. */
export function drawPicture(halves: Half[]): SVGSVGElement {
  const svg = select(document.createElement('div')).append('svg');
  const background = svg.append('rect').attr('fill', LIGHT_INK.background);
  const { width, height } = drawTanglegram(svg.append('g'), WIDTH, halves, {
    ink: LIGHT_INK,
    font: FONT,
    live: false,
  });
  background.attr('width', width).attr('height', height);
  return svg
    .attr('width', width)
    .attr('height', height)
    .attr('viewBox', `0 0 ${width} ${height}`)
    .attr('role', 'img')
    .attr('aria-label', describeTanglegram(halves))
    .attr('font-family', FONT)
    .node() as SVGSVGElement;
}

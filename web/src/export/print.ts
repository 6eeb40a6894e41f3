import { figureSize } from './svg.ts';

/** Acrobat opens no page longer than 200 inches. */
const LONGEST_PAGE = 200 * 96;

/**
 * Makes every print of this document a single page that has the figure's size and holds the figure
 * alone, so that "Save as PDF" gives a vector figure. Without a figure, the document prints as usual.
 */
export function printFigureAlone(draw: () => SVGSVGElement | undefined): void {
  const style = document.head.appendChild(document.createElement('style'));
  let figure: SVGSVGElement | undefined;

  const restore = (): void => {
    figure?.remove();
    style.textContent = '';
  };
  window.addEventListener('afterprint', restore);
  window.addEventListener('beforeprint', () => {
    restore();
    figure = draw();
    if (!figure) return;
    const { width, height } = figureSize(figure);
    const scale = Math.min(1, LONGEST_PAGE / Math.max(width, height));
    document.body.append(figure);
    style.textContent = `
      @page { size: ${Math.ceil(width * scale)}px ${Math.ceil(height * scale)}px; margin: 0; }
      body > svg { display: none; }
      @media print {
        body > * { display: none !important; }
        body > svg { display: block !important; position: fixed; inset: 0; width: 100%; height: 100%; }
      }`;
  });
}

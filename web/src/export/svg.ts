/** A drawn figure as a stand-alone SVG document. */
export function svgDocument(figure: SVGSVGElement): string {
  const markup = new XMLSerializer().serializeToString(figure);
  // XML has no way to write these characters, and one of them in a label would void the file.
  const legal = markup.replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
  return `<?xml version="1.0" encoding="UTF-8"?>\n${legal}\n`;
}

export function svgBlob(figure: SVGSVGElement): Blob {
  return new Blob([svgDocument(figure)], { type: 'image/svg+xml' });
}

/** In units of which an inch has `perInch`. */
export function figureSize(figure: SVGSVGElement, perInch = 96): { width: number; height: number } {
  const [width, height] = [figure.width, figure.height].map(
    ({ baseVal }) => (baseVal.value * perInch) / 96,
  );
  return { width, height };
}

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

/** In CSS pixels, of which an inch has 96. */
export function figureSize(figure: SVGSVGElement): { width: number; height: number } {
  return { width: figure.width.baseVal.value, height: figure.height.baseVal.value };
}

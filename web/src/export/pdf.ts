// Large, with its fonts: import it only when a PDF is asked for.
import regular from '@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf?inline';
import italic from '@expo-google-fonts/arimo/400Regular_Italic/Arimo_400Regular_Italic.ttf?inline';
import bold from '@expo-google-fonts/arimo/700Bold/Arimo_700Bold.ttf?inline';
import { select } from 'd3-selection';
import { jsPDF } from 'jspdf';
import { svg2pdf } from 'svg2pdf.js';
import { unsettable } from './pdf-text.ts';
import { figureSize } from './svg.ts';

/** It has Arial's widths, and may be embedded. */
const FAMILY = 'Arimo';
const FACES = { normal: regular, italic, bold };
/** In points. A longer page is measured in larger units. */
const LONGEST_PAGE = 14_400;
/** Pixels to the em of a text that is painted. For 8 pt that is 860 dpi. */
const PAINTED_EM = 96;

type Face = keyof typeof FACES;

const base64Of = (face: Face): string => FACES[face].slice(FACES[face].indexOf(',') + 1);

function faceOf(text: Element): Face {
  const { fontStyle, fontWeight } = getComputedStyle(text);
  return fontStyle === 'italic' ? 'italic' : Number(fontWeight) > 500 ? 'bold' : 'normal';
}

const descriptors = (face: Face) => ({
  style: face === 'italic' ? 'italic' : 'normal',
  weight: face === 'bold' ? 'bold' : 'normal',
});

/** svg2pdf has the browser measure a text to centre it, so the browser needs the font too. */
async function embed(pdf: jsPDF, face: Face): Promise<FontFace> {
  pdf.addFileToVFS(face, base64Of(face));
  pdf.addFont(face, FAMILY, face);
  const bytes = Uint8Array.from(atob(base64Of(face)), (letter) => letter.charCodeAt(0));
  const font = await new FontFace(FAMILY, bytes, descriptors(face)).load();
  document.fonts.add(font);
  return font;
}

/** An element behind a text, in the same place. */
function addBehind(text: SVGTextElement, name: string, box: Partial<DOMRect>) {
  const element = select(text.parentElement).insert(name, () => text);
  for (const side of ['x', 'y', 'width', 'height'] as const) element.attr(side, box[side] ?? 0);
  return element.attr('transform', text.getAttribute('transform'));
}

/** svg2pdf would paint a halo over its text, so a patch behind the text takes its place. */
function patchHalos(figure: SVGSVGElement): void {
  for (const layer of figure.querySelectorAll('[paint-order]')) {
    const colour = layer.getAttribute('stroke');
    layer.removeAttribute('stroke');
    const boxes = [...layer.querySelectorAll('text')].map((text) => ({
      text,
      box: text.getBBox(),
    }));
    for (const { text, box } of boxes) {
      const { x, y, width, height } = box;
      addBehind(text, 'rect', { x, y: y + 0.1 * height, width, height: 0.8 * height }).attr(
        'fill',
        colour,
      );
    }
  }
}

/** Puts pictures, in the browser's own fonts, in the place of texts that cannot be set. */
function paint(texts: SVGTextElement[]): void {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const measured = texts.map((text) => {
    const { fontStyle, fontWeight, fontFamily, fontSize, fill } = getComputedStyle(text);
    const font = `${fontStyle} ${fontWeight} ${PAINTED_EM}px ${fontFamily}`;
    const { x, y, width, height } = text.getBBox();
    const em = Number.parseFloat(fontSize);
    // With room for what leans or hangs out of the box.
    const box = { x: x - em / 4, y: y - em / 4, width: width + em / 2, height: height + em / 2 };
    return { text, font, fill, box, em, baseline: text.getStartPositionOfChar(0).y };
  });
  for (const { text, font, fill, box, em, baseline } of measured) {
    const scale = PAINTED_EM / em;
    [canvas.width, canvas.height] = [box.width * scale, box.height * scale].map(Math.ceil);
    Object.assign(context, { font, fillStyle: fill });
    const margin = PAINTED_EM / 4;
    context.fillText(
      text.textContent,
      margin,
      (baseline - box.y) * scale,
      canvas.width - 2 * margin,
    );
    addBehind(text, 'image', box)
      .attr('preserveAspectRatio', 'none')
      .attr('href', canvas.toDataURL());
    text.remove();
  }
}

/** Makes a copy of a figure ready for svg2pdf, and says which faces it uses. */
function prepared(original: SVGSVGElement): { figure: SVGSVGElement; faces: Face[] } {
  // Texts can be measured only in the document.
  const figure = original.cloneNode(true) as SVGSVGElement;
  const host = select(document.body).append('div');
  host.style('all', 'initial').style('position', 'fixed').style('right', '200vw');
  host.append(() => figure);
  try {
    paint(unsettable(figure));
    patchHalos(figure);
    const texts = [...figure.querySelectorAll('text')];
    const faces = texts.map(faceOf);
    select(figure).attr('font-family', FAMILY).selectAll('[font-weight]').attr('font-weight', null);
    for (const [i, text] of texts.entries()) {
      text.textContent = text.textContent.normalize();
      text.setAttribute('font-weight', descriptors(faces[i]).weight);
    }
    return { figure, faces };
  } finally {
    host.remove();
  }
}

/** Drawn figures of one size as vector pages of that size, with their text and its font inside. */
export async function pdfBlob(figures: SVGSVGElement[], title = ''): Promise<Blob> {
  const points = figureSize(figures[0], 72);
  const userUnit = Math.ceil(Math.max(points.width, points.height) / LONGEST_PAGE);
  const [width, height] = [points.width / userUnit, points.height / userUnit];
  const pdf = new jsPDF({
    unit: 'pt',
    format: [width, height],
    orientation: width > height ? 'landscape' : 'portrait',
    userUnit,
    compress: true,
    putOnlyUsedFonts: true,
    floatPrecision: 'smart',
  });
  pdf.setProperties({ title, creator: 'Farlink' });

  const pages = figures.map(prepared);
  const faces = new Set(pages.flatMap(({ faces }) => faces));
  const fonts = await Promise.all([...faces].map((face) => embed(pdf, face)));
  try {
    for (const [index, { figure }] of pages.entries()) {
      if (index > 0) pdf.addPage();
      await svg2pdf(figure, pdf, { width, height });
    }
    return pdf.output('blob');
  } finally {
    for (const font of fonts) document.fonts.delete(font);
  }
}

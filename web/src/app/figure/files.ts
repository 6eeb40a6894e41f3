import type { Sheet } from '../../draw/sheet.ts';
import { counted } from '../../draw/text.ts';
import { unsettable } from '../../export/pdf-text.ts';
import { pngBlob } from '../../export/png.ts';
import { svgBlob } from '../../export/svg.ts';
import { saveFile } from '../deliver.ts';
import type { Notice } from '../notice.ts';

export const RESOLUTIONS = [150, 300, 600, 1200];

/** A number is a PNG's dots per inch. */
export type Format = 'svg' | 'pdf' | number;

/** What a PDF of these pages would not hold as text, if anything. */
export function pdfCaution(pages: SVGSVGElement[]): string | undefined {
  const texts = pages.flatMap(unsettable);
  if (texts.length === 0) return undefined;
  return `The PDF’s font has Latin, Greek and Cyrillic letters only. ${counted(texts.length, 'text')}, such as “${texts[0].textContent}”, will be sharp pictures in it, which cannot be searched or edited. The SVG keeps all as text.`;
}

export async function savePdf(
  name: string,
  pages: SVGSVGElement[],
  title?: string,
): Promise<Notice> {
  const { pdfBlob } = await import('../../export/pdf.ts');
  return saveFile(`${name}.pdf`, await pdfBlob(pages, title));
}

/** Downloads a sheet. `cautions` say what the file lacks. */
export async function saveSheet(
  sheet: Sheet,
  name: string,
  format: Format,
  title?: string,
): Promise<Notice & { cautions: string[] }> {
  const svg = sheet.draw();
  const cautions = [
    ...(sheet.loss?.notes ?? []),
    (format === 'pdf' && pdfCaution([svg])) || [],
  ].flat();
  if (format === 'pdf') return { ...(await savePdf(name, [svg], title)), cautions };
  if (format === 'svg') return { ...saveFile(`${name}.svg`, svgBlob(svg)), cautions };
  return { ...saveFile(`${name}.png`, await pngBlob(svg, format)), cautions };
}

import { FarlinkError } from '../model/error.ts';
import { figureSize, svgBlob } from './svg.ts';

const LONGEST_SIDE = 32_767;
const MOST_PIXELS = 2 ** 28;

/** The signature and the header chunk, which start every PNG. */
const HEADER_BYTES = 33;

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** The chunk that states the resolution. Journals check it, and a canvas does not write it. */
function resolutionChunk(dpi: number): Uint8Array<ArrayBuffer> {
  const chunk = new Uint8Array(21);
  const fields = new DataView(chunk.buffer);
  const pixelsPerMetre = Math.round(dpi / 0.0254);
  fields.setUint32(0, 9);
  chunk.set(new TextEncoder().encode('pHYs'), 4);
  fields.setUint32(8, pixelsPerMetre);
  fields.setUint32(12, pixelsPerMetre);
  fields.setUint8(16, 1);
  fields.setInt32(17, crc32(chunk.subarray(4, 17)));
  return chunk;
}

function tooLarge(width: number, height: number, dpi: number): FarlinkError {
  const size = `${width.toLocaleString('en')} × ${height.toLocaleString('en')} pixels`;
  return new FarlinkError(
    'too-large',
    `At ${dpi} dpi this figure is ${size}, more than the browser can paint. Choose “Fit to one page”, a lower resolution, SVG or PDF.`,
  );
}

/** A drawn figure as a PNG that prints at the figure's own size. */
export async function pngBlob(figure: SVGSVGElement, dpi: number): Promise<Blob> {
  const size = figureSize(figure);
  const width = Math.round((size.width * dpi) / 96);
  const height = Math.round((size.height * dpi) / 96);
  if (Math.max(width, height) > LONGEST_SIDE || width * height > MOST_PIXELS) {
    throw tooLarge(width, height, dpi);
  }

  const image = new Image();
  image.src = URL.createObjectURL(svgBlob(figure));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width, height);

  // A phone has lower limits, and shows it by giving nothing.
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw tooLarge(width, height, dpi);
  const parts = [png.slice(0, HEADER_BYTES), resolutionChunk(dpi), png.slice(HEADER_BYTES)];
  return new Blob(parts, { type: png.type });
}

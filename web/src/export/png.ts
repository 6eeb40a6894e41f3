import { FarlinkError } from '../model/error.ts';
import { figureSize, svgBlob } from './svg.ts';

/** Image editors open no more than this. */
const LONGEST_SIDE = 65_535;
const MOST_PIXELS = 2 ** 28;
/** Safari leaves a canvas blank beyond 4,096 × 4,096 pixels, so a figure is painted in tiles. */
const TILE = { width: 4096, height: 1024 };

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
/** Eight bits a channel and no alpha, which journals refuse. */
const RGB = [8, 2, 0, 0, 0];

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

const word = (value: number): number[] => [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk(type: string, content: ArrayLike<number>): Uint8Array<ArrayBuffer> {
  const end = 8 + content.length;
  const bytes = new Uint8Array(end + 4);
  bytes.set([...word(content.length), ...new TextEncoder().encode(type)]);
  bytes.set(content, 8);
  let crc = ~0;
  for (let i = 4; i < end; i++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[i]) & 255];
  bytes.set(word(~crc), end);
  return bytes;
}

/** The rows from `top` on, each after the byte that says it is not filtered. */
function scanlines(
  image: HTMLImageElement,
  context: CanvasRenderingContext2D,
  [width, height]: number[],
  top: number,
): Uint8Array<ArrayBuffer> {
  const rows = Math.min(TILE.height, height - top);
  const lines = new Uint8Array(rows * (1 + 3 * width));
  for (let left = 0; left < width; left += TILE.width) {
    const columns = Math.min(TILE.width, width - left);
    context.fillRect(0, 0, columns, rows);
    context.drawImage(image, -left, -top, width, height);
    const { data } = context.getImageData(0, 0, columns, rows);
    for (let row = 0, from = 0; row < rows; row++) {
      let to = row * (1 + 3 * width) + 1 + 3 * left;
      for (const end = from + 4 * columns; from < end; from += 4) {
        lines[to++] = data[from];
        lines[to++] = data[from + 1];
        lines[to++] = data[from + 2];
      }
    }
  }
  return lines;
}

/** A drawn figure as a PNG that prints at the figure's own size. */
export async function pngBlob(figure: SVGSVGElement, dpi: number): Promise<Blob> {
  const inches = figureSize(figure, 1);
  const size = [inches.width, inches.height].map((side) => Math.round(side * dpi));
  const [width, height] = size;
  if (Math.max(width, height) > LONGEST_SIDE || width * height > MOST_PIXELS) {
    const pixels = size.map((side) => side.toLocaleString('en')).join(' × ');
    throw new FarlinkError(
      'too-large',
      `At ${dpi} dpi this figure is ${pixels} pixels, too many for a PNG. Choose a smaller page, a lower resolution, SVG or PDF.`,
    );
  }

  const image = new Image();
  image.src = URL.createObjectURL(svgBlob(figure));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.min(width, TILE.width), Math.min(height, TILE.height)];
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.fillStyle = '#ffffff';

  let top = 0;
  const pixels = new ReadableStream<BufferSource>({
    async pull(stream) {
      await new Promise((resolve) => setTimeout(resolve)); // Lets the page respond.
      stream.enqueue(scanlines(image, context, size, top));
      top += TILE.height;
      if (top >= height) stream.close();
    },
  });
  const packed = await new Response(
    pixels.pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const perMetre = word(Math.round(dpi / 0.0254));
  const chunks = [
    chunk('IHDR', [...size.flatMap(word), ...RGB]),
    chunk('pHYs', [...perMetre, ...perMetre, 1]),
    chunk('IDAT', new Uint8Array(packed)),
    chunk('IEND', []),
  ];
  return new Blob([SIGNATURE, ...chunks], { type: 'image/png' });
}

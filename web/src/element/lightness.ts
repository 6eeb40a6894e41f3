let swatch: OffscreenCanvasRenderingContext2D | null | undefined;

/** Painting a pixel is the one way to read every CSS colour notation, `oklch()` included. */
export function isLight(colour: string): boolean {
  swatch ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!swatch) return false;
  swatch.globalCompositeOperation = 'copy';
  swatch.fillStyle = colour;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue] = swatch.getImageData(0, 0, 1, 1).data;
  return 0.299 * red + 0.587 * green + 0.114 * blue > 140;
}

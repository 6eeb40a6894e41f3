let swatch: OffscreenCanvasRenderingContext2D | null | undefined;

/** Painting a pixel is the one way to read every CSS colour notation, `oklch()` included. */
function inspect(colour: string): { light: boolean; opaque: boolean } {
  swatch ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!swatch) return { light: false, opaque: false };
  swatch.globalCompositeOperation = 'copy';
  swatch.fillStyle = colour;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = swatch.getImageData(0, 0, 1, 1).data;
  return { light: 0.299 * red + 0.587 * green + 0.114 * blue > 140, opaque: alpha === 255 };
}

/**
 * An element is dark when the text around it is light. Many sites switch theme with a class and
 * never set `color-scheme`, and a light site stays light on a dark system.
 */
function surroundings(element: Element): { dark: boolean; background?: string } {
  const dark = inspect(getComputedStyle(element).color).light;
  for (let box: Element | null = element; box; box = box.parentElement) {
    const { backgroundColor } = getComputedStyle(box);
    const { light, opaque } = inspect(backgroundColor);
    // A background as light as its text is still fading to the new theme.
    if (opaque) return { dark, background: light === dark ? undefined : backgroundColor };
  }
  return { dark };
}

export function matchTheme(host: Element): void {
  const { dark, background = '' } = surroundings(host);
  const frame = host.shadowRoot?.querySelector('.frame') as HTMLElement;
  frame.toggleAttribute('data-dark', dark);
  frame.style.setProperty('--behind', background);
}

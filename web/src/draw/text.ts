let context: CanvasRenderingContext2D | null | undefined;

/** The width of a text in ems, with a margin for renderers that hint or substitute the font. */
export function measure(text: string, font: string): number {
  context ??= document.createElement('canvas').getContext('2d');
  if (!context) return text.length;
  context.font = `100px ${font}`;
  return (context.measureText(text).width / 100) * 1.06;
}

/** The width in ems of the widest text. Of very many, only the longest few are measured. */
export function widest(texts: readonly string[], font: string): number {
  let candidates = texts;
  if (texts.length > 2000) {
    const longest = texts.reduce((length, text) => Math.max(length, text.length), 0);
    const leader = texts.find((text) => text.length === longest) ?? '';
    candidates = [leader, ...texts.filter((text) => text.length > longest * 0.8).slice(0, 500)];
  }
  return candidates.reduce((width, text) => Math.max(width, measure(text, font)), 0);
}

/** Breaks a text into lines no wider than `ems`, between words where it has them. */
export function wrap(text: string, font: string, ems: number): string[] {
  const words = text
    .split(/(?<= )/)
    .flatMap((word) => (measure(word, font) > ems ? [...word] : word));
  const lines = [''];
  for (const word of words) {
    if (measure(lines[lines.length - 1] + word, font) > ems) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines;
}

/** A text, or as much of it as fits `ems` with an ellipsis. */
export function shortened(text: string, font: string, ems: number): string {
  const width = measure(text, font);
  if (width <= ems) return text;
  const letters = [...text];
  letters.length = Math.ceil((letters.length * ems) / width);
  while (letters.length > 1 && measure(`${letters.join('')}…`, font) > ems) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

/** A number to some significant digits. Whole digits are never rounded away. */
export function formatNumber(value: number, digits = 4): string {
  const size = Math.abs(value);
  const rounded =
    size >= 10 ** digits && size < 1e7 ? Math.round(value) : +value.toPrecision(digits);
  const [plain, exponential] = [String(rounded), rounded.toExponential()];
  const text =
    (size >= 1e7 || size < 1e-4) && exponential.length < plain.length ? exponential : plain;
  return text.replace(/^-/, '−');
}

/** "1 row", "1,200 rows". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

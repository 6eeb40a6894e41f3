import { checkSize, MOST_CELLS } from './limits.ts';
import { BLANK, type Scanned, scanCell } from './number.ts';

export const QUOTE = 34;

/** Spaces, the no-break space, the byte-order mark and control characters. */
export const isSpace = (code: number): boolean => code <= 32 || code === 160 || code === 0xfeff;

const isQuoted = (text: string, start: number, end: number): boolean =>
  start + 1 < end && text.charCodeAt(start) === QUOTE && text.charCodeAt(end - 1) === QUOTE;

export function enlarged<List extends Int32Array | Uint8Array | Float64Array>(
  list: List,
  room: number,
) {
  const longer = new (list.constructor as new (length: number) => List)(room);
  longer.set(list);
  return longer;
}

/**
 * Stretches of a text, each with its kind and its value as a number. They are held as offsets, so
 * that ten million cells make no strings and an error can point into the text. Cell 0 is blank.
 */
export class Cells {
  readonly source: string;
  starts: Int32Array;
  ends: Int32Array;
  kinds: Uint8Array;
  values: Float64Array;
  size = 1;
  /** False if the source was made from the user's text, and has other offsets. */
  original = true;
  readonly scanned: Scanned = { kind: BLANK, value: Number.NaN };

  constructor(source: string, expected = 0) {
    const room = Math.min(64 + expected, MOST_CELLS + 1);
    this.source = source;
    this.starts = new Int32Array(room);
    this.ends = new Int32Array(room);
    this.kinds = new Uint8Array(room);
    this.values = new Float64Array(room);
    this.values[0] = Number.NaN;
  }

  /** Adds source[start, end) as `scanned` describes it. */
  push(start: number, end: number): void {
    const cell = this.size++;
    if (cell === this.starts.length) this.grow();
    this.starts[cell] = start;
    this.ends[cell] = end;
    this.kinds[cell] = this.scanned.kind;
    this.values[cell] = this.scanned.value;
  }

  private grow(): void {
    checkSize(this.size - 1, MOST_CELLS, 'cells');
    const room = Math.min(2 * this.size, MOST_CELLS + 1);
    this.starts = enlarged(this.starts, room);
    this.ends = enlarged(this.ends, room);
    this.kinds = enlarged(this.kinds, room);
    this.values = enlarged(this.values, room);
  }

  /** Adds source[start, end) without the spaces around it. */
  add(start: number, end: number): void {
    const { source, scanned } = this;
    while (start < end && isSpace(source.charCodeAt(start))) start++;
    while (start < end && isSpace(source.charCodeAt(end - 1))) end--;
    let from = start;
    let to = end;
    if (isQuoted(source, start, end)) {
      do from++;
      while (isSpace(source.charCodeAt(from)));
      do to--;
      while (from < to && isSpace(source.charCodeAt(to - 1)));
    }
    scanned.kind = BLANK;
    scanned.value = Number.NaN;
    if (from < to) scanCell(source, from, to, scanned);
    this.push(start, end);
  }

  span(cell: number): [number, number] {
    return [this.starts[cell], this.ends[cell]];
  }

  isQuoted(cell: number): boolean {
    return isQuoted(this.source, this.starts[cell], this.ends[cell]);
  }

  text(cell: number): string {
    const start = this.starts[cell];
    const end = this.ends[cell];
    if (!this.isQuoted(cell)) return this.source.slice(start, end);
    // CSV doubles a quote, and R's write.table puts a backslash before it.
    const inner = this.source.slice(start + 1, end - 1);
    return !inner.includes('"') ? inner : inner.replace(/""|\\"(?!"(?!"))/g, '"');
  }
}

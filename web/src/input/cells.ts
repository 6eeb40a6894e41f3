import { checkSize, MOST_CELLS } from './limits.ts';
import { type Scanned, scanCell } from './number.ts';

export const QUOTE = 34;

/** Spaces, the no-break space, the byte-order mark and control characters. */
export const isSpace = (code: number): boolean => code <= 32 || code === 160 || code === 0xfeff;

function doubled<List extends Int32Array | Uint8Array | Float64Array>(list: List): List {
  const longer = new (list.constructor as new (length: number) => List)(2 * list.length);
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
  private readonly scanned: Scanned = { kind: 0, value: Number.NaN };

  constructor(source: string) {
    const room = Math.min(16 + (source.length >> 2), MOST_CELLS);
    this.source = source;
    this.starts = new Int32Array(room);
    this.ends = new Int32Array(room);
    this.kinds = new Uint8Array(room);
    this.values = new Float64Array(room);
    this.values[0] = Number.NaN;
  }

  /** Adds source[start, end) without the spaces around it. */
  add(start: number, end: number): void {
    const { source, scanned } = this;
    const cell = this.size++;
    if (cell > MOST_CELLS) checkSize(cell, MOST_CELLS, 'cells');
    if (cell === this.starts.length) {
      this.starts = doubled(this.starts);
      this.ends = doubled(this.ends);
      this.kinds = doubled(this.kinds);
      this.values = doubled(this.values);
    }
    while (start < end && isSpace(source.charCodeAt(start))) start++;
    while (start < end && isSpace(source.charCodeAt(end - 1))) end--;
    this.starts[cell] = start;
    this.ends[cell] = end;
    if (this.isQuoted(cell)) {
      do start++;
      while (isSpace(source.charCodeAt(start)));
      do end--;
      while (start < end && isSpace(source.charCodeAt(end - 1)));
    }
    if (start < end) {
      scanCell(source, start, end, scanned);
      this.kinds[cell] = scanned.kind;
      this.values[cell] = scanned.value;
    } else this.values[cell] = Number.NaN;
  }

  isQuoted(cell: number): boolean {
    const start = this.starts[cell];
    const last = this.ends[cell] - 1;
    return (
      this.source.charCodeAt(start) === QUOTE &&
      start < last &&
      this.source.charCodeAt(last) === QUOTE
    );
  }

  text(cell: number): string {
    const start = this.starts[cell];
    const end = this.ends[cell];
    if (!this.isQuoted(cell)) return this.source.slice(start, end);
    // CSV doubles a quote, and R's write.table puts a backslash before it.
    return this.source.slice(start + 1, end - 1).replace(/""|\\"(?!"(?!"))/g, '"');
  }
}

// LZMA packs the element's core a seventh smaller than gzip does, but browsers cannot unpack it.
// The decoders on npm would take back a third of that saving, and delay the first figure.

/** Where each family of probabilities starts in the one table that holds them all. */
const MATCH = 0;
const REPEAT = 48;
const LONG_REPEAT = 96;
const SLOT = 144;
const LOW_BITS = 400;
const ALIGN = 528;
const LENGTH = 544;
const REPEAT_LENGTH = 880;
const LITERAL = 1216;

class RangeDecoder {
  readonly #probabilities = new Uint16Array(LITERAL + 8 * 768).fill(1024);
  readonly #input: DataView;
  #at = 18;
  /** The range and the code are unsigned, but held signed so that they stay small integers. */
  #range = -1;
  #code: number;

  constructor(input: DataView) {
    this.#input = input;
    this.#code = input.getInt32(14);
  }

  /** Reads a bit and adapts its probability. Without one, both values are equally likely. */
  bit(index?: number): number {
    if (this.#range >>> 24 === 0) {
      this.#range <<= 8;
      this.#code = (this.#code << 8) | this.#input.getUint8(this.#at++);
    }
    const zero = index === undefined ? 0 : this.#probabilities[index];
    const bound = zero ? Math.imul(this.#range >>> 11, zero) : this.#range >>> 1;
    const bit = this.#code >>> 0 < bound >>> 0 ? 0 : 1;
    if (bit) this.#code = (this.#code - bound) | 0;
    this.#range = bit && zero ? (this.#range - bound) | 0 : bound;
    if (index !== undefined) this.#probabilities[index] += bit ? -(zero >> 5) : (2048 - zero) >> 5;
    return bit;
  }

  /** Reads a number, from its highest bit unless reversed. */
  tree(start: number, bits: number, reversed = false): number {
    let node = 1;
    let mirrored = 0;
    for (let i = 0; i < bits; i++) {
      node = 2 * node + this.bit(start + node);
      mirrored |= (node & 1) << i;
    }
    return reversed ? mirrored : node - (1 << bits);
  }

  length(start: number, phase: number): number {
    if (!this.bit(start)) return 2 + this.tree(start + 8 + 8 * phase, 3);
    if (!this.bit(start + 1)) return 10 + this.tree(start + 40 + 8 * phase, 3);
    return 18 + this.tree(start + 72, 8);
  }

  distance(length: number): number {
    const slot = this.tree(SLOT + 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    let bits = (slot >> 1) - 1;
    let distance = (2 | (slot & 1)) << bits;
    if (slot < 14) return distance + this.tree(LOW_BITS + distance - slot, bits, true);
    while (bits > 4) distance += this.bit() << --bits;
    return distance + this.tree(ALIGN, 4, true);
  }

  /** After a match, a literal is predicted from the byte that would have continued it. */
  literal(previous: number, expected: number | undefined): number {
    const start = LITERAL + 768 * (previous >> 5);
    let node = 1;
    for (let i = 7; i >= 0; i--) {
      const agrees = expected !== undefined && (expected | 256) >> (i + 1) === node;
      node = 2 * node + this.bit(start + node + (agrees ? (1 + ((expected >> i) & 1)) << 8 : 0));
    }
    return node;
  }
}

/** Unpacks a whole .lzma file that states its length and has the usual lc = 3, lp = 0, pb = 2. */
export function unlzma(packed: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const input = new DataView(packed.buffer, packed.byteOffset);
  const output = new Uint8Array(input.getUint32(5, true));
  const read = new RangeDecoder(input);
  const recent = [0, 0, 0, 0];
  let state = 0;
  for (let at = 0; at < output.length; ) {
    const phase = at & 3;
    const afterLiteral = state < 7;
    if (!read.bit(MATCH + 4 * state + phase)) {
      const expected = afterLiteral ? undefined : output[at - recent[0] - 1];
      output[at] = read.literal(at > 0 ? output[at - 1] : 0, expected);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    if (!read.bit(REPEAT + 4 * state)) {
      length = read.length(LENGTH, phase);
      recent.pop();
      recent.unshift(read.distance(length));
      state = afterLiteral ? 7 : 10;
    } else {
      let which = 0;
      while (which < 3 && read.bit(REPEAT + 4 * state + which + 1)) which++;
      recent.unshift(...recent.splice(which, 1));
      if (which > 0 || read.bit(LONG_REPEAT + 4 * state + phase)) {
        length = read.length(REPEAT_LENGTH, phase);
      }
      state = afterLiteral ? (length > 1 ? 8 : 9) : 11;
    }
    for (; length > 0; length--, at++) output[at] = output[at - recent[0] - 1];
  }
  return output;
}

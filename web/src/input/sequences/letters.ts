// From the letters of sequences to a table of codes.

import { ALPHABETS, type Observations } from '../../model/dataset.ts';
import { FarlinkError } from '../../model/error.ts';
import { checkSize, count } from '../limits.ts';
import { counted, quoted } from '../wording.ts';
import type { Entries, Entry } from './entry.ts';

/** They take 4 bytes each. */
const MOST_LETTERS = 250_000_000;

const LAST_BLANK = 32;
const ASCII = 128;

/** The marks that aligners write for a gap, a stop, a frameshift or an unknown letter. */
const NO_LETTER = '-.~_*!?';

function faultAt(text: string, code: 'bad-row' | 'bad-cell', span: [number, number], says: string) {
  const line = text.slice(0, span[0]).split(/\r\n?|\n/).length;
  return new FarlinkError(code, `Line ${count(line)}: ${says}`, { line, span });
}

/** Counts each character in `tally`, with all beyond ASCII in its last place. Gives the length. */
function census(text: string, { pieces }: Entry, tally: Int32Array): number {
  let length = 0;
  for (let piece = 0; piece < pieces.length; piece += 2) {
    for (let at = pieces[piece], end = pieces[piece + 1]; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code <= LAST_BLANK || code === 0xa0) continue;
      tally[Math.min(code, ASCII)]++;
      length++;
    }
  }
  return length;
}

function checkLetters(text: string, { entries, ditto = '' }: Entries, tally: Int32Array): void {
  const isStray = (mark: string) =>
    mark > ' ' && !/[a-z\u00a0]/i.test(mark) && !(NO_LETTER + ditto).includes(mark);
  if (!tally.some((times, code) => times > 0 && isStray(String.fromCharCode(code)))) return;
  for (const { name, pieces } of entries) {
    for (let piece = 0; piece < pieces.length; piece += 2) {
      for (let at = pieces[piece]; at < pieces[piece + 1]; at++) {
        if (!isStray(text[at])) continue;
        const says = `sequence ${quoted(name)} has ${quoted(text[at])}, which is neither a letter nor a gap. Correct it.`;
        throw faultAt(text, 'bad-cell', [at, at + 1], says);
      }
    }
  }
}

/** Blames a sequence whose length is not the commonest. */
function checkAligned(text: string, entries: Entry[], lengths: number[]): void {
  const times = new Map<number, number>();
  for (const length of lengths) times.set(length, (times.get(length) ?? 0) + 1);
  if (times.size === 1) return;
  const [usual] = [...times].reduce((best, next) => (next[1] > best[1] ? next : best));
  const odd = lengths.findIndex((length) => length !== usual);
  const says = `the sequences are not aligned: ${quoted(entries[odd].name)} has ${counted(lengths[odd], 'site')}, and ${quoted(entries[lengths.indexOf(usual)].name)} has ${count(usual)}. First align them, with MAFFT, MUSCLE or Clustal.`;
  throw faultAt(text, 'bad-row', entries[odd].span, says);
}

/** Most letters are also codes for a choice of bases, but a third of a protein is not. */
function alphabetOf(tally: Int32Array): keyof typeof ALPHABETS {
  const total = (letters: string) =>
    [...letters].reduce((sum, x) => sum + tally[x.charCodeAt(0)] + tally[x.charCodeAt(0) + 32], 0);
  const bases = total('ACGTU');
  return total('EFILPQ') > 0.05 * bases || total('BDHKMRSVWY') > bases ? 'proteins' : 'nucleotides';
}

/** Writes a sequence's codes from `to` on. A ditto, whose code is 0, copies the first row. */
function encode(
  text: string,
  { pieces }: Entry,
  codes: Float32Array,
  values: Float32Array,
  to: number,
): void {
  let site = 0;
  for (let piece = 0; piece < pieces.length; piece += 2) {
    for (let at = pieces[piece], end = pieces[piece + 1]; at < end; at++) {
      const letter = text.charCodeAt(at);
      if (letter <= LAST_BLANK || letter >= ASCII) continue;
      const code = codes[letter];
      values[to + site] = code === 0 ? values[site] : code;
      site++;
    }
  }
}

/** `ditto` is the mark that was read as "as in the first sequence", if any was. */
export function tableOf(text: string, found: Entries): { table: Observations; ditto?: string } {
  const { entries, annotations } = found;
  const tally = new Int32Array(ASCII + 1);
  const d = census(text, entries[0], tally);
  const dot = (found.ditto ?? '.').charCodeAt(0);
  const firstHasDots = tally[dot] > 0;
  const lengths = [d, ...entries.slice(1).map((entry) => census(text, entry, tally))];
  checkLetters(text, found, tally);
  checkAligned(text, entries, lengths);
  const n = entries.length;
  checkSize(n * d, MOST_LETTERS, 'letters');

  // Where the format does not say, dots may be gaps. Dittos are most of every later sequence.
  const hasDittos = tally[dot] > (found.ditto ? 0 : ((n - 1) * d) / 3);
  const ditto = hasDittos && !firstHasDots ? String.fromCharCode(dot) : undefined;
  const holds = found.holds ?? alphabetOf(tally);
  const codes = new Float32Array(ASCII).map((_, code) => {
    const letter = String.fromCharCode(code).toUpperCase();
    if (letter === ditto) return 0;
    const known = holds === 'nucleotides' && letter === 'U' ? 'T' : letter;
    return ALPHABETS[holds].indexOf(known) + 1 || Number.NaN;
  });
  const values = new Float32Array(n * d);
  for (let row = 0; row < n; row++) encode(text, entries[row], codes, values, row * d);
  const labels = entries.map(({ name }, row) => name || String(row + 1));
  const table: Observations = { kind: 'observations', n, d, values, labels, holds };
  return { table: annotations ? { ...table, annotations } : table, ditto };
}

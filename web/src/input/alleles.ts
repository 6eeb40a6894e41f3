import { NEW_ALLELE, NO_CALL } from './guess/alleles.ts';
import { share } from './guess/series.ts';
import { WORD } from './number.ts';
import type { Sheet } from './sheet.ts';
import type { Values } from './values.ts';
import { quoted } from './wording.ts';

/** Checksums, and numbers from this on, are renumbered so that they fit a Float32Array. */
const LARGE = 2 ** 23;
const CHECKSUM = /^[\da-f]{16,}$/i;
/** The tool mlst marks an inexact or a partial match, and gives each copy of a repeated locus. */
const INEXACT = /^(?:~\d+|\d+\?|\d+(?:,\d+)+|[Nn]|new)$/;

const isCall = (text: string): boolean =>
  [NEW_ALLELE, NO_CALL, CHECKSUM, INEXACT].some((pattern) => pattern.test(text));

/** Whether a column holds the alleles of a locus, and not a name, a sequence type or a remark. */
export function isLocus(
  { body, names, census }: Pick<Sheet, 'body' | 'names' | 'census'>,
  j: number,
) {
  if (/^(?:(?:cg|r)?ST|CC|clonal.complex|id|year)$/i.test(names?.[j] ?? '')) return false;
  if (census.numbers(j) > census.words(j)) return true;
  const filled = body.top.filter((row) => body.kind(row, j) >= WORD);
  return share(filled, (row) => body.kind(row, j) > WORD || isCall(body.text(row, j))) > 0.5;
}

/** Alleles are whole numbers from 1. A zero, and each code for a failed call, is missing. */
export function allelesOf({ body: { cells } }: Sheet, unusable: number): Values {
  const renumbered = new Map<string, number>();
  const renumber = (text: string): number =>
    renumbered.get(text) ?? renumbered.set(text, LARGE + renumbered.size).size + LARGE - 1;
  const ofText = (text: string): number => {
    const number = NEW_ALLELE.exec(text)?.[1] ?? text;
    if (/^\d+$/.test(number) && Number(number) < LARGE) return Number(number);
    if (/^\d+$/.test(number) || CHECKSUM.test(number)) return renumber(number);
    return isCall(text) ? Number.NaN : unusable;
  };
  return {
    of(cell) {
      const value = cells.values[cell];
      if (cells.kinds[cell] < WORD || value <= 0) return Number.NaN;
      return value < LARGE && Number.isInteger(value) ? value : ofText(cells.text(cell));
    },
    fault: (cell) => `${quoted(cells.text(cell))}, which is not the number of an allele`,
  };
}

import type { ParsedDataset, ParseOptions } from '../model/reading.ts';
import { outcomeOf } from './outcome.ts';

/**
 * Reads a table, a matrix or a list of pairs, in any format of docs/input.md. Throws a
 * `FarlinkError` where the text is faulty or has no likely reading.
 */
export function parse(text: string, options: ParseOptions = {}): ParsedDataset {
  const { data, error, notes, doubts } = outcomeOf(text, options ?? {});
  if (!data) throw error;
  return { ...data, notes: notes.map(({ message }) => message), doubts };
}

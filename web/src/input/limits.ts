import { FarlinkError } from '../model/error.ts';

export const MOST_CHARACTERS = 400_000_000;
export const MOST_CELLS = 50_000_000;
/** A list of pairs can name far more items than it has cells, and each pair needs room. */
export const MOST_PAIRED_ITEMS = 10_000;

export const count = (value: number): string => value.toLocaleString('en');

export function checkSize(size: number, limit: number, unit: string): void {
  if (size <= limit) return;
  const message = `The data have more than ${count(limit)} ${unit}, which is the limit. Use a part of them.`;
  throw new FarlinkError('too-large', message);
}

import { split } from '../split.ts';
import { opening, type Reader } from './format.ts';

const NAMED_POINTS = /^(?:\s*\p{L}[^\t\r\n,;()]{0,40}\( *-?[\d.]+(?:, *-?[\d.]+)+ *\)[,;]?){2}/u;
const PAIR =
  /^(?:d\w* ?)??\(?(\p{L}[\p{L}\d]*)(?: ?[-–] ?|, ?(?=\S+\)))(\p{L}[\p{L}\d]*)\)?[\s=:,]+([\d.]+)$/u;
const MOST_TYPED = 100_000;

/** The rows of "A-B 5" or "d(A, B) = 5", if there is one for each pair of three items or more. */
function pairsOf(text: string): string | undefined {
  const lines = text.trim().split(/[\r\n]+/);
  const rows = lines.map((line) => PAIR.exec(line.trim())?.slice(1) ?? []);
  const n = new Set(rows.flatMap((row) => row.slice(0, 2))).size;
  const isWhole = n > 2 && 2 * rows.length === n * (n - 1) && rows.every((row) => row.length);
  return isWhole ? rows.map((row) => row.join('\t')).join('\n') : undefined;
}

/** What a textbook sets as an exercise: points as "A = (1, 2)", or distances pair by pair. */
export const readTyped: Reader = (text, account) => {
  if (text.length > MOST_TYPED) return undefined;
  const rows = NAMED_POINTS.test(opening(text))
    ? text.replace(/\)[,;.]?/g, '\n').replace(/(?:[=:] ?)?\(|,/g, '\t')
    : pairsOf(text);
  if (!rows) return undefined;
  const grid = split(rows, '\t');
  grid.cells.original = false;
  account.implied = { header: false, decimal: '.' };
  return grid;
};

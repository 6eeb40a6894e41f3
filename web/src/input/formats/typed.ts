import { split } from '../split.ts';
import { opening, type Reader } from './format.ts';

const NAMED_POINTS = /^(?:\s*\p{L}[^\t\r\n,;()]{0,40}\( *-?[\d.]+(?:, *-?[\d.]+)+ *\)[,;]?){2}/u;

/** "A-B 5" or "d(A, B) = 5", and "A B: 5" or, as RAxML writes, with a tab before the value. */
const PAIRS = [
  /^(?:d\w* ?)??\(?(\p{L}[\p{L}\p{M}\d]*)(?: ?[-–] ?|, ?(?=\S+\)))(\p{L}[\p{L}\p{M}\d]*)\)?[\s=:,]+([\d.]+)$/u,
  /^([^\s,;]+) +([^\s,;]+?) *[\t:=]\s*(\d[\d.]*(?:e-?\d+)?)$/i,
];

/** The rows of a list of pairs, if it has most pairs of three items or more. */
function pairsOf(text: string): string | undefined {
  const first = /.*/.exec(opening(text).trimStart())?.[0].trim() ?? '';
  const pair = first.length < 500 && PAIRS.find((pattern) => pattern.test(first));
  if (!pair) return undefined;
  const lines = text.trim().split(/[\r\n]+/);
  const rows = lines.map((line) => pair.exec(line.trim().slice(0, 500))?.slice(1) ?? []);
  const [left, right] = [0, 1].map((side) => new Set(rows.map((row) => row[side])));
  const n = new Set([...left, ...right]).size;
  const recur = left.size + right.size > n && rows.length > 2;
  const isList = recur && 3 * rows.length > n * (n - 1) && rows.every((row) => row.length);
  return isList ? rows.map((row) => row.join('\t')).join('\n') : undefined;
}

/** What a textbook sets as an exercise: points as "A = (1, 2)", or distances pair by pair. */
export const readTyped: Reader = (text) => {
  const rows = NAMED_POINTS.test(opening(text))
    ? text.replace(/\)[,;.]?/g, '\n').replace(/(?:[=:] ?)?\(|,/g, '\t')
    : pairsOf(text);
  if (!rows) return undefined;
  const grid = split(rows, '\t');
  grid.cells.original = false;
  return { grid, implied: { header: false, decimal: '.' }, findings: [] };
};

import type { Separator } from '../../model/reading.ts';
import type { Guess } from '../finding.ts';
import { blankOut } from '../formats/format.ts';
import { type Grid, range, TOP_ROWS } from '../grid.ts';
import { WHOLE, WORD } from '../number.ts';
import { isUnit, quantityIn } from '../quantities.ts';
import { split } from '../split.ts';
import { quoted } from '../wording.ts';
import { isComment } from './comments.ts';

const SAMPLE_CHARACTERS = 100_000;
const ONLY_NUMBERS = /^[-+.,\d]+(?:e[-+]?\d+)?(?:[\s;|]+[-+.,\d]+(?:e[-+]?\d+)?)+$/i;
const ENDS_IN_NUMBERS = /(?:^|\s)-?\d[.,\d]*\s+-?\d[.,\d]*$/;

/** What comes of cutting the first rows at one separator. */
interface Trial {
  separator: Separator;
  /** The rows from the header down. */
  rows: Grid;
  /** The characters that fall within numbers. */
  coverage: number;
  /** The share of the rows that are cut at all. */
  cut: number;
  /** Most rows have a cell that holds several numbers. */
  merged: boolean;
  even: boolean;
}

/** Between spaces, only a known unit tells a quantity from a word of a name. */
function isQuantity(cell: string, separator: Separator): boolean {
  const unit = quantityIn(cell)?.unit;
  return unit !== undefined && (separator !== ' ' || isUnit(unit));
}

function attempt(sample: string, separator: Separator): Trial {
  const all = split(sample, separator, TOP_ROWS);
  const kept = all.filter((row) => !isComment(all, row));
  const firstNumbers = range(kept.height).findIndex((row) => kept.numbers(row) > 0);
  const hasHeader = firstNumbers > 0 && !kept.followsBlankLine(firstNumbers);
  const rows = kept.slice(Math.max(0, firstNumbers - Number(hasHeader)));
  const { starts, ends } = rows.cells;
  let coverage = 0;
  let merged = 0;
  for (const row of range(rows.height)) {
    let several = false;
    for (const column of range(rows.widths[row])) {
      const cell = rows.at(row, column);
      const kind = rows.kind(row, column);
      if (kind >= WHOLE) coverage += ends[cell] - starts[cell];
      else if (kind === WORD && column > 0 && isQuantity(rows.text(row, column), separator)) {
        coverage += ends[cell] - starts[cell];
      } else if (kind === WORD && !several) {
        const pattern = column > 0 && separator !== '\t' ? ENDS_IN_NUMBERS : ONLY_NUMBERS;
        several = !rows.cells.isQuoted(cell) && pattern.test(rows.text(row, column).slice(-100));
      }
    }
    if (several) merged++;
  }
  const cut = rows.widths.filter((width) => width > 1).length / (rows.height || 1);
  const even = rows.widths.every((width) => width === rows.widths[0]);
  return { separator, rows, coverage, cut, merged: 2 * merged >= rows.height, even };
}

/** Tabs that line columns up leave rows of different widths with as many entries each. */
function tabsPad({ rows, even }: Trial): boolean {
  const entries = rows.filled(0);
  const alike = range(rows.height).every((row) => rows.filled(row) === entries);
  return !even && alike && rows.text(0, 0) !== '' && rows.extent(1) + rows.extent(0) > 2 * entries;
}

/** "1,05" is one number, though "1,5" is more likely two. */
const cutsFractions = ({ separator, rows }: Trial): boolean =>
  separator === ',' &&
  rows.top.every((row) => rows.widths[row] === 2 && rows.tally(row, WHOLE, WHOLE) === 2) &&
  rows.column(1).some((cell) => /^0\d/.test(cell));

/**
 * Rows with one comma between whole numbers can be one number or two: "oak 1,5" over "fir 2,5", or
 * "1,5" under "My points". But "Site 1,5" over "Site 2,5" has labels, and "1,5" under "x" is 1.5.
 */
function checkLoneComma({ separator, rows }: Trial): void {
  const isPaired = (row: number) => rows.widths[row] === 2 && rows.kind(row, 1) === WHOLE;
  const stems = rows.column(0).map((cell) => /^(.*\S)\s+-?\d+$/.exec(cell.slice(-100))?.[1]);
  const isTitled =
    rows.widths[0] === 1 && rows.text(0, 0).includes(' ') && rows.kind(1, 0) === WHOLE;
  const isLabelled = stems.every(Boolean) && new Set(stems).size > 1 && isPaired(0);
  if (separator !== ',' || !(isTitled || isLabelled) || !rows.top.slice(1).every(isPaired)) return;
  const message = `in ${quoted(rows.line(1))} the comma could separate cells or be a decimal mark. Choose which.`;
  throw rows.cellError('ambiguous', rows.at(1, 0), message, [
    { label: 'It separates cells', options: { separator: ',' } },
    { label: 'It is a decimal mark', options: { separator: isTitled ? '\t' : ' ' } },
  ]);
}

/** Whether spaces do better than a mark that leaves uneven rows, or few numbers. */
function spacesWin(best: Trial, { rows, coverage }: Trial): boolean {
  const last = rows.height - 1;
  const isText = best.even && !best.merged && rows.kind(last, rows.extent(last) - 1) === WORD;
  const cutsAtComma = (row: number) =>
    rows.texts(row).some((cell, j) => rows.kind(row, j) === WORD && /\d,|,\d/.test(cell));
  const fits = best.merged || best.coverage === 0 || !rows.top.slice(1).some(cutsAtComma);
  return coverage > best.coverage && fits && !isText;
}

/** The separator that leaves rows of one width, and most of the text as numbers. */
export function guessSeparator(text: string): Guess<Separator> {
  const declared = /^\ufeff?"?sep=([\t;|,])/i.exec(text)?.[1];
  if (declared) return { value: declared as Separator, reason: 'declared' };
  const end = text.indexOf('\n', text.indexOf('\n') + SAMPLE_CHARACTERS);
  const start = text.slice(0, Math.min(end < 0 ? Infinity : end, 20 * SAMPLE_CHARACTERS));
  // A long preamble of comments would otherwise fill the sample.
  const sample = blankOut(start, /^#(?![^\s#]).*/gm);
  const isRegular = (trial: Trial) =>
    trial.even && !trial.merged && trial.coverage > 0 && !cutsFractions(trial);
  const [best] = (['\t', ';', '|', ','] as const)
    .filter((mark) => sample.includes(mark))
    .map((mark) => attempt(sample, mark))
    .filter(({ cut }) => cut >= 0.5)
    .sort((a, b) => Number(isRegular(b)) - Number(isRegular(a)) || b.coverage - a.coverage);
  if (best) checkLoneComma(best);
  if (best && isRegular(best)) return { value: best.separator };
  if (best?.separator === '\t' && best.coverage > 0 && !best.merged) {
    return tabsPad(best) ? { value: ' ', reason: 'padded' } : { value: '\t' };
  }
  const spaces = attempt(sample, ' ');
  if (best && !spacesWin(best, spaces)) return { value: best.separator };
  // A single column is not cut at the spaces of its heading.
  const isColumn =
    spaces.coverage === 0 || spaces.rows.widths.slice(1).every((width) => width === 1);
  if (isColumn && spaces.rows.numbers(0) < 2 && best?.separator !== '\t') {
    return { value: '\t', reason: 'oneColumn' };
  }
  return { value: ' ', reason: best && 'withinCells' };
}

import { Grid, range } from '../grid.ts';
import { MISSING, WORD } from '../number.ts';
import { split } from '../split.ts';
import { opening, type Reader } from './format.ts';

const STRICT_NAME = 10;

/** How many values row i of n has: in a square, and in a triangle with or without its diagonal. */
const SHAPES: ((i: number, n: number) => number)[] = [
  (_, n) => n,
  (i) => i,
  (i) => i + 1,
  (i, n) => n - i - 1,
  (i, n) => n - i,
];

/** Where the name that opens a line ends, and which of the line's words come after it. */
type Naming = (words: Grid, line: number, values: number) => [end: number, next: number];

const isValue = (words: Grid, line: number, j: number): boolean =>
  words.kind(line, j) >= MISSING && words.kind(line, j) !== WORD;

/** Up to a tab, or else the first word and each word that is too many or is no number. */
const relaxed: Naming = (words, line, values) => {
  const { source, starts, ends } = words.cells;
  const width = words.widths[line];
  const isTabbed = (j: number) => source[starts[words.at(line, j)] - 1] === '\t';
  const isWord = (j: number) => words.kind(line, j) === WORD && !/^-?\d/.test(words.text(line, j));
  let next = 1;
  while (next < width && !isTabbed(next) && (isWord(next) || width - next > values)) next++;
  return [ends[words.at(line, next - 1)], next];
};

/** Ten characters, which the first value may follow without a space. */
const strict: Naming = (words, line) => {
  const [start, stop] = words.span(line);
  const end = Math.min(start + STRICT_NAME, stop);
  const { ends } = words.cells;
  return [end, range(words.widths[line]).filter((j) => ends[words.at(line, j)] <= end).length];
};

/** Takes n names, each with its values over one or more lines, if that uses up the lines. */
function gather(words: Grid, n: number, shape: (typeof SHAPES)[0], naming: Naming) {
  const { source, starts, ends } = words.cells;
  const grid = new Grid(source);
  let line = 1;
  for (let i = 0; i < n; i++) {
    if (line >= words.height) return undefined;
    let wanted = shape(i, n);
    const [nameEnd, next] = naming(words, line, wanted);
    if (
      next > 1 &&
      !words
        .texts(line)
        .slice(0, next)
        .some((_, j) => !isValue(words, line, j))
    )
      return undefined;
    grid.cells.add(words.span(line)[0], nameEnd);
    for (let from = next; ; from = 0) {
      for (let j = from; j < words.widths[line]; j++) {
        const cell = words.at(line, j);
        grid.cells.add(Math.max(starts[cell], nameEnd), ends[cell]);
      }
      wanted -= words.widths[line++] - from;
      if (wanted <= 0 || !isValue(words, line, 0)) break;
    }
    if (wanted !== 0) return undefined;
    grid.endRow();
  }
  return line === words.height ? grid : undefined;
}

/** A count, then a name and its distances for each item: PHYLIP, mash, FastANI, skani, IQ-TREE. */
export const readPhylip: Reader = (text, account) => {
  const match = /^\s*(\d+)(?:[ \t]+\1)?[ \t]*[\r\n]/.exec(opening(text));
  const n = Number(match?.[1]);
  if (!(n >= 2)) return undefined;
  const sample = split(opening(text), ' ', 6);
  const isNamed =
    sample.kind(1, 0) === WORD && sample.numbers(2) + sample.numbers(1) + sample.numbers(3) > 0;
  if (sample.widths[0] > 1 ? !isNamed : sample.widths.every((width) => width === 1))
    return undefined;
  const words = split(text, ' ');
  if (
    words.numbers(words.height - 1) + words.numbers(1) === 0 &&
    /[,;]/.test(words.line(1) + words.line(2))
  )
    return undefined;
  // Names that hold numbers can make a line fit a shape with fewer values, so the most go first.
  for (const naming of [relaxed, strict]) {
    for (const shape of [0, 2, 4, 1, 3].map((i) => SHAPES[i])) {
      const grid = gather(words, n, shape, naming);
      if (!grid) continue;
      account.implied = { header: false, labelColumn: 0 };
      account.isMatrix = true;
      account.note('The text is a PHYLIP matrix.');
      return grid;
    }
  }
  if (!isNamed || words.words(1) > 2) return undefined;
  const message = `This announces a PHYLIP matrix of ${n} items, but the lines below do not hold a square or a triangle of that size. Check the count, and look for a missing value.`;
  throw words.rowError(0, message);
};

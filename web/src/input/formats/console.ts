import { split } from '../split.ts';
import { blankOut, opening } from './format.ts';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code starts with Escape.
const COLOUR_CODE = /\u001b\[[\d;]*m/g;
/** knitr and reprex put this before each line of output. */
const OUTPUT_PREFIX = /^(?:##|#>)(?= |$)/gm;

/** Polars, DuckDB and MySQL draw a frame. Its rules and types go, and its bars become tabs. */
function withoutFrame(text: string): string {
  if (!/^[┌+][-─].*\r?\n[│|]/m.test(opening(text))) return text;
  return blankOut(text, /^(?:[^│|\r\n].*|│.*[│┆] +(?:---|[ifu](?:32|64)|int\d+|double) +[│┆].*)/gm)
    .replace(/^[│|]|[│|]$/gm, ' ')
    .replace(/[│┆|]/g, '\t');
}

/** Blanks out what a terminal or a notebook adds to a text of any format. */
export function withoutTerminalMarks(text: string): string {
  const plain = withoutFrame(text.includes('\u001b') ? blankOut(text, COLOUR_CODE) : text);
  const lines = opening(plain).match(/^.*\S/gm)?.length ?? 0;
  const prefixed = opening(plain).match(OUTPUT_PREFIX)?.length ?? 0;
  const endsInOutput = /\n(?:##|#>) .*\s*(?:```\s*)?$/.test(plain.slice(-2000));
  return 2 * prefixed > lines && endsInOutput ? blankOut(plain, OUTPUT_PREFIX) : plain;
}

/** NumPy's savetxt writes a header as a comment. */
function hasCommentedHeader(start: string): boolean {
  const words = split(start, ' ', 2);
  const isHeader = words.text(0, 0) === '#' && words.numbers(0) === 0;
  return isHeader && words.widths[0] - 1 === words.widths[1] && words.words(1) === 0;
}

/** Blanks out what R, pandas, NumPy and Clustal print around aligned columns. */
export function withoutPrintMarks(text: string): string {
  const start = opening(text);
  let rest = hasCommentedHeader(start) ? text.replace('#', ' ') : text;
  // The "1:" before each row of a data.table or of a Clustal identity matrix.
  if (/^ *1: /m.test(start)) rest = blankOut(rest, /^ *\d+:(?= )/gm);
  // What R prints under the result of scale() or daisy().
  rest = blankOut(rest, /^(?:attr\(,"|Metric : )[\s\S]*/gm);
  // The backslash after the header of a block that pandas has wrapped.
  if (/ \\ *$/m.test(start)) rest = blankOut(rest, / \\(?= *$)/gm);
  // The row of types in a tibble or a data.table becomes a rule.
  const types = /^ +<(?!NA)[a-zA-Z]\w+>(?: +<\w+>)* *$/gm;
  return start.search(types) < 0 ? rest : rest.replace(types, (row) => '='.repeat(row.length));
}

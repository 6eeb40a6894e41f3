// Writes tables and matrices as different programs and locales do.

import fc from 'fast-check';

export interface Dialect {
  separator: ',' | ';' | '\t' | '|' | ' ' | 'aligned' | 'markdown';
  decimal: '.' | ',';
  quotes: boolean;
  lineEnd: string;
  above: '' | 'title' | 'comment';
  trailingSeparator: boolean;
}

export const dialects: fc.Arbitrary<Dialect> = fc.record({
  separator: fc.constantFrom(...([',', ';', '\t', '|', ' ', 'aligned', 'markdown'] as const)),
  decimal: fc.constantFrom(...(['.', ','] as const)),
  quotes: fc.boolean(),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  above: fc.constantFrom(...(['', 'title', 'comment'] as const)),
  trailingSeparator: fc.boolean(),
});

const NAMES = [
  ...['oak', 'red fir', 'E. coli K-12', 'São Paulo', '東京', 'Site 7', 'x_1', "O'Hara", 'g12.fna'],
  ...['B', 'Hook of Holland', 'Smith, J.', 'a;b', '5" nail', '<b>', '=A1', 'T-34/85', 'Q', 'mu'],
];

export const names = (n: number) => fc.shuffledSubarray(NAMES, { minLength: n, maxLength: n });

/** A text, a number, a missing value (null), or a blank (undefined). */
export type Cell = string | number | null | undefined;

function cellText(cell: Cell, { separator, decimal, quotes }: Dialect): string {
  if (cell === undefined) return '';
  if (cell === null) return 'NA';
  const text = typeof cell === 'number' ? String(cell).replace('.', decimal) : cell;
  if (separator === 'aligned' || separator === 'markdown') return text;
  const needsQuotes = text.includes(separator) || text.includes('"') || (quotes && text === cell);
  return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
}

function aligned(rows: string[][], hasLabels: boolean): string[] {
  const width = (j: number) => Math.max(...rows.map((row) => row[j]?.length ?? 0));
  const pad = (text: string, j: number) =>
    hasLabels && j === 0 ? text.padEnd(width(j)) : text.padStart(width(j));
  return rows.map((row) => row.map(pad).join(' '));
}

export function write(table: Cell[][], dialect: Dialect): string {
  const { separator, lineEnd, above, trailingSeparator } = dialect;
  const rows = table.map((row) => row.map((cell) => cellText(cell, dialect)));
  let lines: string[];
  if (separator === 'aligned') lines = aligned(rows, typeof table.at(-1)?.[0] === 'string');
  else if (separator === 'markdown') {
    lines = [rows[0], rows[0].map(() => '---'), ...rows.slice(1)].map(
      (row) => `| ${row.join(' | ')} |`,
    );
  } else lines = rows.map((row) => row.join(separator) + (trailingSeparator ? separator : ''));
  const heading = { '': [], title: ['Field survey', ''], comment: ['# Exported in May'] }[above];
  return [...heading, ...lines, ''].join(lineEnd);
}

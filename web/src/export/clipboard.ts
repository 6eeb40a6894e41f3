import { type Cell, FORMULA, type Table } from './csv.ts';

/** What goes on the clipboard. Unlike a file, the text has every name exactly as it was typed. */
export interface Clip {
  text: string;
  /** The same cells marked as text, for a spreadsheet that would run one as a formula. */
  html?: string;
}

const isFormula = (cell: Cell): boolean => typeof cell === 'string' && FORMULA.test(cell);
const escaped = (text: string): string =>
  text.replace(/[&<]/g, (mark) => `&#${mark.charCodeAt(0)};`);

// Excel and LibreOffice each have their own way to say "text".
const AS_TEXT = ` style="mso-number-format:'\\@'" sdnum="1033;0;@"`;

function clipOf(rows: Cell[][], write: (cell: string) => string): Clip {
  const text = rows
    .map((row) => `${row.map((cell) => write(String(cell ?? ''))).join('\t')}\n`)
    .join('');
  if (!rows.some((row) => row.some(isFormula))) return { text };
  const cellOf = (cell: Cell) =>
    `<td${isFormula(cell) ? AS_TEXT : ''}>${escaped(String(cell ?? ''))}</td>`;
  const lines = rows.map((row) => `<tr>${row.map(cellOf).join('')}</tr>`);
  return { text, html: `<meta charset="utf-8"><table>${lines.join('')}</table>` };
}

/** One to a line. */
export function namesClip(names: string[]): Clip {
  return clipOf(
    names.map((name) => [name]),
    String,
  );
}

/** With tabs between the cells. Only a cell that would break the table is quoted. */
export function tableClip({ header, length, row }: Table): Clip {
  const rows = [header, ...Array.from({ length }, (_, index) => row(index))];
  return clipOf(rows, (cell) =>
    /^"|[\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell,
  );
}

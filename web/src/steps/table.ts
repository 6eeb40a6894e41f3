import { html, nothing, type TemplateResult } from 'lit';
import type { Cell, Heading, Table } from './step.ts';

// `data-of` holds the names of the clusters that an element is about. It links the panels.

const RANKS = { smallest: 'smallest', tied: 'tied', rounded: 'tied but for rounding' };

const nameOf = ({ cluster }: Heading) => cluster?.rows[0] ?? '';
const tint = ({ cluster }: Heading) => `--cluster:${cluster?.colour ?? 'transparent'}`;

function cellView({ text, fresh, sum, rank, control }: Cell, row: Heading, column: Heading) {
  const mark = rank ?? (fresh ? 'fresh' : nameOf(row) === nameOf(column) ? 'diagonal' : '');
  return html`<td data-of="${nameOf(row)} ${nameOf(column)}" class="${mark} ${column.sums ? 'sums' : ''}" title=${rank ? RANKS[rank] : nothing}>${sum && html`<span>${sum} = </span>`}${control ?? text}</td>`;
}

/** The proximity matrix, or the pointer and height arrays. */
export function tableView({ title, columns, rows }: Table, keyed: boolean): TemplateResult {
  const columnHead = (column: Heading) =>
    html`<th scope="col" class=${column.sums ? 'sums' : nothing} data-of=${nameOf(column)} .style=${tint(column)} title=${column.label} aria-label=${column.label}>${column.key ?? column.label}</th>`;
  const rowHead = (row: Heading) =>
    html`<th scope="row" data-of=${nameOf(row)} .style=${tint(row)} title=${row.label} aria-label=${row.label}><div><b>${row.key}</b> ${keyed ? row.label : ''}</div></th>`;
  const rowView = (row: Table['rows'][0]) =>
    html`<tr>${rowHead(row)}${row.cells.map((cell, at) => cellView(cell, row, columns[at]))}</tr>`;
  const dense = columns.length > 7 || rows.length > 12;
  return html`<table class=${dense ? 'dense' : nothing} aria-label=${title}><thead><tr><td></td>${columns.map(columnHead)}</tr></thead><tbody>${rows.map(rowView)}</tbody></table>`;
}

/**
 * Scrolls the table, and never the page, to the smallest entry, and to the sums if both can be
 * seen. It stops where a column begins, so that the row names hide no digits.
 */
export function reveal(scroller: HTMLElement): void {
  const find = (selector: string) => scroller.querySelector<HTMLElement>(selector);
  const [table, head] = [find('table'), find('tbody th')?.offsetWidth ?? 0];
  if (!table) return;
  const room = scroller.clientWidth - head;
  const starts = [...scroller.querySelectorAll<HTMLElement>('thead th')].map((th) => th.offsetLeft);
  const startToSee = (end: number) => starts.find((start) => start + room >= end - 1) ?? end - room;
  const last = startToSee(table.offsetWidth);
  // With this margin the end of the scroll is at the start of a column too.
  table.style.marginRight = last > head ? `${last + room - table.offsetWidth}px` : '';
  scroller.style.scrollPaddingLeft = `${head}px`;

  const cells = [find('td.sums'), find('.smallest') ?? find('.fresh')].filter(
    (cell) => cell !== null,
  );
  if (cells.length > 0) {
    const both = startToSee(Math.max(...cells.map((cell) => cell.offsetLeft + cell.offsetWidth)));
    const first = Math.min(...cells.map((cell) => cell.offsetLeft));
    const { offsetLeft, offsetWidth, offsetTop } = cells[cells.length - 1];
    const left = both <= first ? both : Math.min(offsetLeft, startToSee(offsetLeft + offsetWidth));
    scroller.scrollTo(left - head, offsetTop - scroller.clientHeight / 2);
  }
  markOverflow(scroller);
}

/** Marks a table that goes on to the right, since many systems hide their scroll bars. */
export function markOverflow(scroller: HTMLElement): void {
  const more = scroller.scrollLeft + scroller.clientWidth < scroller.scrollWidth - 1;
  scroller.parentElement?.classList.toggle('more', more);
}

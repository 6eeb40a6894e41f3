import { html, nothing, type TemplateResult } from 'lit';
import type { Cell, Heading, Table } from './step.ts';

// `data-of` holds the names of the clusters that an element is about. It links the panels.

const nameOf = ({ cluster }: Heading) => cluster?.rows[0] ?? '';
const tint = ({ cluster }: Heading) => `--cluster:${cluster?.colour ?? 'transparent'}`;

function cellView({ text, fresh, sum, rank }: Cell, row: Heading, column: Heading) {
  const mark = rank ?? (fresh ? 'fresh' : nameOf(row) === nameOf(column) ? 'diagonal' : '');
  return html`<td data-of="${nameOf(row)} ${nameOf(column)}" class="${mark} ${column.sums ? 'sums' : ''}" title=${rank ?? nothing}>${sum && html`<span>${sum} = </span>`}${text}</td>`;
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
 * Scrolls the table, and never the page, to the smallest entry. The column of sums stays pinned in
 * view beside it or, if there is no room for both, takes its place.
 */
export function reveal(scroller: HTMLElement): void {
  const find = (selector: string) => scroller.querySelector<HTMLElement>(selector);
  const [sum, smallest] = [find('td.sums'), find('.smallest') ?? find('.fresh')];
  const head = find('tbody th')?.offsetWidth ?? 0;
  const room = scroller.clientWidth - head - (sum?.offsetWidth ?? 0);
  const pinned = room > (smallest?.offsetWidth ?? 0);
  // A pinned cell would report where it is held, not where it belongs.
  scroller.classList.remove('pinned');
  const target = pinned || !sum ? smallest : sum;
  if (!target) return;
  const { offsetLeft, offsetWidth, offsetTop } = target;
  const sumsAt =
    sum && sum.offsetLeft !== offsetLeft
      ? Math.sign(sum.offsetLeft - offsetLeft) * sum.offsetWidth
      : 0;
  const least = offsetLeft + offsetWidth + Math.max(0, sumsAt) - scroller.clientWidth;
  const most = offsetLeft - head + Math.min(0, sumsAt);
  scroller.scrollTo(Math.min(most, Math.max(least, 0)), offsetTop - scroller.clientHeight / 2);
  markOverflow(scroller);
  scroller.classList.toggle('pinned', pinned);
  for (const cell of scroller.querySelectorAll<HTMLElement>('.sums')) cell.style.left = `${head}px`;
}

/** Marks a table that goes on to the right, since many systems hide their scroll bars. */
export function markOverflow(scroller: HTMLElement): void {
  const more = scroller.scrollLeft + scroller.clientWidth < scroller.scrollWidth - 1;
  scroller.parentElement?.classList.toggle('more', more);
}

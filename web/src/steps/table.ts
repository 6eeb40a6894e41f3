import { html, nothing, type TemplateResult } from 'lit';
import type { Cell, Heading, Table } from './step.ts';

// `data-of` holds the names of the clusters that an element is about. It links the panels.

const nameOf = ({ cluster }: Heading) => cluster?.rows[0] ?? '';
const tint = ({ cluster }: Heading) => `--cluster:${cluster?.colour ?? 'transparent'}`;

function cellView({ text, fresh, sum, rank }: Cell, row: Heading, column: Heading) {
  const mark = rank ?? (fresh ? 'fresh' : nameOf(row) === nameOf(column) ? 'diagonal' : nothing);
  return html`<td data-of="${nameOf(row)} ${nameOf(column)}" class=${mark} title=${rank ?? nothing} ?data-fresh=${fresh}>${sum && html`<span>${sum} = </span>`}${text}</td>`;
}

/** The proximity matrix, or the pointer and height arrays. */
export function tableView({ title, columns, rows }: Table, lettered: boolean): TemplateResult {
  const columnHead = (column: Heading) =>
    html`<th scope="col" data-of=${nameOf(column)} .style=${tint(column)} title=${column.label} aria-label=${column.label}>${column.key ?? column.label}</th>`;
  const rowHead = (row: Heading) =>
    html`<th scope="row" data-of=${nameOf(row)} .style=${tint(row)} title=${row.label} aria-label=${row.label}><div><b>${row.key}</b> ${lettered ? row.label : ''}</div></th>`;
  const rowView = (row: Table['rows'][0]) =>
    html`<tr>${rowHead(row)}${row.cells.map((cell, at) => cellView(cell, row, columns[at]))}</tr>`;
  return html`<table aria-label=${title}><thead><tr><td></td>${columns.map(columnHead)}</tr></thead><tbody>${rows.map(rowView)}</tbody></table>`;
}

/** Scrolls the table, and never the page, to the first sum or else the smallest entry. */
export function reveal(scroller: HTMLElement): void {
  const head = scroller.querySelector<HTMLElement>('tbody th');
  const cell = scroller.querySelector('td span')?.parentElement;
  const target = cell ?? scroller.querySelector<HTMLElement>('.smallest, [data-fresh]');
  if (!head || !target) return;
  const { offsetLeft, offsetWidth } = target;
  const least = offsetLeft + offsetWidth - scroller.clientWidth;
  const most = offsetLeft - head.offsetWidth;
  scroller.scrollLeft = Math.min(most, Math.max(least, scroller.scrollLeft));
  if (!cell) scroller.scrollTop = target.offsetTop - scroller.clientHeight / 2;
}

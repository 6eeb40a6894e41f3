import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Excerpt } from '../../input/excerpt.ts';
import { counted } from '../../input/wording.ts';
import type { Use } from '../../model/reading.ts';

const USE_NAMES: Record<Use, string> = {
  label: 'Labels',
  measurement: 'Measure',
  annotation: 'Annotate',
  shown: 'Show only',
  ignored: 'Ignore',
};

type Column = Excerpt['columns'][number];
type Assign = (column: number, use: Use) => void;

function useChoice({ index, name, use }: Column, assign: Assign): TemplateResult {
  const changed = (event: Event) => assign(index, (event.target as HTMLSelectElement).value as Use);
  const options = Object.entries(USE_NAMES).map(
    ([value, text]) =>
      html`<option value=${value} .selected=${live(value === use)}>${text}</option>`,
  );
  return html`<td class=${use}>
    <select aria-label="Use of column ${index + 1}" title=${name} @change=${changed}>${options}</select>
  </td>`;
}

/** The first rows as they were read. With `assign`, each column has a choice of use. */
export function previewTemplate(excerpt: Excerpt, assign?: Assign): TemplateResult {
  const { columns, rows, height, width, hasHeader } = excerpt;
  const body = rows.map(({ index, cells }, i) => {
    const entries = cells.map(({ text, missing, marked }, k) => {
      const classes = `${columns[k].use}${missing && assign ? ' missing' : ''}`;
      const shown = missing && assign ? text || 'missing' : text;
      return html`<td class=${classes}>${marked ? html`<mark>${shown}</mark>` : shown}</td>`;
    });
    return html`<tr class=${index > (rows[i - 1]?.index ?? -1) + 1 ? 'after-gap' : ''}>${entries}</tr>`;
  });
  const heads = columns.map(({ name, use }) =>
    name ? html`<th scope="col" class=${use}>${name}</th>` : html`<td></td>`,
  );
  const hidden = [
    height > rows.length ? counted(height - rows.length, 'more row') : '',
    width > columns.length ? counted(width - columns.length, 'more column') : '',
  ].filter(Boolean);
  return html`<div class="data-preview" role="region" aria-label="Preview" tabindex="0">
      <table>
        <thead>
          ${assign ? html`<tr class="uses">${columns.map((column) => useChoice(column, assign))}</tr>` : nothing}
          ${hasHeader ? html`<tr class="heads">${heads}</tr>` : nothing}
        </thead>
        <tbody>${body}</tbody>
      </table>
    </div>
    ${hidden.length > 0 ? html`<p class="data-more">and ${hidden.join(', ')}</p>` : nothing}`;
}

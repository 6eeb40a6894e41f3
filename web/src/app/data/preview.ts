import { html, nothing, type TemplateResult } from 'lit';
import type { Excerpt } from '../../input/excerpt.ts';
import { counted } from '../../input/wording.ts';
import { type Assign, useField } from './columns.ts';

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
          ${assign ? html`<tr class="uses">${columns.map(({ index, use }) => html`<td class=${use}>${useField(`Use of column ${index + 1}`, use, [index], assign)}</td>`)}</tr>` : nothing}
          ${hasHeader ? html`<tr class="heads">${heads}</tr>` : nothing}
        </thead>
        <tbody>${body}</tbody>
      </table>
    </div>
    ${hidden.length > 0 ? html`<p class="data-more">and ${hidden.join(', ')}</p>` : nothing}`;
}

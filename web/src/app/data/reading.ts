import { html, nothing, type TemplateResult } from 'lit';
import { remedyButtons } from '../../form/remedies.ts';
import { count } from '../../input/limits.ts';
import type { Decision, Fault, Report } from '../../input/report.ts';
import { counted } from '../../input/wording.ts';
import { holdsCodes } from '../../model/dataset.ts';
import type { Store } from '../../state/store.ts';

export function summaryOf({ data, reading }: Report): string {
  if (!data) return '';
  if (data.kind === 'distances') {
    const noun = reading.kind === 'similarities' ? 'similarity' : 'distance';
    return `${count(data.n)} × ${count(data.n)} ${noun} matrix`;
  }
  if (data.holds === 'alleles') return `${counted(data.n, 'row')} × ${counted(data.d, 'allele')}`;
  if (holdsCodes(data) && !reading.transpose) {
    return `${counted(data.n, 'sequence')} × ${counted(data.d, 'site')}`;
  }
  return `${counted(data.n, 'row')} × ${counted(data.d, 'measurement')}`;
}

export function faultTemplate({ message, remedies }: Fault, store: Store): TemplateResult {
  return html`<div class="data-fault">
    <p role="alert">${message}</p>
    ${remedies.length > 0 ? html`<div>${remedyButtons(store, remedies)}</div>` : nothing}
  </div>`;
}

/** Each decision in words, with the buttons that overrule it. The kind matters most. */
export function decisionsTemplate(decisions: Decision[], store: Store): TemplateResult {
  const items = decisions
    // Rows or columns has a control of its own.
    .filter(({ option }) => option !== 'transpose')
    .sort((a, b) => Number(b.option === 'kind') - Number(a.option === 'kind'))
    .map(
      ({ message, remedies }) =>
        html`<li><span>${message}</span> ${remedyButtons(store, remedies, 'data-other')}</li>`,
    );
  return html`<ul class="data-decisions" aria-label="How the text was read">${items}</ul>`;
}

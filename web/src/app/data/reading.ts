import { html, nothing, type TemplateResult } from 'lit';
import { count } from '../../input/limits.ts';
import { useOfColumns } from '../../input/remedies.ts';
import type { Decision, Fault, Report } from '../../input/report.ts';
import { counted } from '../../input/wording.ts';
import type { Remedy } from '../../model/error.ts';
import type { ParseOptions, Use } from '../../model/reading.ts';
import { previewTemplate } from './preview.ts';

type Overrule = (change: ParseOptions) => void;

/** The decisions that most often make a wrong tree come first. */
const FOREMOST: Decision['option'][] = ['kind', 'transpose'];

export function summaryOf({ data, reading }: Report): string {
  if (!data) return '';
  if (data.kind === 'distances') {
    const noun = reading.kind === 'similarities' ? 'similarity' : 'distance';
    return `${count(data.n)} × ${count(data.n)} ${noun} matrix`;
  }
  return `${counted(data.n, 'row')} × ${counted(data.d, 'measurement')}`;
}

const buttons = (remedies: Remedy[], overrule: Overrule, look = ''): TemplateResult[] =>
  remedies.map(
    ({ label, options }) =>
      html`<button type="button" class=${look} @click=${() => overrule(options)}>${label}</button>`,
  );

export function faultTemplate({ message, remedies }: Fault, overrule: Overrule): TemplateResult {
  return html`<div class="data-fault">
    <p role="alert">${message}</p>
    ${remedies.length > 0 ? html`<div>${buttons(remedies, overrule)}</div>` : nothing}
  </div>`;
}

/** The preview, then each decision in words with the buttons that overrule it. */
export function readingTemplate(report: Report, overrule: Overrule) {
  const { excerpt, reading, decisions } = report;
  const assign = (column: number, use: Use) => overrule(useOfColumns([column], use, reading));
  const isForemost = ({ option }: Decision) => Number(FOREMOST.includes(option));
  const items = decisions
    .toSorted((a, b) => isForemost(b) - isForemost(a))
    .map(
      (decision) =>
        html`<li><span>${decision.message}</span> ${buttons(decision.remedies, overrule, 'data-other')}</li>`,
    );
  return html`${excerpt ? previewTemplate(excerpt, excerpt.isMatrix ? undefined : assign) : nothing}
    <ul class="data-decisions" aria-label="How the text was read">${items}</ul>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../draw/text.ts';
import { scoreOf } from '../evidence/score.ts';
import { type Dataset, labelOf } from '../model/dataset.ts';
import type { Job } from '../state/job.ts';
import type { Comparison } from './comparison.ts';
import { MOST_LABELS } from './plan.ts';
import { MOST_LINES } from './tanglegram.ts';

const MOST_ROWS_NAMED = 20;

function movedRows(data: Dataset, moved: Int32Array): string {
  if (moved.length === 0) return 'The two cuts give the same groups.';
  const names = Array.from(moved.subarray(0, MOST_ROWS_NAMED), (row) => labelOf(data, row));
  const more = moved.length - names.length;
  const rest = more > 0 ? ` and ${more.toLocaleString('en')} more` : '';
  return `${counted(moved.length, 'row')} ${moved.length > 1 ? 'change' : 'changes'} group: ${names.join(', ')}${rest}.`;
}

/** The tanglegram among the numbers and words that say how far two trees agree. */
export function report(
  { sides, cuts, correlation }: Comparison,
  data: Dataset,
  k: number,
  tanglegram: TemplateResult,
): TemplateResult {
  const score = (name: string, job: Job<{ value: number }>, meaning: string) =>
    html`<div><p class="heading"><b>${name}</b> ${scoreOf(job)}</p><p class="aside">${meaning}</p></div>`;
  const lines =
    data.n > MOST_LINES ? `, and ${counted(MOST_LINES, 'row')} at even steps have lines` : '';
  return html`
    <div class="scores">
      ${score('Cophenetic correlation', correlation, 'Between the two trees. 1 is the same shape.')}
      ${score(`Agreement of ${counted(k, 'group')}`, cuts, 'Adjusted Rand index. 1 is the same, 0 is chance.')}
    </div>
    ${tanglegram}
    <div class="halves">
      ${sides.map((side) => html`<p>Cophenetic correlation with its distances ${scoreOf(side.fit)}</p>`)}
    </div>
    ${data.n > MOST_LABELS ? html`<p class="aside">With ${counted(data.n, 'row')}, labels are left out${lines}.</p>` : nothing}
    <p class="readout">${cuts.result ? movedRows(data, cuts.result.moved) : nothing}</p>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { counted, formatNumber } from '../../draw/text.ts';
import { OTHER_ORDERS } from '../../engine/ties.ts';
import { type Dataset, labelOf } from '../../model/dataset.ts';
import type { Study } from '../../state/study.ts';
import type { Trait } from '../../tree/traits.ts';

const MOST_TRAITS = 4;
const MOST_MOVED_NAMED = 8;

export const whole = (count: number): string => count.toLocaleString('en');

/** Neither 0% nor 100% unless it is so. */
function percent(share: number): string {
  const rounded = Math.round(100 * share);
  if (rounded === 0 && share > 0) return '<1%';
  return rounded === 100 && share < 1 ? '>99%' : `${rounded}%`;
}

export function swatch(colour: string): TemplateResult {
  return html`<span class="swatch" style=${styleMap({ background: colour })}></span>`;
}

/** The few that are worth a mention, of traits that are ranked already. */
export function leading(traits: Trait[]): Trait[] {
  const weight = ({ contribution, strength }: Trait) => contribution ?? Math.abs(strength);
  const top = traits.slice(0, MOST_TRAITS);
  return top.filter((trait) => weight(trait) > Math.max(1e-9, weight(top[0]) / 4));
}

/** Such as "Income 84 against 52". */
export function traitPhrase({
  name,
  category,
  inGroup,
  overall,
  contribution,
}: Trait): TemplateResult {
  let digits = 3;
  while (digits < 10 && formatNumber(inGroup, digits) === formatNumber(overall, digits)) digits++;
  const write = category === undefined ? (mean: number) => formatNumber(mean, digits) : percent;
  const share = contribution === undefined ? '' : ` (${percent(contribution)})`;
  return html`<li><b>${name}${category === undefined ? '' : `: ${category}`}</b> ${category === undefined ? '' : 'in '}${write(inGroup)} <span>against ${write(overall)}${share}</span></li>`;
}

function verdict(moved: Int32Array[], data: Dataset): TemplateResult {
  const counts = moved.map((rows) => rows.length);
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  if (most === 0) {
    return html`Some merges were tied, but ${OTHER_ORDERS} other orders of the rows give these same groups.`;
  }
  const range = fewest === most ? '' : fewest === 0 ? 'up to ' : `${whole(fewest)} to `;
  const rows = new Set(most > MOST_MOVED_NAMED ? [] : moved.flatMap((each) => [...each]));
  const names = rows.size > MOST_MOVED_NAMED ? [] : Array.from(rows, (row) => labelOf(data, row));
  return html`<b>Ties decide these groups.</b> In ${OTHER_ORDERS} other orders of the rows,
    ${range}${whole(most)} of ${counted(data.n, 'row')} ${most === 1 ? 'changes' : 'change'} group${names.length ? ` (${names.join(', ')})` : ''}.`;
}

/** Whether ties matter to this cut. Where none touches it, nothing is said. */
export function tieNote(study: Study, data: Dataset): TemplateResult | typeof nothing {
  const { ties, moved, reordered } = study;
  if (ties === 'untouched') return nothing;
  const error = reordered.error ?? moved.error;
  const text =
    ties === 'unasked'
      ? html`Some merges were tied. <button class="link" @click=${() => study.checkTies()}>Check whether that matters</button>`
      : moved.result
        ? verdict(moved.result, data)
        : `Some merges were tied. ${error?.message ?? 'Trying other orders of the rows…'}`;
  return html`<p class="remark ties">${text}</p>`;
}

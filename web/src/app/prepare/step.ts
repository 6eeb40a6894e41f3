// One transform of the list, as a sentence whose numbers can be changed.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { listed, quoted } from '../../input/wording.ts';
import { effectOf, lineOf } from '../../model/effects.ts';
import { capitalised } from '../../model/names.ts';
import {
  type DoneStep,
  type Parameter,
  RULES,
  type Step,
  stepsFrom,
  type Transform,
  type TransformName,
} from '../../model/transform.ts';

/** What can be added, with the values that it starts with. */
export const ADDITIONS: [label: string, Transform][] = [
  ['Logarithm', { name: 'log' }],
  ['Square root, or another', { name: 'root' }],
  ['Presence and absence', { name: 'presence' }],
  ['Shares of a total', { name: 'total', of: 'rows' }],
  ['Z-scores', { name: 'zscore', of: 'rows' }],
  ['Hellinger', { name: 'hellinger' }],
  ['Wisconsin', { name: 'wisconsin' }],
  ['Centred log-ratio', { name: 'clr' }],
  ['Drop the rare', { name: 'present', of: 'rows' }],
  ['Keep the most variable', { name: 'variable', of: 'rows', top: 500 }],
];

/** A field stands in braces. `each` is `of` in the singular. */
const SENTENCES: Record<TransformName, string> = {
  log: 'Log to base {base} of x + {plus}',
  root: 'Root of degree {degree}',
  presence: 'Presence and absence',
  total: 'Scale each {each} to total {to}',
  zscore: 'Z-scores within each {each}',
  hellinger: 'Hellinger: a sample is a {each}',
  wisconsin: 'Wisconsin: a sample is a {each}',
  clr: 'Log-ratios of x + {plus} in each {each}',
  present: 'Keep {of} with {least} or more values above {above}',
  variable: 'Keep the {top} most variable {of}',
  keep: 'Keep only {which}',
  drop: 'Drop {which}',
};

const LABELS: Record<Parameter, string> = {
  base: 'Base',
  plus: 'Number added',
  degree: 'Degree',
  to: 'Total',
  above: 'Lower limit',
  least: 'Least number of values',
  top: 'Number kept',
};

type Change = (fields: Partial<Step>) => void;

function marginField(step: Step, isSingular: boolean, change: Change): TemplateResult {
  const changed = ({ target }: Event) =>
    change({ of: (target as HTMLSelectElement).value as Step['of'] });
  const options = (['rows', 'columns'] as const).map(
    (of) =>
      html`<option value=${of} .selected=${live(of === step.of)}>${isSingular ? lineOf(of) : of}</option>`,
  );
  return html`<select aria-label="Rows or columns" @change=${changed}>${options}</select>`;
}

/** It takes effect when the user leaves it or presses Enter, so that one undo takes it back. */
function parameterField(step: Step, field: Parameter, change: Change): TemplateResult {
  const text = step[field] === Math.E ? 'e' : String(step[field]);
  const [accepts, wanted] = RULES[field];
  const changed = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const typed = input.value.trim();
    const value = typed === 'e' ? Math.E : Number(typed || Number.NaN);
    input.setCustomValidity(accepts(value) ? '' : `Give ${wanted}, in digits with no commas.`);
    if (input.reportValidity()) change({ [field]: value });
  };
  return html`<input type="text" size=${Math.max(2, text.length)} aria-label=${LABELS[field]}
    .value=${text} @change=${changed} />`;
}

function sentence(step: Step, change: Change): unknown[] {
  return SENTENCES[step.name].split(/[{}]/).map((part, at) => {
    if (at % 2 === 0) return part;
    if (part === 'of' || part === 'each') return marginField(step, part === 'each', change);
    if (part !== 'which') return parameterField(step, part as Parameter, change);
    const { of, which } = step;
    return which.every((name) => typeof name === 'string')
      ? listed(which.map(quoted))
      : `the chosen ${of}`;
  });
}

interface Listing {
  transforms: Transform[];
  /** Absent until they have run. */
  steps?: DoneStep[];
  /** The one that could not run. */
  failed?: number;
  set(transforms: Transform[]): void;
}

export function stepTemplate(
  at: number,
  { transforms, steps, failed, set }: Listing,
): TemplateResult {
  const given = transforms[at];
  const [step] = stepsFrom([given]);
  const change: Change = (fields) =>
    set(transforms.map((each, i) => (i === at ? ({ ...given, ...fields } as Transform) : each)));
  const others = transforms.filter((_, i) => i !== at);
  const action = (name: string, sign: string, list?: Transform[]): TemplateResult =>
    html`<button class="quiet" title=${name} aria-label="${name}: step ${at + 1}" ?disabled=${!list} @click=${() => list && set(list)}>${sign}</button>`;
  const movedTo = (to: number): Transform[] | undefined =>
    to in transforms ? [...others.slice(0, to), given, ...others.slice(to)] : undefined;
  const effect = failed === at ? 'This step cannot run' : steps && capitalised(effectOf(steps[at]));
  return html`<li ?data-failed=${failed === at}>
    <span class="prepare-sentence">${sentence(step, change)}</span>
    <span class="prepare-effect">${effect ?? nothing}</span>
    <span class="prepare-actions">
      ${action('Move up', '↑', movedTo(at - 1))}${action('Move down', '↓', movedTo(at + 1))}${action('Remove', '×', others)}
    </span>
  </li>`;
}

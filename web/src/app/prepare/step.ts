// One transform of the list, which says what it did and opens into a sentence with fields.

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
  return html`<input type="text" size=${text.length} aria-label=${LABELS[field]}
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

/** Why a filter kept what it did. */
const GROUNDS: Partial<Record<TransformName, string>> = {
  present: ', without the rare',
  variable: ': the most variable',
  keep: ': those chosen',
};

function headline(step: Step, done: DoneStep | undefined): string {
  if (done) return capitalised(effectOf(done)) + (GROUNDS[step.name] ?? '');
  return ADDITIONS.find(([, { name }]) => name === step.name)?.[0] ?? `Some of the ${step.of}`;
}

interface Listing {
  transforms: Transform[];
  /** Absent until they have run. */
  steps?: DoneStep[];
  /** The one that could not run. */
  failed?: number;
  /** The one whose fields are shown. */
  opened?: number;
  set(transforms: Transform[], opened?: number): void;
}

export function stepTemplate(at: number, listing: Listing): TemplateResult {
  const { transforms, steps, failed, opened, set } = listing;
  const given = transforms[at];
  const [step] = stepsFrom([given]);
  const others = transforms.filter((_, i) => i !== at);
  const place = (to: number, fields?: Partial<Step>): void =>
    set([...others.slice(0, to), { ...given, ...fields } as Transform, ...others.slice(to)], to);
  const move = (label: string, to: number): TemplateResult =>
    html`<button class="data-other" ?disabled=${!(to in transforms)} @click=${() => place(to)}>${label}</button>`;
  const isOpen = opened === at;
  const editor = () => html`<div class="prepare-editor">
    <p>${sentence(step, (fields) => place(at, fields))}</p>
    ${transforms.length > 1 ? [move('Move up', at - 1), move('Move down', at + 1)] : nothing}
  </div>`;
  return html`<li ?data-failed=${failed === at}>
    <button class="quiet prepare-headline" aria-expanded=${isOpen} title="Change or move this step" @click=${() => set(transforms, isOpen ? undefined : at)}>
      ${headline(step, steps?.[at])}${failed === at ? ': cannot run' : nothing}
    </button>
    <button class="quiet prepare-remove" title="Remove" aria-label="Remove step ${at + 1}" @click=${() => set(others)}>×</button>
    ${isOpen ? editor() : nothing}
  </li>`;
}

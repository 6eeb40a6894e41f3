import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { metricObstacle, scaleApplies } from '../model/applicable.ts';
import type { Dataset } from '../model/dataset.ts';
import { linkageOf, type Method } from '../model/method.ts';
import { capitalised, LINKAGE_NAMES, METRIC_NAMES, SCALE_NAMES } from '../model/names.ts';
import type { Side } from './side.ts';

function list<Value extends string>(
  label: string,
  names: Record<Value, string>,
  value: Value,
  change: (value: Value) => void,
  applies: (value: Value) => boolean = () => true,
): TemplateResult {
  const option = (each: Value) =>
    html`<option value=${each} .selected=${live(each === value)} ?disabled=${!applies(each)}>${capitalised(names[each])}</option>`;
  return html`<select aria-label=${label} title=${label}
    @change=${(event: Event) => change((event.target as HTMLSelectElement).value as Value)}
  >${(Object.keys(names) as Value[]).map(option)}</select>`;
}

/** A field that reports each valid number as it is typed, and shows the standing one when left. */
export function numberField(
  label: string,
  value: number,
  limits: { min: number; max?: number; step: 1 | 'any' },
  change: (value: number) => void,
): TemplateResult {
  const field = (event: Event) => event.target as HTMLInputElement;
  const typed = (event: Event) => field(event).validity.valid && change(field(event).valueAsNumber);
  const left = (event: Event): void => {
    field(event).valueAsNumber = value;
  };
  return html`<label>${label} <input type="number" required min=${limits.min} max=${limits.max ?? nothing}
    step=${limits.step} .value=${String(value)} @input=${typed} @blur=${left} /></label>`;
}

/** The controls of one tree. `name` is "Left" or "Right". */
export function sideControls(
  name: string,
  { chosen, method }: Side,
  data: Dataset,
  change: (changes: Method) => void,
): TemplateResult {
  const linkage = list(
    `${name} linkage`,
    { ...LINKAGE_NAMES, clink: 'CLINK' },
    method.algorithm === 'clink' ? 'clink' : linkageOf(method),
    (value) =>
      change(
        value === 'clink'
          ? { linkage: 'complete', algorithm: value }
          : { linkage: value, algorithm: 'auto' },
      ),
  );
  const distance = () => html`
    ${list(
      `${name} distance`,
      METRIC_NAMES,
      method.metric ?? 'euclidean',
      (metric) => change({ metric }),
      (metric) => !metricObstacle(metric, chosen, data),
    )}
    ${method.metric === 'minkowski' ? numberField('p', method.p ?? 2, { min: 0.1, step: 'any' }, (p) => change({ p })) : nothing}
    ${list(
      `${name} scaling`,
      { ...SCALE_NAMES, none: 'not scaled' },
      method.scale ?? 'none',
      (scale) => change({ scale }),
      (scale) => scaleApplies(scale, method),
    )}`;
  return html`<div class="setting" role="group" aria-label="${name} tree">
    ${linkage} ${data.kind === 'observations' ? distance() : nothing}
  </div>`;
}

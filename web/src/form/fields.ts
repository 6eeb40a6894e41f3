import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { capitalised } from '../model/names.ts';

interface Field {
  disabled?: boolean;
  /** The label is not shown, because the control's place or its options say what it is. */
  bare?: boolean;
}

/** The label stands beside its control, so that a list's options are no part of its name. */
function field(
  label: string,
  { bare }: Field,
  control: (id: string) => TemplateResult,
): TemplateResult {
  const id = label.toLowerCase().replaceAll(' ', '-');
  return html`<div class="field" title=${bare ? label : nothing}><label class=${bare ? 'visually-hidden' : nothing} for=${id}>${label}</label>${control(id)}</div>`;
}

export interface Choice<Value extends string> extends Field {
  value: Value;
  names: Record<Value, string>;
  /** The names are the user's own, and keep their letter case. */
  verbatim?: boolean;
  applies?(value: Value): boolean;
  change(value: Value): void;
}

export function choiceField<Value extends string>(
  label: string,
  choice: Choice<Value>,
): TemplateResult {
  const { value, names, applies = () => true, disabled, change } = choice;
  const changed = (event: Event) => change((event.target as HTMLSelectElement).value as Value);
  const options = (Object.keys(names) as Value[]).map(
    (option) =>
      html`<option value=${option} .selected=${live(option === value)} ?disabled=${!applies(option)}>${choice.verbatim ? names[option] : capitalised(names[option])}</option>`,
  );
  return field(
    label,
    choice,
    (id) => html`<select id=${id} ?disabled=${disabled} @change=${changed}>${options}</select>`,
  );
}

export interface Amount extends Field {
  value: number | undefined;
  min?: number;
  max?: number;
  /** Default: any. */
  step?: number;
  placeholder?: string;
  /** Gets undefined for an empty field. */
  change(value: number | undefined): void;
}

export function numberField(label: string, amount: Amount): TemplateResult {
  const { value, min, max, step = 'any', placeholder, disabled, change } = amount;
  // A field is rewritten only when its number differs, which leaves "1.50" as it is being typed.
  const show = (element?: EventTarget | null): void => {
    if (element instanceof HTMLInputElement && !Object.is(element.valueAsNumber, value ?? NaN)) {
      element.value = String(value ?? '');
    }
  };
  const typed = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    if (input.validity.valid) change(input.value === '' ? undefined : input.valueAsNumber);
    else if (input.validity.rangeOverflow) change(max);
  };
  return field(
    label,
    amount,
    (
      id,
    ) => html`<input id=${id} type="number" min=${min ?? nothing} max=${max ?? nothing} step=${step}
      placeholder=${placeholder ?? nothing} ?disabled=${disabled} ${ref(show)}
      @input=${typed} @blur=${(event: Event) => show(event.target)} />`,
  );
}

export interface Words extends Field {
  value: string | undefined;
  placeholder?: string;
  /** Gets undefined for an empty field. */
  change(value: string | undefined): void;
}

export function textField(label: string, words: Words): TemplateResult {
  const { value = '', placeholder, disabled, change } = words;
  const typed = (event: Event) => change((event.target as HTMLInputElement).value || undefined);
  return field(
    label,
    words,
    (id) =>
      html`<input id=${id} type="text" placeholder=${placeholder ?? nothing} ?disabled=${disabled} .value=${live(value)} @input=${typed} />`,
  );
}

/** A row of buttons of which one is pressed. */
export function tabs<Value extends string>(label: string, choice: Choice<Value>): TemplateResult {
  const { value, names, applies = () => true, change } = choice;
  const buttons = (Object.keys(names) as Value[]).map((tab) =>
    applies(tab)
      ? html`<button aria-pressed=${tab === value} @click=${() => change(tab)}>${names[tab]}</button>`
      : nothing,
  );
  return html`<div class="tabs" role="group" aria-label=${label}>${buttons}</div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { capitalised } from '../model/names.ts';

/** The label stands beside its control, so that a list's options are no part of its name. */
function field(label: string, control: (id: string) => TemplateResult): TemplateResult {
  const id = label.toLowerCase().replaceAll(' ', '-');
  return html`<div class="field"><label for=${id}>${label}</label>${control(id)}</div>`;
}

interface Choice<Value extends string> {
  value: Value;
  names: Record<Value, string>;
  applies?(value: Value): boolean;
  disabled?: boolean;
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
      html`<option value=${option} .selected=${live(option === value)} ?disabled=${!applies(option)}>${capitalised(names[option])}</option>`,
  );
  return field(
    label,
    (id) => html`<select id=${id} ?disabled=${disabled} @change=${changed}>${options}</select>`,
  );
}

interface Amount {
  value: number | undefined;
  min: number;
  max?: number;
  step: 1 | 'any';
  placeholder: string;
  disabled?: boolean;
  /** Gets undefined for an empty field. */
  change(value: number | undefined): void;
}

export function numberField(label: string, amount: Amount): TemplateResult {
  const { value, min, max, step, placeholder, disabled, change } = amount;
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
    (id) => html`<input id=${id} type="number" min=${min} max=${max ?? nothing} step=${step}
      placeholder=${placeholder} ?disabled=${disabled} ${ref(show)}
      @input=${typed} @blur=${(event: Event) => show(event.target)} />`,
  );
}

export function textField(
  label: string,
  value: string,
  change: (value: string) => void,
): TemplateResult {
  const typed = (event: Event) => change((event.target as HTMLInputElement).value);
  return field(
    label,
    (id) => html`<input id=${id} type="text" .value=${live(value)} @input=${typed} />`,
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

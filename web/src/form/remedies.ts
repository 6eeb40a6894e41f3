import { html, nothing, type TemplateResult } from 'lit';
import type { Remedy } from '../model/error.ts';
import type { Store } from '../state/store.ts';

export function remedyButtons(store: Store, remedies: Remedy[], look = ''): TemplateResult[] {
  const take = ({ options, transforms }: Remedy): void =>
    transforms ? store.patch({ prepare: { transforms } }) : store.overrule(options);
  return remedies.map(
    (remedy) =>
      html`<button type="button" class=${look} @click=${() => take(remedy)}>${remedy.label}</button>`,
  );
}

/** A line for each doubt about the reading. Its last remedy keeps the reading, and so dismisses it. */
export function doubtLines(store: Store): TemplateResult[] | typeof nothing {
  const { reading } = store.state;
  if (!reading?.data) return nothing;
  return reading.doubts.map(
    ({ message, remedies }) =>
      html`<p class="advice" part="doubt"><span>${message}</span>
        ${remedyButtons(store, remedies.slice(0, -1))} ${remedyButtons(store, remedies.slice(-1), 'quiet')}</p>`,
  );
}

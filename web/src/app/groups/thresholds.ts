import { html, type TemplateResult } from 'lit';
import { MOST_THRESHOLDS } from '../../model/figure.ts';
import { SETTINGS } from '../../model/settings.ts';
import type { Store } from '../../state/store.ts';

/** A list is taken when it is finished, and a slip in it is pointed out and left to be mended. */
export function thresholdsField(store: Store): TemplateResult {
  const { thresholds, view } = store.state.figure;
  const { type, label } = SETTINGS.figure.thresholds;
  const changed = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const heights = type.fromText(input.value) as number[];
    const valid = type.accepts(heights);
    input.setCustomValidity(
      valid ? '' : `Give up to ${MOST_THRESHOLDS} heights, such as 0.5, 10, 25.`,
    );
    if (!valid) input.reportValidity();
    else {
      store.patch({ figure: { thresholds: heights.length ? heights : undefined } });
    }
  };
  return html`<div class="field">
    <label for="thresholds">${label}</label>
    <input id="thresholds" type="text" placeholder="Such as 5, 10, 25" ?disabled=${view === 'steps'} .value=${thresholds?.join(', ') ?? ''} @change=${changed} />
  </div>`;
}

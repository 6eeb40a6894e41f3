import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { counted } from '../draw/text.ts';
import type { Entry, Shelf } from './shelf.ts';

interface Choosing {
  choose(name: string): void;
  startEmpty(): void;
  remove(): void;
}

function titleOf({ name, example, rows }: Entry): string {
  return example || !rows ? name : `${name} (${counted(rows, 'row')})`;
}

/** The list of the examples and the user's own data, with the credit for the current example. */
export function pickerTemplate(
  shelf: Shelf,
  { choose, startEmpty, remove }: Choosing,
): TemplateResult {
  const { own, examples, current } = shelf;
  const group = (label: string, entries: Entry[]): TemplateResult =>
    html`<optgroup label=${label}>
      ${entries.map(
        (entry) =>
          html`<option value=${entry.name} .selected=${live(entry === current)}>${titleOf(entry)}</option>`,
      )}
    </optgroup>`;
  const changed = (event: Event): void => choose((event.target as HTMLSelectElement).value);
  return html`
    <div class="fields">
      <div class="field wide">
        <label for="example">${own.length > 0 ? 'Examples and your own' : 'Examples'}</label>
        <select id="example" @change=${changed}>
          ${own.length > 0 ? group('Kept in this tab', own) : nothing} ${group('Examples', examples)}
        </select>
      </div>
      <button ?disabled=${current.analysis.text === ''} @click=${startEmpty}>${current.example ? 'Use your own' : 'New'}</button>
      ${current.example ? nothing : html`<button class="quiet remove" aria-label="Remove these data" title="Remove these data" @click=${remove}>×</button>`}
    </div>
    <p class="remark">${current.example?.credit ?? nothing}</p>`;
}

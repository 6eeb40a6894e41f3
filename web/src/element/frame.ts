// What stands round the element's figure.

import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../draw/text.ts';
import { remedyButtons } from '../form/remedies.ts';
import { TextBox } from '../form/text-box.ts';
import type { Fault } from '../input/report.ts';
import type { Store } from '../state/store.ts';

const LONGEST_EDITABLE = 500_000;

/** A host's one-key shortcuts cannot see that the reader is typing in here, and would turn the page. */
export function keepKey(event: Event): void {
  const { key, ctrlKey, metaKey, target, defaultPrevented } = event as KeyboardEvent;
  const isTyping = (target as Element).matches('input, textarea, select');
  const isForHost = ctrlKey || metaKey || key === 'Tab' || key === 'Escape';
  if (defaultPrevented || (isTyping && !isForHost)) event.stopPropagation();
}

export function pasteBox(change: (text: string) => void): TextBox {
  const box = new TextBox({ change }, LONGEST_EDITABLE);
  Object.assign(box.area, {
    ariaLabel: 'Data',
    rows: 6,
    placeholder: 'Paste a table or a distance matrix',
  });
  box.area.part.add('editor');
  return box;
}

export function editorTemplate(box: TextBox, { state, analysis }: Store): TemplateResult {
  const { data, decisions = [] } = state.reading ?? {};
  const what = data?.kind === 'distances' ? 'distances between' : 'a table of';
  const reading =
    data &&
    html`<details part="reading">
      <summary>Read as ${what} ${counted(data.n, 'row')}</summary>
      ${decisions.map(({ message }) => message).join(' ')}
    </details>`;
  box.show(analysis.text);
  return html`<div class="editing">${box.area} ${reading ?? nothing}</div>`;
}

export function faultTemplate({ message, remedies }: Fault, store: Store): TemplateResult {
  return html`<div part="error"><p role="alert">${message}</p>${remedyButtons(store, remedies)}</div>`;
}

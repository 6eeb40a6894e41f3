import { html, nothing, type TemplateResult } from 'lit';
import { choiceField } from '../../form/fields.ts';
import type { Entry } from '../shelf.ts';

/** The encodings in which Excel saves CSV. A few short names do not always show which it was. */
const ENCODINGS: Record<string, string> = {
  'utf-8': 'UTF-8',
  'windows-1252': 'Western',
  macintosh: 'Western (Mac)',
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1254': 'Turkish',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  shift_jis: 'Japanese',
  gb18030: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
};

export interface FileActions {
  open(file: File, encoding?: string): void;
  choose(name: string): void;
}

/** The name of an entry's file, with a choice among the `sheets` of a workbook or among encodings. */
export function fileTemplate(
  entry: Entry,
  sheets: Entry[],
  { open, choose }: FileActions,
): unknown {
  const { origin, legacy } = entry;
  if (!origin) return nothing;
  const names = Object.fromEntries(sheets.map((each) => [each.name, each.origin?.sheet ?? '']));
  const encodings = (file: File, encoding: string) =>
    choiceField('Encoding', {
      value: encoding,
      names: { [encoding]: encoding, ...ENCODINGS },
      change: (to) => open(file, to),
    });
  return html`<div class="data-file">
    <span>${origin.file}</span>
    ${sheets.length > 1 ? choiceField('Sheet', { value: entry.name, names, verbatim: true, change: choose }) : nothing}
    ${legacy ? encodings(legacy.file, legacy.encoding) : nothing}
  </div>`;
}

export function openButton(open: (file: File) => void): TemplateResult {
  const picked = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    if (input.files?.[0]) open(input.files[0]);
    // The same file can then be opened again, after it has been corrected.
    input.value = '';
  };
  const pick = ({ target }: Event) =>
    ((target as Element).nextElementSibling as HTMLElement).click();
  return html`<button type="button" class="data-other" @click=${pick}>Open file</button><input type="file" hidden @change=${picked} />`;
}

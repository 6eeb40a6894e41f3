import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Contents } from './files.ts';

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

/** A file whose text is in the panel. */
export interface OpenFile {
  file: File;
  contents: Contents;
  sheet: number;
  /** Whether the encoding is in doubt, or has been chosen. */
  isLegacy: boolean;
}

export interface FileActions {
  sheet(index: number): void;
  encoding(name: string): void;
}

function choice(
  label: string,
  names: [string, string][],
  value: string,
  pick: (to: string) => void,
) {
  const options = names.map(
    ([key, name]) => html`<option value=${key} .selected=${live(key === value)}>${name}</option>`,
  );
  const changed = (event: Event) => pick((event.target as HTMLSelectElement).value);
  return html`<label for="data-choice">${label}</label><select id="data-choice" @change=${changed}>${options}</select>`;
}

export function fileTemplate(open: OpenFile, actions: FileActions): TemplateResult {
  const { sheets, encoding = '' } = open.contents;
  const sheetNames = sheets.map(({ name }, index): [string, string] => [String(index), name]);
  const encodings = Object.entries({ [encoding]: encoding, ...ENCODINGS });
  return html`<div class="data-file">
    <span>${open.file.name}</span>
    ${sheets.length > 1 ? choice('Sheet', sheetNames, String(open.sheet), (to) => actions.sheet(Number(to))) : nothing}
    ${open.isLegacy ? choice('Encoding', encodings, encoding, actions.encoding) : nothing}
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

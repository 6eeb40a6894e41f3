import { color } from 'd3-color';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { axisTitle } from '../../draw/describe.ts';
import type { Scene } from '../../draw/scene.ts';
import { similarityOf } from '../../draw/similarity.ts';
import { formatNumber } from '../../draw/text.ts';
import { choiceField } from '../../form/fields.ts';
import { settingField } from '../../form/setting-field.ts';
import { labelOf } from '../../model/dataset.ts';
import type { FigureSettings } from '../../model/figure.ts';
import { SETTINGS } from '../../model/settings.ts';
import type { Store } from '../../state/store.ts';

/** More groups repeat their colours anyway. */
const MOST_COLOURED_GROUPS = 30;
const MOST_LISTED_STRANGERS = 5;

export function switchField(
  store: Store,
  key: keyof FigureSettings,
  disabled = false,
): TemplateResult {
  const { label, default: usual = false } = SETTINGS.figure[key];
  const change = (event: Event): void => {
    const { checked } = event.target as HTMLInputElement;
    store.patch({ figure: { [key]: checked === usual ? undefined : checked } });
  };
  const checked = !disabled && (store.state.figure[key] ?? usual);
  return html`<label class="switch"><input type="checkbox" .checked=${live(checked)} ?disabled=${disabled} @change=${change}>${label}</label>`;
}

function axisFields(store: Store, { options, placement }: Scene): TemplateResult {
  const root = formatNumber(placement.reached[placement.tree.n - 2]);
  const placeholder = axisTitle({ ...options, axisTitle: undefined });
  const change = (end?: number) => store.patch({ figure: { axisMax: end || undefined } });
  // "0" is on the way to "0.5".
  const typed = (end?: number) => end !== 0 && change(end);
  return html`${settingField(store, 'figure', 'axisTitle', { placeholder })}
    <div class="row">
      ${settingField(store, 'figure', 'axisMax', { min: 0, placeholder: root, change: typed })}
      <div>${switchField(store, 'logAxis')} ${switchField(store, 'similarity', !similarityOf(options))}</div>
    </div>`;
}

/** One name a line. A name that no row has is taken as a list with commas, if it has any. */
function namesIn(text: string, known: Set<string>): string[] {
  return text
    .split(/[\r\n\t]+/)
    .flatMap((line) => (known.has(line.trim()) ? line : line.split(/[,;]/)))
    .map((name) => name.trim())
    .filter(Boolean);
}

function labelFields(
  store: Store,
  { options, labels, placement: { tree } }: Scene,
): TemplateResult {
  const { labelColumn = '', labelRows = [], data } = options;
  const columns = (data?.annotations ?? []).map(({ name }) => [name, name]);
  const namesOf = (rows: Iterable<number>) =>
    new Set([...rows].flatMap((row) => [labelOf(tree, row), labels.textOf(row)]));
  const found = namesOf(labels.chosen ?? []);
  const strangers = labelRows.filter((name) => !found.has(name));
  const typed = (event: Event): void => {
    const { value } = event.target as HTMLTextAreaElement;
    const names = namesIn(value, /[,;]/.test(value) ? namesOf(tree.order) : found);
    store.patch({ figure: { labelRows: names.length > 0 ? names : undefined } });
  };
  const show = (box?: Element): void => {
    if (box instanceof HTMLTextAreaElement && box !== document.activeElement)
      box.value = labelRows.join('\n');
  };
  return html`
    ${
      columns.length > 0
        ? choiceField('Labels from', {
            value: labelColumn,
            names: { '': 'the rows’ names', ...Object.fromEntries(columns) },
            change: (name) => store.patch({ figure: { labelColumn: name || undefined } }),
          })
        : nothing
    }
    <div class="field">
      <label for="label-rows">Label only these rows</label>
      <textarea id="label-rows" rows="2" spellcheck="false" placeholder="One name a line" ${ref(show)} @input=${typed}></textarea>
    </div>
    ${strangers.length > 0 ? html`<p class="aside">No row is called ${strangers.slice(0, MOST_LISTED_STRANGERS).join(', ')}${strangers.length > MOST_LISTED_STRANGERS ? '…' : '.'}</p>` : nothing}
    ${switchField(store, 'italic')}`;
}

function colourFields(store: Store, { cut, strips }: Scene): TemplateResult | typeof nothing {
  const { groupColours, categoryColours, monochrome } = store.state.figure;
  if (monochrome) return nothing;
  const patch = (figure: FigureSettings) => store.patch({ figure });
  const well = (owner: string, name: string, colour: string, change: (to: string) => void) =>
    html`<label><input type="color" aria-label="Colour of ${owner} ${name}" .value=${live(color(colour)?.formatHex() ?? '#000000')}
      @input=${(event: Event) => change((event.target as HTMLInputElement).value)}>${name}</label>`;
  const wells = (name: string, content: TemplateResult[]) =>
    content.length > 0 ? html`<div class="wells"><span>${name}</span>${content}</div>` : nothing;

  const groups = Array.from({ length: Math.min(cut?.count ?? 0, MOST_COLOURED_GROUPS) }, (_, i) =>
    well('group', String(i + 1), cut?.colourOf(i + 1) ?? '', (colour) =>
      patch({ groupColours: { ...groupColours, [i + 1]: colour } }),
    ),
  );
  const categories = strips.map(({ name, key }) =>
    wells(
      name,
      ('categories' in key ? key.categories : []).map(([category, shown]) =>
        well(name, category, shown, (colour) =>
          patch({
            categoryColours: {
              ...categoryColours,
              [name]: { ...categoryColours?.[name], [category]: colour },
            },
          }),
        ),
      ),
    ),
  );
  const reset = () => patch({ groupColours: undefined, categoryColours: undefined });
  return html`${wells('Groups', groups)} ${categories}
    ${groupColours || categoryColours ? html`<button @click=${reset}>Usual colours</button>` : nothing}`;
}

/** The style of a tree, in sections that open one by one. */
export function styleFields(store: Store, scene: Scene): TemplateResult {
  const section = (name: string, content: unknown) =>
    html`<details name="figure-style"><summary>${name}</summary><div>${content}</div></details>`;
  const switches = (['cutLine', 'tieMarks', 'legend', 'caption'] as const).map((key) =>
    switchField(store, key),
  );
  return html`
    ${section('Axis', axisFields(store, scene))}
    ${section('Labels', labelFields(store, scene))}
    ${section('Colours', [switchField(store, 'monochrome'), colourFields(store, scene)])}
    ${section('Lines and notes', switches)}`;
}

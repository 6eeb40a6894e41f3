import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { toStrips } from '../draw/strip-scales.ts';
import { choiceField } from '../form/fields.ts';
import { settingField } from '../form/setting-field.ts';
import { type Annotation, type Dataset, holdsCodes } from '../model/dataset.ts';
import { basisFor, blockNames, MOST_BLOCKS, shadingOf, shadingsFor } from '../model/heatmap.ts';
import { HEATMAP } from '../model/heatmap-settings.ts';
import type { Store } from '../state/store.ts';

type Field = TemplateResult | typeof nothing;

const abilities = new WeakMap<Annotation, { splits: boolean; shows: boolean }>();

/** What can be done with an annotation. Finding out takes a pass over the rows. */
function ability(annotation: Annotation): { splits: boolean; shows: boolean } {
  const known = abilities.get(annotation) ?? {
    splits: blockNames(annotation).length > 0,
    shows: toStrips([annotation]).length > 0,
  };
  abilities.set(annotation, known);
  return known;
}

/** The table whose columns the heatmap has, if it is not one of distances. */
function tableOf({
  state: { data, method, figure },
}: Store): Exclude<Dataset, { kind: 'distances' }> | undefined {
  if (data?.kind !== 'observations') return undefined;
  return shadingOf(data, method, figure.shading) === 'distances' ? undefined : data;
}

/** A choice that may be left open. */
function openChoice(
  store: Store,
  key: 'palette' | 'colourScale' | 'splitRows' | 'splitColumns',
  open: string,
  own?: string[],
): TemplateResult {
  const { label = key, type } = HEATMAP[key];
  // The prefix keeps an annotation that is named by a number in its place.
  const entries = own?.map((name) => [name, name]) ?? Object.entries(type.names ?? {});
  return choiceField(label, {
    value: `:${store.state.figure[key] ?? ''}`,
    names: Object.fromEntries([['', open], ...entries].map(([value, name]) => [`:${value}`, name])),
    verbatim: own !== undefined,
    change: (value) => store.patch({ figure: { [key]: value.slice(1) || undefined } }),
  });
}

function splitField(store: Store, key: 'splitRows' | 'splitColumns', by: Annotation[] = []): Field {
  const names = by.filter((annotation) => ability(annotation).splits).map(({ name }) => name);
  return names.length > 0 ? openChoice(store, key, 'Nothing', names) : nothing;
}

function stripsField(store: Store): Field {
  const { data, figure } = store.state;
  const { hiddenStrips = [] } = figure;
  const boxes = [...(tableOf(store)?.columnAnnotations ?? []), ...(data?.annotations ?? [])]
    .filter((annotation) => ability(annotation).shows)
    .map(({ name }) => {
      const shown = !hiddenStrips.includes(name);
      const hidden = shown ? [...hiddenStrips, name] : hiddenStrips.filter((each) => each !== name);
      const toggle = () =>
        store.patch({ figure: { hiddenStrips: hidden.length ? hidden : undefined } });
      return html`<label><input type="checkbox" .checked=${live(shown)} @change=${toggle}>${name}</label>`;
    });
  if (boxes.length === 0) return nothing;
  return html`<div class="field ticks" role="group" aria-label="Strips"><span aria-hidden="true">Strips</span><div>${boxes}</div></div>`;
}

/** What is at hand while the heatmap is shown. */
export function heatmapFields(store: Store): Field {
  const { data, method, figure } = store.state;
  if (figure.view !== 'heatmap' || !data) return nothing;
  const table = tableOf(store);
  const shading = settingField(store, 'figure', 'shading', {
    value: shadingOf(data, method, figure.shading),
    applies: (choice) => shadingsFor(data, method).includes(choice),
    // Limits are in the units of what was shown.
    change: (choice) =>
      store.patch({ figure: { shading: choice, colourMin: undefined, colourMax: undefined } }),
  });
  const columns = html`${settingField(store, 'figure', 'columnOrder')}
    ${settingField(store, 'figure', 'columnGroups', {
      min: 1,
      max: Math.min(MOST_BLOCKS, table?.d ?? 1),
      step: 1,
      placeholder: 'None',
      disabled:
        figure.columnOrder === 'given' ||
        table?.columnAnnotations?.some(({ name }) => name === figure.splitColumns),
    })}`;
  return html`<div class="fields" role="group" aria-label="Heatmap">
    ${data.kind === 'observations' ? shading : nothing}
    ${openChoice(store, 'palette', 'automatic')}
    ${settingField(store, 'figure', 'colourMin', { placeholder: 'Auto' })}
    ${settingField(store, 'figure', 'colourMax', { placeholder: 'Auto' })}
    ${table && !holdsCodes(table) ? columns : nothing}
    ${splitField(store, 'splitColumns', table?.columnAnnotations)}
    ${splitField(store, 'splitRows', data.annotations)}
  </div>`;
}

/** What is under More options. Strips are in every view of the tree. */
export function moreHeatmapFields(store: Store): Field {
  const { method, figure } = store.state;
  if (figure.view !== 'heatmap') return figure.view === 'steps' ? nothing : stripsField(store);
  const table = tableOf(store);
  const basis = settingField(store, 'figure', 'columnBasis', {
    value: figure.columnBasis ?? basisFor(method),
    disabled: figure.columnOrder === 'given',
  });
  return html`${openChoice(store, 'colourScale', 'automatic')}
    ${settingField(store, 'figure', 'limits')}
    ${table && !holdsCodes(table) ? basis : nothing} ${stripsField(store)}`;
}

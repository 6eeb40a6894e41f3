import { html, nothing, type TemplateResult } from 'lit';
import { numberField, tabs } from '../form/fields.ts';
import { settingField } from '../form/setting-field.ts';
import {
  algorithmApplies,
  linkageApplies,
  metricObstacle,
  scaleApplies,
} from '../model/applicable.ts';
import { holdsCodes } from '../model/dataset.ts';
import { isExactComplete, linkageOf, metricOf } from '../model/method.ts';
import { capitalised, distanceName, METRIC_NAMES, withUnit } from '../model/names.ts';
import { optimalOrderApplies } from '../state/figure.ts';
import type { State } from '../state/pipeline.ts';
import type { Store } from '../state/store.ts';
import { groupCount, heightGiving } from '../tree/cut.ts';
import { thresholdsField } from './groups/thresholds.ts';
import { heatmapFields, moreHeatmapFields } from './heatmap-controls.ts';

/** It stays through a fault, which may be that the columns cannot be clustered. */
function sideField(store: Store): TemplateResult | typeof nothing {
  const { reading, given } = store.state;
  const { transpose } = store.analysis.options;
  const isTurned = transpose ?? reading?.reading.transpose;
  // Nobody clusters the sites of an alignment, or a latitude with a longitude.
  const hasSides = given?.kind === 'observations' && (given.holds ?? 'alleles') === 'alleles';
  if (!transpose && !hasSides) return nothing;
  const sides = tabs('Cluster', {
    value: isTurned ? 'columns' : 'rows',
    names: { rows: 'Rows', columns: 'Columns' },
    change: (side) => store.overrule({ transpose: side === 'columns', omitRows: undefined }),
  });
  return html`<div class="field switch"><span aria-hidden="true">Cluster</span>${sides}</div>`;
}

function distanceFields(store: Store): TemplateResult {
  const { analysis, data, method } = store.state;
  return html`
    ${settingField(store, 'method', 'metric', {
      value: metricOf(method, data),
      applies: (metric) => !metricObstacle(metric, analysis.method, data),
    })}
    ${method.metric === 'minkowski' ? settingField(store, 'method', 'p', { min: 0.1 }) : nothing}
    ${settingField(store, 'method', 'scale', {
      applies: (scale) => scaleApplies(scale, method),
      disabled: holdsCodes(data),
    })}`;
}

function groupsField(store: Store): TemplateResult {
  const { data, figure, result } = store.state;
  const { cut } = figure;
  return numberField('Groups', {
    value: cut && 'k' in cut ? cut.k : result?.groups && groupCount(result.tree, result.groups),
    min: 1,
    max: data?.n,
    step: 1,
    placeholder: 'None',
    disabled: figure.view === 'steps',
    change: (k) => store.patch({ figure: { cut: k === undefined ? undefined : { k } } }),
  });
}

function heightField(store: Store): TemplateResult {
  const { figure, result } = store.state;
  const { cut } = figure;
  const implied = cut && result && heightGiving(result.tree, cut);
  return numberField('Cut height', {
    value: cut && 'height' in cut ? cut.height : implied,
    min: 0,
    placeholder: 'None',
    disabled: figure.view === 'steps',
    change: (height) =>
      store.patch({ figure: { cut: height === undefined ? undefined : { height } } }),
  });
}

function moreFields(store: Store): TemplateResult {
  const { data, method, figure } = store.state;
  return html`
    ${thresholdsField(store)}
    ${settingField(store, 'figure', 'leafOrder', {
      applies: (order) => order === 'merge' || optimalOrderApplies(data),
      disabled: figure.view === 'steps',
      change: (leafOrder) => store.patch({ figure: { leafOrder, flipped: undefined } }),
    })}
    ${settingField(store, 'method', 'algorithm', {
      applies: (algorithm) => algorithmApplies(algorithm, method, data),
    })}
    ${moreHeatmapFields(store)}
    ${settingField(store, 'figure', 'title')}`;
}

/** What complete linkage guarantees of a cut, where its heights have a unit. */
function guarantee({ result }: State): string | undefined {
  if (!result?.figure.cut || result.figure.view === 'steps') return undefined;
  const height = heightGiving(result.tree, result.figure.cut);
  if (height === undefined || !isExactComplete(result.method)) return undefined;
  const bare = String(
    metricOf(result.method, result.data) === 'differences' ? Math.floor(height) : height,
  );
  const limit = withUnit(bare, result);
  return limit === bare ? undefined : `No two in a group are more than ${limit} apart.`;
}

/** What a reader of the controls should know about the tree that they give. */
function remarks(state: State): string {
  const { data, method, result } = state;
  const chosen = state.analysis.method;
  const { metric, scale } = chosen;
  const obstacle = metric && metricObstacle(metric, chosen, data);
  const cut = result?.figure.cut;
  const sentences = [
    guarantee(state),
    cut &&
      'k' in cut &&
      heightGiving(result.tree, cut) === undefined &&
      `No height gives ${cut.k} groups: the next merge is no higher than the last one made.`,
    obstacle &&
      `${capitalised(distanceName(metric))} ${obstacle}, so this tree uses ${METRIC_NAMES[metricOf(method, data)]}.`,
    method.metric === 'braycurtis' &&
      scale === 'zscore' &&
      'Bray-Curtis distance cannot take z-scores, so the columns are not scaled.',
    method.algorithm === 'clink' &&
      'CLINK adds one row at a time and never revises a merge, so its tree depends on row order and is seldom the exact complete-linkage tree.',
  ];
  return sentences.filter(Boolean).join(' ');
}

export function controlsTemplate(
  store: Store,
  expanded: boolean,
  toggle: () => void,
): TemplateResult {
  const { given: data, method, figure } = store.state;
  return html`
    <div class="fields">
      ${sideField(store)}
      ${settingField(store, 'method', 'linkage', {
        value: linkageOf(method),
        applies: (linkage) => linkageApplies(linkage, data),
      })}
      ${data?.kind === 'distances' ? nothing : distanceFields(store)}
      ${groupsField(store)}
      ${heightField(store)}
      ${(figure.view ?? 'tree') === 'tree' ? settingField(store, 'figure', 'orientation') : nothing}
      <button class="quiet disclosure" aria-expanded=${expanded} aria-controls="more" @click=${toggle}>
        More options
      </button>
    </div>
    ${heatmapFields(store)}
    <div id="more" class="fields" ?hidden=${!expanded}>${moreFields(store)}</div>
    <p class="remark" role="status">${remarks(store.state) || nothing}</p>`;
}

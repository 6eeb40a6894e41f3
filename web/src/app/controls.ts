import { html, nothing, type TemplateResult } from 'lit';
import { shadingFor } from '../draw/cells.ts';
import { algorithmApplies, metricObstacle, scaleApplies } from '../model/applicable.ts';
import type { Dataset } from '../model/dataset.ts';
import type { FigureSettings } from '../model/figure.ts';
import { linkageOf, type Method } from '../model/method.ts';
import {
  ALGORITHM_NAMES,
  capitalised,
  LINKAGE_NAMES,
  METRIC_NAMES,
  SCALE_NAMES,
} from '../model/names.ts';
import type { Tree } from '../model/tree.ts';
import { cutHeight, groupCount } from '../tree/cut.ts';
import { optimalOrderApplies } from './applicable.ts';
import { choiceField, numberField, textField } from './fields.ts';

export interface Controls {
  data?: Dataset;
  /** What the user asked for. `method` and `figure` hold the part of that which applies. */
  chosen: Method;
  method: Method;
  figure: FigureSettings;
  drawn?: { tree: Tree; groups?: Int32Array };
  expanded: boolean;
  changeMethod(changes: Method): void;
  changeFigure(changes: FigureSettings): void;
  toggle(): void;
}

function distanceFields({ data, chosen, method, changeMethod }: Controls): TemplateResult {
  const exponent = (): TemplateResult =>
    numberField('Power p', {
      value: method.p,
      min: 0.1,
      step: 'any',
      placeholder: '2',
      change: (p) => changeMethod({ p }),
    });
  return html`
    ${choiceField('Distance', {
      value: method.metric ?? 'euclidean',
      names: METRIC_NAMES,
      applies: (metric) => !metricObstacle(metric, chosen, data),
      change: (metric) => changeMethod({ metric }),
    })}
    ${method.metric === 'minkowski' ? exponent() : nothing}
    ${choiceField('Scaling', {
      value: method.scale ?? 'none',
      names: SCALE_NAMES,
      applies: (scale) => scaleApplies(scale, method),
      change: (scale) => changeMethod({ scale }),
    })}`;
}

function groupsField({
  data,
  figure: { cut, view },
  drawn,
  changeFigure,
}: Controls): TemplateResult {
  return numberField('Groups', {
    value: cut && 'k' in cut ? cut.k : drawn?.groups && groupCount(drawn.tree, drawn.groups),
    min: 1,
    max: data?.n,
    step: 1,
    placeholder: 'None',
    disabled: view === 'steps',
    change: (k) => changeFigure({ cut: k === undefined ? undefined : { k } }),
  });
}

function heightField({ figure: { cut, view }, drawn, changeFigure }: Controls): TemplateResult {
  const implied = cut && drawn && Number(cutHeight(drawn.tree, cut).toPrecision(4));
  return numberField('Cut height', {
    value: cut && 'height' in cut ? cut.height : implied,
    min: 0,
    step: 'any',
    placeholder: 'None',
    disabled: view === 'steps',
    change: (height) => changeFigure({ cut: height === undefined ? undefined : { height } }),
  });
}

function shadingField({ method, figure, changeFigure }: Controls): TemplateResult {
  return choiceField('Colours show', {
    value: figure.shading ?? shadingFor(method),
    names: { values: 'values', columns: 'z-scores by column', rows: 'z-scores by row' },
    change: (shading) => changeFigure({ shading }),
  });
}

function moreFields(controls: Controls): TemplateResult {
  const { data, method, figure, changeMethod, changeFigure } = controls;
  const { view = 'tree' } = figure;
  return html`
    ${data?.kind === 'distances' ? nothing : heightField(controls)}
    ${choiceField('Layout', {
      value: figure.orientation ?? 'horizontal',
      names: { horizontal: 'horizontal', vertical: 'vertical', radial: 'radial' },
      disabled: view !== 'tree',
      change: (orientation) => changeFigure({ orientation }),
    })}
    ${choiceField('Leaf order', {
      value: figure.leafOrder ?? 'merge',
      names: { merge: 'as in R', optimal: 'optimal' },
      applies: (order) => order === 'merge' || optimalOrderApplies(data),
      disabled: view === 'steps',
      change: (leafOrder) => changeFigure({ leafOrder, flipped: undefined }),
    })}
    ${choiceField('Algorithm', {
      value: method.algorithm ?? 'auto',
      names: ALGORITHM_NAMES,
      applies: (algorithm) => algorithmApplies(algorithm, method, data),
      change: (algorithm) => changeMethod({ algorithm }),
    })}
    ${view === 'heatmap' && data?.kind === 'observations' ? shadingField(controls) : nothing}
    ${textField('Title', figure.title ?? '', (title) => changeFigure({ title: title || undefined }))}`;
}

/** What a reader of the controls should know about the tree that they give. */
function remarks({ data, chosen, method }: Controls): string {
  const { metric = 'euclidean', scale = 'none' } = chosen;
  const obstacle = metricObstacle(metric, chosen, data);
  const sentences = [
    obstacle &&
      `${capitalised(METRIC_NAMES[metric])} distance ${obstacle}, so this tree uses Euclidean.`,
    method.metric === 'braycurtis' &&
      scale === 'zscore' &&
      'Bray-Curtis distance cannot take z-scores, so the columns are not scaled.',
    method.algorithm === 'clink' &&
      'CLINK adds one row at a time and never revises a merge, so its tree depends on row order and is seldom the exact complete-linkage tree.',
  ];
  return sentences.filter(Boolean).join(' ');
}

export function controlsTemplate(controls: Controls): TemplateResult {
  const { data, method, expanded, changeMethod, toggle } = controls;
  // Given distances need no metric, and have units in which people know their thresholds.
  const given = data?.kind === 'distances';
  return html`
    <div class="fields">
      ${choiceField('Linkage', {
        value: linkageOf(method),
        names: LINKAGE_NAMES,
        change: (linkage) => changeMethod({ linkage }),
      })}
      ${given ? nothing : distanceFields(controls)}
      ${groupsField(controls)}
      ${given ? heightField(controls) : nothing}
      <button class="quiet disclosure" aria-expanded=${expanded} aria-controls="more" @click=${toggle}>
        More options
      </button>
    </div>
    <div id="more" class="fields" ?hidden=${!expanded}>${moreFields(controls)}</div>
    <p class="remark" role="status">${remarks(controls) || nothing}</p>`;
}

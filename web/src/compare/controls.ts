import { html, nothing, type TemplateResult } from 'lit';
import { choiceField, numberField } from '../form/fields.ts';
import { linkageField } from '../form/linkage-field.ts';
import { linkageApplies, metricObstacle, scaleApplies } from '../model/applicable.ts';
import type { Dataset } from '../model/dataset.ts';
import { type Method, metricOf } from '../model/method.ts';
import { METRIC_NAMES, SCALE_NAMES } from '../model/names.ts';

/** The controls of one tree. `name` is "Left" or "Right". */
export function sideControls(
  name: string,
  method: Method,
  data: Dataset,
  change: (changes: Method) => void,
): TemplateResult {
  const power = { bare: true, value: method.p, min: 0.1, placeholder: 'p = 2' };
  const distance = () => html`
    ${choiceField(`${name} distance`, {
      bare: true,
      value: metricOf(method, data),
      names: METRIC_NAMES,
      applies: (metric) => !metricObstacle(metric, method, data),
      change: (metric) => change({ metric }),
    })}
    ${method.metric === 'minkowski' ? numberField(`${name} power`, { ...power, change: (p) => change({ p }) }) : nothing}
    ${choiceField(`${name} scaling`, {
      bare: true,
      value: method.scale ?? 'none',
      names: { ...SCALE_NAMES, none: 'not scaled' },
      applies: (scale) => scaleApplies(scale, method),
      change: (scale) => change({ scale }),
    })}`;
  return html`<div class="setting" role="group" aria-label="${name} tree">
    ${linkageField(`${name} linkage`, method, (linkage) => linkageApplies(linkage, data), change)}
    ${data.kind === 'observations' ? distance() : nothing}
  </div>`;
}

import { html, type TemplateResult } from 'lit';
import type { Dataset } from '../../model/dataset.ts';
import type { Metric } from '../../model/method.ts';
import { isFilter } from '../../model/transform.ts';
import type { Store } from '../../state/store.ts';
import { type Recipe, recipesFor } from './recipes.ts';

/** These are made for counts, or take no notice of their size. */
const FOR_COUNTS: Metric[] = [
  'braycurtis',
  'canberra',
  'jaccard',
  'hamming',
  'differences',
  'spearman',
];

/** The recipes for each dataset, or none once they have been dismissed. */
const offers = new WeakMap<Dataset, Recipe[]>();

/** The offer of recipes for skewed counts, unless the user has dealt with them already. */
export function recipeLine(store: Store, changed: () => void): TemplateResult | undefined {
  const { analysis, reading, given } = store.state;
  const { transforms = [] } = analysis.prepare;
  const { metric } = analysis.method;
  const isDealtWith = !transforms.every(isFilter) || (metric && FOR_COUNTS.includes(metric));
  // A doubt about the reading comes first: the numbers may be no counts at all.
  if (given?.kind !== 'observations' || isDealtWith || reading?.doubts.length) return undefined;
  const recipes = offers.get(given) ?? recipesFor(given, reading?.reading.transpose);
  offers.set(given, recipes);
  if (recipes.length === 0) return undefined;

  const follow = ({ transforms: more, method }: Recipe): void =>
    store.patch({ prepare: { transforms: [...transforms, ...more] }, method });
  const dismiss = (): void => {
    offers.set(given, []);
    changed();
  };
  return html`<p class="advice">
    <span>These look like skewed counts, so a few large ones decide the tree. Prepare them as:</span>
    ${recipes.map((recipe) => html`<button title=${recipe.hint} @click=${() => follow(recipe)}>${recipe.name}</button>`)}
    <button class="quiet" @click=${dismiss}>Leave as they are</button>
  </p>`;
}

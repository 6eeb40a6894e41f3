import { MAX_ORDERED_ROWS } from '../engine/analysis.ts';
import { supportApplies } from '../model/applicable.ts';
import type { Dataset } from '../model/dataset.ts';
import type { FigureSettings, View } from '../model/figure.ts';
import { cutWithin } from '../tree/cut.ts';

// Which settings of the figure apply to the data. model/applicable.ts does the same for methods.

export function viewApplies(view: View, data?: Dataset): boolean {
  return view !== 'scatter' || (data?.kind === 'observations' && data.d === 2);
}

export function optimalOrderApplies(data?: Dataset): boolean {
  return !data || data.n <= MAX_ORDERED_ROWS;
}

export function applicableFigure(chosen: FigureSettings, data?: Dataset): FigureSettings {
  const { view, support, leafOrder, cut } = chosen;
  return {
    ...chosen,
    view: view && viewApplies(view, data) ? view : undefined,
    support: supportApplies(data) ? support : undefined,
    leafOrder: optimalOrderApplies(data) ? leafOrder : undefined,
    cut: cut && data && cutWithin(data, cut),
  };
}

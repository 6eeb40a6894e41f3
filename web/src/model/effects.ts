// What transforms did, in words.

import { capitalised } from './names.ts';
import { type DoneStep, isFilter, type Margin, otherMargin, type Step } from './transform.ts';

export const shown = (x: number): string =>
  x.toLocaleString('en', { maximumSignificantDigits: 12 });

export const lineOf = (margin: Margin): string => margin.slice(0, -1);

const ROOTS: Record<number, string> = { 2: 'square root', 3: 'cube root', 4: 'fourth root' };

export const rootName = (degree: number): string => ROOTS[degree] ?? `root of degree ${degree}`;

/** As in "log2(x + 1)". */
export function logFormula({ base, plus }: Pick<Step, 'base' | 'plus'>): string {
  const shift = plus === 0 ? '' : ` ${plus < 0 ? '-' : '+'} ${Math.abs(plus)}`;
  return `${base === Math.E ? 'ln' : `log${base}`}(x${shift})`;
}

/** A phrase such as "kept 500 of 38,694 rows". */
export function effectOf(step: DoneStep): string {
  const { name, of, before, after, constant } = step;
  const each = `each ${lineOf(of)}`;
  switch (name) {
    case 'log':
      return `took ${logFormula(step)} of each value`;
    case 'root':
      return `took the ${rootName(step.degree)} of each value`;
    case 'presence':
      return 'made values above zero 1, and the rest 0';
    case 'total':
      return `made ${each} sum to ${shown(step.to)}`;
    case 'zscore':
      return `took z-scores within ${each}${constant ? `; ${shown(constant)} did not vary, and became 0` : ''}`;
    case 'hellinger':
      return `took the square roots of ${each}’s shares`;
    case 'wisconsin':
      return `divided ${otherMargin(of)} by their maxima, then ${of} by their totals`;
    case 'clr':
      return `took ${logFormula({ ...step, base: Math.E })}, less ${each}’s mean`;
    default:
      return `kept ${after === before ? 'all' : `${shown(after)} of`} ${shown(before)} ${of}`;
  }
}

/** A short name for the values that these steps leave, or undefined if they change none. */
export function quantityOf(steps: Step[]): string | undefined {
  const last = steps.filter((step) => !isFilter(step)).at(-1);
  switch (last?.name) {
    case undefined:
      return undefined;
    case 'log':
      return logFormula(last);
    case 'root':
      return capitalised(rootName(last.degree));
    case 'total':
      return { 1: 'Share', 100: 'Per cent', 1000000: 'Per million' }[last.to] ?? 'Scaled value';
    case 'zscore':
      return `${capitalised(lineOf(last.of))} z-score`;
    case 'clr':
      return 'Centred log-ratio';
    default:
      return capitalised(last?.name ?? '');
  }
}

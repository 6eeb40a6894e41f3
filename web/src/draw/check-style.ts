import { color } from 'd3-color';
import { FarlinkError } from '../model/error.ts';
import type { SceneOptions } from './options.ts';
import { similarityOf } from './similarity.ts';

function refuse(message: string): never {
  throw new FarlinkError('bad-option', message);
}

/** Refuses a caller's style where it would be drawn wrongly, or not at all. */
export function checkStyle(options: SceneOptions): void {
  const { page, textSize, axisMax, labelColumn, groupColours, categoryColours, data } = options;
  const amounts = [
    ['page’s width', page?.width, 'millimetres'],
    ['page’s height', page?.height, 'millimetres'],
    ['textSize', textSize, 'points'],
    ['axisMax', axisMax, 'the axis’s units'],
  ] as const;
  for (const [name, amount = 1, unit] of amounts) {
    if (!(Number.isFinite(amount) && amount > 0))
      refuse(`The ${name} is “${amount}”. Give a number above 0, in ${unit}.`);
  }
  if (page !== undefined && typeof page !== 'object')
    refuse(`The page is “${page}”. Give { width, height } in millimetres.`);
  if (labelColumn && !data?.annotations?.some(({ name }) => name === labelColumn))
    refuse(`The option "data" has no annotation “${labelColumn}” to take labels from.`);
  if (options.similarity && !similarityOf(options))
    refuse('These heights stand for no similarity. Leave out the option "similarity".');
  for (const colours of [groupColours, ...Object.values(categoryColours ?? {})]) {
    const unknown = Object.values(colours ?? {}).find((colour) => !color(String(colour)));
    if (unknown !== undefined) refuse(`“${unknown}” is not a colour. Write one as #1b7fc4.`);
  }
}

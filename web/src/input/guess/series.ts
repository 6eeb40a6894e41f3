// Plain questions about a list of numbers.

export const rises = (values: number[]): boolean =>
  values.every((value, i) => i === 0 || value > values[i - 1]);

export const isMonotonic = (values: number[]): boolean =>
  rises(values) || rises(values.toReversed());

/** Whether each is one more than the last. */
export const counts = (values: number[]): boolean =>
  values.every((value, i) => value === values[0] + i);

/** Whether three or more rise or fall in equal steps. */
export function isEven(values: number[]): boolean {
  const step = values[1] - values[0];
  const fits = (value: number, i: number) =>
    i === 0 || Math.abs(value - values[i - 1] - step) < 0.02 * Math.abs(step);
  return values.length > 2 && values.every(fits);
}

export const areWhole = (values: number[]): boolean => values.every(Number.isInteger);

export const distinct = (values: unknown[]): number => new Set(values).size;

/** The share of some items for which something holds. */
export const share = <Item>(items: Item[], holds: (item: Item) => boolean): number =>
  items.filter(holds).length / (items.length || 1);

/** At most `most` of the whole numbers below `length`, evenly spread. */
export function spread(length: number, most: number): number[] {
  const size = Math.min(length, most);
  return Array.from({ length: size }, (_, i) => Math.floor((i * length) / size));
}

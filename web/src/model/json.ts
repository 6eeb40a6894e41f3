export type Fields = Record<string, unknown>;

export const isRecord = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whether two JSON values are equal. A field that is undefined counts as absent. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, i) => same(item, b[i]));
  }
  return (
    isRecord(a) && isRecord(b) && Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]))
  );
}

/** The earlier object for as long as it is equal, so that identity tells whether it has changed. */
export function steady<Value>(earlier: Value | undefined, value: Value): Value {
  return same(earlier, value) ? (earlier as Value) : value;
}

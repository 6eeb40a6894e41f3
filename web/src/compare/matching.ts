/**
 * Renumbers a second grouping so that each group has the number, and so the colour, of the first
 * grouping's group that it overlaps most. Where that is taken, it gets a number of its own.
 */
export function matchGroups(first: Int32Array, second: Int32Array): Int32Array {
  const base = first.length + 1;
  const overlaps = new Map<number, number>();
  let highest = 0;
  for (let row = 0; row < first.length; row++) {
    const pair = first[row] * base + second[row];
    overlaps.set(pair, (overlaps.get(pair) ?? 0) + 1);
    highest = Math.max(highest, first[row]);
  }
  const numbers = new Int32Array(base);
  const taken = new Uint8Array(base);
  for (const [pair] of [...overlaps].sort((a, b) => b[1] - a[1])) {
    const [inFirst, inSecond] = [Math.floor(pair / base), pair % base];
    if (taken[inFirst] || numbers[inSecond]) continue;
    taken[inFirst] = 1;
    numbers[inSecond] = inFirst;
  }
  return second.map((group) => {
    numbers[group] ||= ++highest;
    return numbers[group];
  });
}

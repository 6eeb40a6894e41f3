/** Every one of these is exact. */
const POWERS_OF_TEN = Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** What a * b loses to rounding, exactly (Dekker 1971). */
function productError(a: number, b: number): number {
  const aHigh = a * 134217729 - (a * 134217729 - a);
  const bHigh = b * 134217729 - (b * 134217729 - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - a * b + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/**
 * The double nearest to (head × 10^more + tail) × 10^power, where the head has up to 15 digits and
 * the tail has `more`. Gives NaN where it cannot be sure, for `Number` to settle.
 */
export function nearestDouble(head: number, tail: number, more: number, power: number): number {
  if (more > 7 || power < -22 || power > (more ? 0 : 22)) return Number.NaN;
  const scale = POWERS_OF_TEN[Math.abs(power)];
  // Both operands are exact, so one operation rounds correctly (Clinger 1990).
  if (more === 0) return power < 0 ? head / scale : head * scale;
  const shifted = head * POWERS_OF_TEN[more];
  const quotient = (shifted + tail) / scale;
  const lost = productError(head, POWERS_OF_TEN[more]) + tail - productError(quotient, scale);
  const correction = (shifted - quotient * scale + lost) / scale;
  // The correction is far more accurate than this margin.
  const margin = quotient * 1e-26;
  const nearest = quotient + (correction + margin);
  return nearest === quotient + (correction - margin) ? nearest : Number.NaN;
}

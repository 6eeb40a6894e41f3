import { cutAgreement } from '../engine/analysis.ts';
import type { JobControl } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';
import { cut } from '../tree/cut.ts';
import { matchGroups } from '../tree/matching.ts';
import { paced } from './pace.ts';

/** Two trees, each cut into the same number of groups. */
export interface Cuts {
  /** The adjusted Rand index. */
  value: number;
  /** The left and the right groups. Those that correspond have the same number. */
  groups: Int32Array[];
  /** The rows whose two groups do not correspond. */
  moved: Int32Array;
}

export async function compareCuts(
  left: Tree,
  right: Tree,
  k: number,
  control: JobControl = {},
): Promise<Cuts> {
  const step = (walk: () => Int32Array) => paced(left.n, control.signal, walk);
  const first = await step(() => cut(left, { k }));
  const second = await step(() => cut(right, { k }));
  const matched = await step(() => matchGroups(first, second));
  const moved = await step(() => left.order.filter((row) => first[row] !== matched[row]));
  const value = await cutAgreement(first, second, control);
  return { value, groups: [first, matched], moved };
}

import { cutAgreement } from '../engine/analysis.ts';
import type { JobControl } from '../model/method.ts';
import type { Tree } from '../model/tree.ts';
import { cut } from '../tree/cut.ts';
import { matchGroups } from './matching.ts';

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
  const [first, second] = [left, right].map((tree) => cut(tree, { k }));
  const value = await cutAgreement(first, second, control);
  const matched = matchGroups(first, second);
  const moved = left.order.filter((row) => first[row] !== matched[row]);
  return { value, groups: [first, matched], moved };
}

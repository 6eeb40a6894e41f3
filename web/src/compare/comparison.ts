import { type Correlation, treeCorrelation } from '../engine/analysis.ts';
import { Task } from '../evidence/task.ts';
import type { Placement } from '../layout/placement.ts';
import { type Cuts, compareCuts } from './cuts.ts';
import { type Known, Side } from './side.ts';
import type { Half } from './tanglegram.ts';
import { untangle } from './untangle.ts';

/** The jobs behind a comparison. Call `follow` again after every change: each starts the next. */
export class Comparison {
  readonly sides: Side[];
  readonly placements: Task<Placement[]>;
  readonly cuts: Task<Cuts>;
  readonly correlation: Task<Correlation>;

  constructor(changed: () => void) {
    this.sides = [new Side(changed), new Side(changed)];
    this.placements = new Task(changed);
    this.cuts = new Task(changed);
    this.correlation = new Task(changed);
  }

  get tasks(): Task<unknown>[] {
    const ofSides = this.sides.flatMap(({ tree, fit }) => [tree, fit]);
    return [...ofSides, this.placements, this.cuts, this.correlation];
  }

  /** The picture comes first. The correlations wait for it. */
  follow(known: Known, k: number): void {
    for (const side of this.sides) side.follow(known);
    const [left, right] = this.sides.map((side) => side.tree.result);
    if (left && right)
      this.placements.follow([left, right], ({ signal }) => untangle(left, right, signal));
    else this.placements.reset();

    const placed = this.placements.result;
    if (left && right && placed) {
      this.cuts.follow([placed, k], (control) => compareCuts(left, right, k, control));
      this.correlation.follow([placed], (control) => treeCorrelation(left, right, control));
      for (const side of this.sides) side.measure(known.data);
    } else {
      this.cuts.reset();
      this.correlation.reset();
    }
  }

  /** What there is to draw. While another k is worked out, the groups are those of the last. */
  halves(): Half[] | undefined {
    const { earlier, result: cuts = earlier } = this.cuts;
    return (
      cuts &&
      this.placements.result?.map((placement, side) => ({
        placement,
        groups: cuts.groups[side],
        title: this.sides[side].title,
      }))
    );
  }
}

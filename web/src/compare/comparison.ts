import { type Correlation, treeCorrelation } from '../engine/analysis.ts';
import type { Placement } from '../layout/placement.ts';
import type { Dataset } from '../model/dataset.ts';
import { Job } from '../state/job.ts';
import { type Cuts, compareCuts } from './cuts.ts';
import { Side } from './side.ts';
import type { Half } from './tanglegram.ts';
import { untangle } from './untangle.ts';

/** The jobs behind a comparison. Call `follow` again after every change: each starts the next. */
export class Comparison {
  readonly sides: Side[];
  readonly placements: Job<Placement[]>;
  readonly cuts: Job<Cuts>;
  readonly correlation: Job<Correlation>;

  constructor(changed: () => void) {
    this.sides = [new Side(changed), new Side(changed)];
    this.placements = new Job(changed);
    this.cuts = new Job(changed);
    this.correlation = new Job(changed);
  }

  get jobs(): Job<unknown>[] {
    const ofSides = this.sides.flatMap(({ tree, fit }) => [tree, fit]);
    return [...ofSides, this.placements, this.cuts, this.correlation];
  }

  /** The picture comes first. The correlations wait for it. */
  follow(data: Dataset, k: number): void {
    const [left, right] = this.sides.map((side) => side.tree.result);
    if (left && right)
      this.placements.follow([left, right], ({ signal }) => untangle(left, right, signal));
    else this.placements.reset();

    const placed = this.placements.result;
    if (left && right && placed) {
      this.cuts.follow([placed, k], (control) => compareCuts(left, right, k, control));
      this.correlation.follow([placed], (control) => treeCorrelation(left, right, control));
      this.sides[0].measure(data, left);
      this.sides[1].measure(data, right);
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

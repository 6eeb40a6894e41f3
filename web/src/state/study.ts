import { type Contributions, type Extents, groupExtents } from '../engine/groups.ts';
import { movedRows, type Reordered, reorderedTrees, tiesTouch } from '../engine/ties.ts';
import type { Profiles } from '../export/profiles.ts';
import type { Dataset } from '../model/dataset.ts';
import { Job } from './job.ts';
import type { Result } from './pipeline.ts';
import { contributionsOf, profilesOf } from './profiles.ts';

/** Up to this many cells, traits follow a dragged cut at once. */
const FEW_CELLS = 100_000;
/** Past these sizes, clustering four more times waits until it is asked for. */
const MOST_CHECKED = { rows: 50_000, values: 5_000_000 };

/** What the groups of the present cut are, and whether ties decided them. It gives way to the figure. */
export class Study {
  readonly extents: Job<Extents>;
  readonly reordered: Job<Reordered[]>;
  /** For each other order of the rows, those that change group. */
  readonly moved: Job<Int32Array[]>;
  profiles?: Profiles;
  /** Whether it is time to ask for `profiles.traitsOf`. */
  ready = false;
  ties: 'untouched' | 'unasked' | 'checked' = 'untouched';
  readonly #contributions: Job<Contributions | undefined>;
  readonly #changed: () => void;
  #sources: unknown[] = [];
  #asked?: Dataset;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.extents = new Job(changed);
    this.reordered = new Job(changed);
    this.moved = new Job(changed);
    this.#contributions = new Job(changed);
  }

  /** Call it again after every change. */
  follow(result?: Result): void {
    const groups = result?.groups;
    if (!result || !groups) {
      for (const job of [this.extents, this.#contributions, this.moved]) job.reset();
      this.reordered.abandon();
      [this.profiles, this.ready, this.ties] = [undefined, false, 'untouched'];
      return;
    }
    const { data, method } = result;
    const extents = this.extents.follow([groups], (control) =>
      groupExtents(data, groups, { ...method, ...control }),
    );
    const contributions =
      method.metric === 'braycurtis'
        ? this.#contributions.follow([groups], (control) =>
            contributionsOf(result, groups, control),
          )
        : void this.#contributions.reset();
    const quick = data.n * (data.kind === 'observations' ? data.d + 1 : 1) <= FEW_CELLS;
    this.ready = !this.#contributions.pending && (quick || !this.extents.pending);
    // Every report of progress comes this way, and a large tree is slow to walk.
    const sources = [result, extents, contributions];
    if (!this.profiles || sources.some((source, i) => source !== this.#sources[i])) {
      this.profiles = profilesOf(result, groups, extents, contributions);
    }
    this.#sources = sources;
    this.#followTies(result, groups, this.profiles.sizes.length);
  }

  /** Checks the ties of data that are too large to be checked unasked. */
  checkTies(): void {
    this.#asked = this.profiles?.data;
    this.#changed();
  }

  #followTies({ data, method, tree, figure }: Result, groups: Int32Array, k: number): void {
    const at = figure.cut ?? { k };
    const isSmall = data.n <= MOST_CHECKED.rows && data.values.length <= MOST_CHECKED.values;
    const wanted = isSmall || this.#asked === data;
    this.ties = !tiesTouch(tree, at, k, method) ? 'untouched' : wanted ? 'checked' : 'unasked';
    const others =
      this.ties === 'checked'
        ? this.reordered.follow([data, method], (control) =>
            reorderedTrees(data, { ...method, ...control }),
          )
        : void this.reordered.abandon();
    if (others)
      this.moved.follow([others, groups], () =>
        others.map((other) => movedRows(groups, other, at)),
      );
    else this.moved.reset();
  }
}

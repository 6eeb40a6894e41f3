// The stages between the data as they were read and those that are clustered.

import { type Transformed, transform } from '../engine/transform.ts';
import { type Annotated, annotate } from '../input/annotate.ts';
import type { PrepareSettings } from '../model/analysis.ts';
import type { Dataset } from '../model/dataset.ts';
import { steady } from '../model/json.ts';
import type { Join, Origin } from '../model/origin.ts';
import { type DoneStep, type Transform, turned } from '../model/transform.ts';
import type { Job } from './job.ts';

export interface Prepared {
  /** Absent until the transforms have run. */
  data?: Dataset;
  origin?: Origin;
  /** What each transform did, in terms of the table as it was written. */
  steps?: DoneStep[];
  join?: Join;
  /** What the second table added, and which names found no match. */
  joinNotes?: string[];
  /** The data go on without a second table that does not fit them. */
  joinError?: Error;
  error?: Error;
}

const NONE: Transform[] = [];

export class Preparation {
  readonly #joining: Job<Annotated>;
  readonly #transforming: Job<Transformed>;
  #transforms = NONE;
  #last: Prepared = {};

  constructor(stage: <Outcome>(name: string) => Job<Outcome>) {
    this.#joining = stage('Joining the second table');
    this.#transforming = stage('Transforming');
  }

  run(read: Dataset | undefined, settings: PrepareSettings, transposed = false): Prepared {
    const { sheet } = settings;
    const transforms = steady(this.#transforms, settings.transforms ?? NONE);
    this.#transforms = transforms;
    const joined =
      read && sheet
        ? this.#joining.follow([read, sheet], () =>
            annotate({ ...read, notes: [] }, sheet, { transposed }),
          )
        : void this.#joining.reset();
    const whole = joined ?? read;
    const done =
      whole && transforms.length > 0
        ? this.#transforming.follow([whole, transforms], (control) =>
            transform(whole, transforms, { ...control, transposed }),
          )
        : void this.#transforming.reset();

    const data = transforms.length > 0 ? done : whole;
    const origin = read &&
      data && {
        read,
        join: joined?.join,
        steps: done?.steps.map((step) => (transposed ? turned(step) : step)) ?? [],
        rows: done?.sourceRows,
        columns: done?.sourceColumns,
      };
    this.#last = {
      data,
      origin: data === this.#last.data ? this.#last.origin : origin,
      steps: done?.steps,
      join: joined?.join,
      joinNotes: joined?.notes,
      joinError: this.#joining.error,
      error: this.#transforming.error,
    };
    return this.#last;
  }
}

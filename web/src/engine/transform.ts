import { type Dataset, holdsCodes, type Observations } from '../model/dataset.ts';
import { quantityOf } from '../model/effects.ts';
import type { JobControl } from '../model/method.ts';
import { listedBy, selectColumns, selectRows, textOfColumns, textOfRows } from '../model/select.ts';
import {
  type DoneStep,
  isFilter,
  isSelection,
  type Step,
  stepsFrom,
  type Transform,
  turned,
} from '../model/transform.ts';
import { callCore } from './call.ts';
import { type Clusterable, datasetFrom } from './data.ts';
import { type Obstacle, obstacleError } from './obstacle.ts';
import { checkOptions } from './options.ts';

export interface TransformOptions extends JobControl {
  /** The data were read with `transpose`, and the transforms speak of the table as it was written. */
  transposed?: boolean;
}

export type Transformed = Dataset & {
  /** What each transform did. */
  steps: DoneStep[];
  /** Where each row and column that is left stood in the given data. */
  sourceRows: Int32Array;
  sourceColumns: Int32Array;
};

/** The data after some steps, and for each step the lines that it dropped or found constant. */
interface Progress {
  data: Dataset;
  rows: Int32Array;
  columns: Int32Array;
  setAside: number[];
}

interface CoreResult {
  values: Float64Array;
  rows: Int32Array;
  columns: Int32Array;
  setAside: Int32Array;
}

/** The rough number of arithmetic steps for one value in one transform. */
const WORK_PER_VALUE = 15;

const counting = (length: number): Int32Array => new Int32Array(length).map((_, i) => i);
const through = (source: Int32Array, at: ArrayLike<number> = []): Int32Array =>
  new Int32Array(at).map((i) => source[i]);

/** Runs a step that picks lines by their names or positions in `source`. */
function select(now: Progress, asked: Step, source: Dataset): Progress | Obstacle {
  const { name, of } = asked;
  const step = now.setAside.length;
  if (of === 'columns' && source.kind === 'distances') return { reason: 'not-amounts', step };
  const listed = new Set(listedBy(asked, source));
  const kept = counting(now[of].length).filter((i) => listed.has(now[of][i]) === (name === 'keep'));
  if (kept.length === 0) return { reason: 'nothing-left', step };
  return {
    ...now,
    data:
      of === 'rows' ? selectRows(now.data, kept) : selectColumns(now.data as Observations, kept),
    [of]: through(now[of], kept),
    setAside: [...now.setAside, now[of].length - kept.length],
  };
}

/** Runs steps that work on the values, in one call to the core. */
async function compute(
  now: Progress,
  steps: Step[],
  control: JobControl,
): Promise<Progress | Obstacle> {
  const { data } = now;
  const first = now.setAside.length;
  if (data.kind === 'distances' || holdsCodes(data)) return { reason: 'not-amounts', step: first };
  const work = WORK_PER_VALUE * data.values.length * steps.length;
  const result = await callCore<CoreResult | Obstacle>('transform', { data, steps }, work, control);
  const rows = through(now.rows, result.rows);
  const columns = through(now.columns, result.columns);
  if ('reason' in result) return { ...result, step: first + result.step, rows, columns };
  const table = {
    ...data,
    ...(rows.length < data.n && textOfRows(data, result.rows)),
    ...(columns.length < data.d && textOfColumns(data, result.columns)),
    values: result.values,
    // Degrees that were changed, or parted, are no longer places.
    ...(data.holds &&
      !(steps.every(isFilter) && columns.length === data.d) && { holds: undefined }),
  };
  return { data: table, rows, columns, setAside: [...now.setAside, ...result.setAside] };
}

/** Runs the transforms in order. Labels and annotations follow their rows and columns. */
export async function transform(
  input: Clusterable,
  transforms: Transform[],
  { transposed = false, ...control }: TransformOptions = {},
): Promise<Transformed> {
  checkOptions(control);
  const source = datasetFrom(input);
  const asked = stepsFrom(transforms);
  const steps = transposed ? asked.map(turned) : asked;
  const sizes = { rows: source.n, columns: source.kind === 'observations' ? source.d : 0 };

  let now: Progress = {
    data: source,
    rows: counting(sizes.rows),
    columns: counting(sizes.columns),
    setAside: [],
  };
  while (now.setAside.length < steps.length) {
    const rest = steps.slice(now.setAside.length);
    const end = rest.findIndex(isSelection);
    const next =
      end === 0
        ? select(now, rest[0], source)
        : await compute(now, end < 0 ? rest : rest.slice(0, end), control);
    if ('reason' in next) throw obstacleError(next, source, transforms, transposed);
    now = next;
  }

  const done = now.setAside.map((count, at): DoneStep => {
    const step = steps[at];
    const before = sizes[step.of];
    if (isFilter(step)) sizes[step.of] -= count;
    return { ...asked[at], before, after: sizes[step.of], constant: isFilter(step) ? 0 : count };
  });
  const quantity = quantityOf(steps);
  return {
    ...now.data,
    ...(quantity && { quantity }),
    steps: done,
    sourceRows: now.rows,
    sourceColumns: now.columns,
  };
}

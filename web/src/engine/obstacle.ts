// The error for a transform that the values do not allow, with the ways past it.

import type { Dataset } from '../model/dataset.ts';
import { lineOf, logFormula } from '../model/effects.ts';
import { FarlinkError, type Place, type Remedy } from '../model/error.ts';
import { capitalised } from '../model/names.ts';
import { type Margin, otherMargin, stepsFrom, type Transform } from '../model/transform.ts';

/** Its rows and columns are those of the data that the caller gave. */
export interface Obstacle {
  reason: 'infinite' | 'too-low' | 'empty' | 'nothing-left' | 'not-amounts';
  step: number;
  rows?: ArrayLike<number>;
  columns?: ArrayLike<number>;
  value?: number;
}

const MOST_NAMED = 3;

function nameLines(margin: Margin, lines: number[], names?: string[]): string {
  const some = lines
    .slice(0, MOST_NAMED)
    .map((at) => (names?.[at] ? `“${names[at]}”` : `${at + 1}`));
  if (lines.length > MOST_NAMED)
    some.push(`${(lines.length - MOST_NAMED).toLocaleString('en')} more`);
  return `${lines.length > 1 ? margin : lineOf(margin)} ${new Intl.ListFormat('en-GB').format(some)}`;
}

export function obstacleError(
  obstacle: Obstacle,
  data: Dataset,
  transforms: Transform[],
  transposed: boolean,
): FarlinkError {
  const { reason, step: at, value = 0 } = obstacle;
  const [rows, columns] = [obstacle.rows, obstacle.columns].map((lines) => Array.from(lines ?? []));
  const step = stepsFrom(transforms)[at];
  const margin = transposed ? 'columns' : 'rows';
  const names = data.kind === 'observations' ? data.columns : undefined;
  const where = [
    rows.length > 0 && nameLines(margin, rows, data.labels),
    columns.length > 0 && nameLines(otherMargin(margin), columns, names),
  ];
  const place = capitalised(where.filter(Boolean).join(', '));
  const holds = `${place} ${at > 0 ? 'has come to' : 'holds'} ${Number(value.toPrecision(6))}`;

  const remedies: Remedy[] = [];
  const offer = (label: string, ...instead: Transform[]): void => {
    const list = [...transforms.slice(0, at), ...instead, ...transforms.slice(at + 1)];
    remedies.push({ label, options: {}, transforms: list });
  };
  let message = `${holds}, which is too large to transform.`;
  if (reason === 'too-low' && (step.name === 'log' || step.name === 'clr')) {
    message = `${holds}, for which ${logFormula(step.name === 'log' ? step : { ...step, base: Math.E })} has no value.`;
    const plus = Math.ceil(1 - value);
    offer(`Add ${plus} before the log`, { ...transforms[at], plus } as Transform);
  } else if (reason === 'too-low') {
    message = `${holds}, and ${step.name === 'root' ? 'roots' : 'shares of a total'} need values of 0 or more.`;
  } else if (reason === 'empty') {
    message = `${place} ${rows.length + columns.length > 1 ? 'sum' : 'sums'} to 0, so there are no shares to take.`;
    offer(`Drop the empty ${step.of}`, { name: 'present', of: step.of }, transforms[at]);
  } else if (reason === 'nothing-left') {
    message = `It would leave no ${step.of}.`;
  } else if (reason === 'not-amounts') {
    message = 'It needs a table of amounts. Of other data, rows can only be kept or dropped.';
  }
  offer('Remove the step');

  const spot: Place = { step: at };
  if (rows.length > 0) spot.rows = rows;
  if (columns.length > 0) spot.column = columns[0];
  const code = reason === 'nothing-left' ? 'no-data' : place ? 'bad-cell' : 'bad-option';
  return new FarlinkError(code, `Transform ${at + 1} (${step.name}): ${message}`, spot, remedies);
}

import { metricConflict, SOLE_LINKAGE, scaleConflict } from '../model/conflicts.ts';
import type { Dataset } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import {
  ALGORITHMS,
  LINKAGES,
  linkageOf,
  METRICS,
  type Method,
  metricOf,
  SCALES,
} from '../model/method.ts';
import { capitalised, distanceName } from '../model/names.ts';

export function choice<Name extends string>(
  option: string,
  value: Name,
  names: readonly Name[],
): Name {
  if (names.includes(value)) return value;
  throw new FarlinkError(
    'bad-option',
    `“${String(value)}” is not a known ${option}. Choose one of: ${names.join(', ')}.`,
  );
}

function conflictIn(method: Required<Method>, data?: Dataset): string | undefined {
  const { linkage, metric, scale, algorithm } = method;
  const sole = SOLE_LINKAGE[algorithm];
  if (sole && sole !== linkage) {
    return `${algorithm.toUpperCase()} does ${sole} linkage only. Choose another algorithm.`;
  }
  if (data?.kind !== 'observations') return undefined;
  const reason = metricConflict(metric, method, data) ?? scaleConflict(scale, metric);
  return reason && `${capitalised(distanceName(metric))} ${reason}. Choose another method.`;
}

/** Checks a caller's method and fills in its defaults. */
export function completeMethod(method: Method, data?: Dataset): Required<Method> {
  const p = method.p ?? 2;
  if (typeof p !== 'number') {
    throw new FarlinkError('bad-option', `The exponent p is “${String(p)}”. Give a number.`);
  }
  const settled = {
    linkage: choice('linkage', linkageOf(method), LINKAGES),
    metric: choice('metric', metricOf(method, data), METRICS),
    p,
    scale: choice('scale', method.scale ?? 'none', SCALES),
    algorithm: choice('algorithm', method.algorithm ?? 'auto', ALGORITHMS),
  };
  const conflict = conflictIn(settled, data);
  if (conflict) throw new FarlinkError('bad-option', conflict);
  return settled;
}

import { FarlinkError } from '../model/error.ts';
import { ALGORITHMS, LINKAGES, linkageOf, METRICS, type Method, SCALES } from '../model/method.ts';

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

/** Checks a caller's method and fills in its defaults. */
export function completeMethod(method: Method): Required<Method> {
  const p = method.p ?? 2;
  if (typeof p !== 'number') {
    throw new FarlinkError('bad-option', `The exponent p is “${String(p)}”. Give a number.`);
  }
  return {
    linkage: choice('linkage', linkageOf(method), LINKAGES),
    metric: choice('metric', method.metric ?? 'euclidean', METRICS),
    p,
    scale: choice('scale', method.scale ?? 'none', SCALES),
    algorithm: choice('algorithm', method.algorithm ?? 'auto', ALGORITHMS),
  };
}

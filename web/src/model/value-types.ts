import { isRecord } from './json.ts';

/** The values that a setting can take. */
export interface ValueType {
  accepts(value: unknown): boolean;
  /** The same in words, for a message. */
  wanted: string;
  /** The value that an attribute's text stands for. It may be one that is not accepted. */
  fromText(text: string): unknown;
  /** For a choice, what a reader sees for each value. */
  names?: Record<string, string>;
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A value that an attribute gives as JSON. */
export function structure(wanted: string, accepts: ValueType['accepts']): ValueType {
  return { accepts, wanted, fromText: fromJson };
}

export function oneOf(values: readonly string[], names?: Record<string, string>): ValueType {
  return {
    accepts: (value) => values.includes(value as string),
    wanted: `one of ${values.map((value) => (/\w/.test(value) ? value : JSON.stringify(value))).join(', ')}`,
    fromText: (text) => text.trim().toLowerCase(),
    names: names ?? Object.fromEntries(values.map((value) => [value, value])),
  };
}

/** A choice among the keys of `names`. */
export const named = (names: Record<string, string>): ValueType => oneOf(Object.keys(names), names);

export function numeric(wanted: string, accepts: (value: number) => boolean): ValueType {
  return {
    accepts: (value) => Number.isFinite(value) && accepts(value as number),
    wanted,
    fromText: Number,
  };
}

export const NUMBER = numeric('a number', () => true);
export const COUNT = numeric('a whole number, 1 or more', (x) => Number.isInteger(x) && x >= 1);
export const INDEX = numeric('a whole number, 0 or more', (x) => Number.isInteger(x) && x >= 0);

export const TEXT: ValueType = {
  accepts: (value) => typeof value === 'string',
  wanted: 'text',
  fromText: (text) => text,
};

/** Its attribute is "true" or "false". */
export const YES_OR_NO = structure('true or false', (value) => typeof value === 'boolean');
/** Off by default, and on wherever its attribute is present. */
export const SWITCH: ValueType = { ...YES_OR_NO, fromText: () => true };

export const listOf = ({ accepts, wanted }: ValueType): ValueType =>
  structure(`a list, each ${wanted}`, (list) => Array.isArray(list) && list.every(accepts));

export const recordOf = ({ accepts, wanted }: ValueType): ValueType =>
  structure(
    `an object, each value ${wanted}`,
    (record) => isRecord(record) && Object.values(record).every(accepts),
  );

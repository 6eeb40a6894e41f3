import { type Report, report } from '../input/report.ts';
import { same } from '../model/json.ts';
import type { ParseOptions } from '../model/reading.ts';

/** A text to read. */
export interface Request {
  text: string;
  options: ParseOptions;
  /** A stored reading, which holds over a guess that differs. */
  reading?: ParseOptions;
  /** An earlier version of the text, whose rows and columns the options count. */
  chosenFor?: string;
}

export interface Reading extends Report {
  /** The request's options for this text. Absent if its rows or columns could not be found. */
  options?: ParseOptions;
}

/** Finds an item among new names. One whose name has given way to a new one was renamed. */
function finder(before: string[], after: string[]): (index: number) => number | undefined {
  const places = new Map(after.map((name, index) => [name, index]));
  return (index) => {
    if (before[index] === after[index]) return index;
    const isRenamed = before.length === after.length && !before.includes(after[index]);
    return places.get(before[index]) ?? (isRenamed ? index : undefined);
  };
}

function followColumns(
  options: ParseOptions,
  before: string,
  text: string,
): ParseOptions | undefined {
  const { columns, labelColumn, pivot, otherColumns: _, omitRows: __, ...rest } = options;
  if (!columns && !pivot && typeof labelColumn !== 'number') return options;
  const [old, now] = [before, text].map((each) =>
    report({ text: each, options: rest }).columns.map(({ name }) => name),
  );
  if (now.length === 0) return undefined;
  const find = finder(old, now);
  const roles = Object.entries(columns ?? {}).map(([index, role]) => [find(Number(index)), role]);
  const [rows, headings] = pivot?.map(find) ?? [];
  const isFound = rows !== undefined && headings !== undefined;
  return {
    ...options,
    ...(pivot && { pivot: isFound ? [rows, headings] : undefined }),
    columns: columns && Object.fromEntries(roles.filter(([index]) => index !== undefined)),
    labelColumn: typeof labelColumn === 'number' ? find(labelColumn) : labelColumn,
  };
}

/** The options for a later version of their text: they follow columns and rows by name. */
function followed(options: ParseOptions, before: string, text: string): ParseOptions | undefined {
  const moved = followColumns(options, before, text);
  if (!moved || !options.omitRows) return moved;
  const [old, now] = [
    report({ text: before, options: { ...options, omitRows: undefined } }).data,
    report({ text, options: { ...moved, omitRows: undefined } }).data,
  ];
  if (!old || !now) return undefined;
  const unnamed = (index: number) => (old.n === now.n ? index : undefined);
  const find = old.labels && now.labels ? finder(old.labels, now.labels) : unnamed;
  const omitRows = options.omitRows.flatMap((index) => find(index) ?? []);
  return { ...moved, omitRows: omitRows.length > 0 ? omitRows : undefined };
}

/** An option that contradicts a stored reading asks for another. */
function allows(reading: ParseOptions, options: ParseOptions): boolean {
  return Object.entries(options).every(([name, value]) => {
    const stored = reading[name as keyof ParseOptions];
    return stored === undefined || typeof value === 'object' || stored === value;
  });
}

export function read({ text, options: chosen, reading, chosenFor }: Request): Reading {
  const options = chosenFor === undefined ? chosen : followed(chosen, chosenFor, text);
  // The guesses come first, because a reading that leaves nothing to them raises no doubt.
  const guessed = report({ text, options: options ?? chosen });
  const stored = reading && allows(reading, chosen) && { ...chosen, ...reading };
  const holds = stored && !(guessed.data && same(guessed.reading, stored));
  return { ...(holds ? report({ text, options: stored }) : guessed), options };
}

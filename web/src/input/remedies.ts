import type { Remedy } from '../model/error.ts';
import { capitalised } from '../model/names.ts';
import { type ParseOptions, SEPARATORS, type Use } from '../model/reading.ts';
import type { Choice, Option } from './finding.ts';
import { SEPARATOR_NAMES } from './sentences.ts';
import { MARK_NAMES, quoted } from './wording.ts';

function labelOf(choice: Choice): string {
  const { value } = choice;
  switch (choice.option) {
    case 'kind':
      return `Read as ${value === 'observations' ? 'a table' : value}`;
    case 'separator':
      return capitalised(SEPARATOR_NAMES[choice.value]);
    case 'header':
      return value ? 'Use as header' : 'No header';
    case 'labelColumn':
      return value === null ? 'No labels' : 'Use the first column';
    case 'decimal':
      return `Decimal ${MARK_NAMES[choice.value]}`;
    case 'transpose':
      return `Cluster ${value ? 'columns' : 'rows'}`;
    case 'totals':
      return value ? 'Cluster all rows' : 'Leave out';
    case 'annotationRows':
      return choice.value.length > (choice.count ?? 0) ? 'It describes the columns' : 'Cluster it';
    case 'pivot':
      return value ? 'Gather into a table' : 'Cluster the records';
    case 'presence':
      return 'Read as text';
    case 'emptyCells':
      return `Read as ${value === 'zero' ? 0 : value}`;
    case 'halves':
      return value === 'average' ? 'Average the two halves' : `Use the ${value} half`;
    default:
      return `Read ${quoted(String(value))}`;
  }
}

/** The remedy that gives a choice another value. */
export function remedyFor(choice: Pick<Choice, 'option' | 'count'>, value: unknown): Remedy {
  return { label: labelOf({ ...choice, value } as Choice), options: { [choice.option]: value } };
}

/** The values that a choice can be turned to. Any other choice can only be undone. */
const OTHERS: { [Name in Option]?: readonly ParseOptions[Name][] } = {
  kind: ['observations', 'distances', 'similarities'],
  separator: SEPARATORS,
  header: [true, false],
  decimal: ['.', ','],
  transpose: [true, false],
  totals: [true, false],
  emptyCells: ['missing', 'zero'],
  annotationRows: [[]],
  pivot: [null],
  presence: [false],
};

/** Another separator gives other columns. */
const AFRESH = { columns: undefined, otherColumns: undefined, labelColumn: undefined };

/** The other ways in which a choice could go. */
export function alternatives(choice: Choice, given: ParseOptions): Remedy[] {
  const { option, value, rivals } = choice;
  let values: readonly unknown[] | undefined =
    option === 'labelColumn' ? [value === null ? 0 : null] : (OTHERS[option] ?? rivals);
  if (value === 'observations') values = [...(values ?? []), 'alleles'];
  const undo =
    given[option] === undefined ? [] : [{ label: 'Undo', options: { [option]: undefined } }];
  const remedies = values
    ?.filter((other) => other !== value)
    .map((other) => remedyFor(choice, other));
  // Omitted rows are counted among those of the present reading.
  const reset = {
    ...(given.omitRows && { omitRows: undefined }),
    ...(option === 'separator' && AFRESH),
  };
  return (remedies ?? undo).map(({ label, options }) => ({
    label,
    options: { ...reset, ...options },
  }));
}

/** The options that give some columns a use. Only the first of them can be the labels. */
export function useOfColumns(indices: number[], use: Use, reading: ParseOptions): ParseOptions {
  const reset = reading.transpose && reading.omitRows ? { omitRows: undefined } : {};
  if (use === 'label') return { labelColumn: indices[0] };
  const change = { ...reset, columns: Object.fromEntries(indices.map((index) => [index, use])) };
  return indices.includes(reading.labelColumn ?? -1)
    ? { ...change, labelColumn: undefined }
    : change;
}

/** Merges a remedy's options over the present ones, `columns` key by key. `undefined` unsets. */
export function withRemedy(options: ParseOptions, change: ParseOptions): ParseOptions {
  const next = { ...options, ...change };
  if (change.columns) next.columns = { ...options.columns, ...change.columns };
  return Object.fromEntries(Object.entries(next).filter(([, value]) => value !== undefined));
}

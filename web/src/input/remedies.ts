import type { Remedy } from '../model/error.ts';
import { capitalised } from '../model/names.ts';
import { KINDS, type Kind, type ParseOptions, SEPARATORS, type Use } from '../model/reading.ts';
import { SEPARATOR_NAMES } from './guess/separator.ts';

const KIND_NAMES: Record<Kind, string> = {
  observations: 'Read as a table',
  distances: 'Read as distances',
  similarities: 'Read as similarities',
  alleles: 'Read as alleles',
};

const offer = (label: string, options: ParseOptions): Remedy[] => [{ label, options }];

function others(option: keyof ParseOptions, chosen: ParseOptions, given: ParseOptions): Remedy[] {
  switch (option) {
    case 'kind':
      return KINDS.filter((kind) => kind !== chosen.kind).flatMap((kind) =>
        offer(KIND_NAMES[kind], { kind }),
      );
    case 'separator':
      return SEPARATORS.filter((separator) => separator !== chosen.separator).flatMap((separator) =>
        offer(capitalised(SEPARATOR_NAMES[separator]), {
          separator,
          columns: undefined,
          otherColumns: undefined,
          labelColumn: undefined,
        }),
      );
    case 'header':
      return offer(chosen.header ? 'No header' : 'Use as header', { header: !chosen.header });
    case 'labelColumn':
      return chosen.labelColumn === null
        ? offer('Use the first column', { labelColumn: 0 })
        : offer('No labels', { labelColumn: null });
    case 'decimal':
      return chosen.decimal === '.'
        ? offer('Decimal comma', { decimal: ',' })
        : offer('Decimal point', { decimal: '.' });
    case 'transpose':
      return offer(`Cluster ${chosen.transpose ? 'rows' : 'columns'}`, {
        transpose: !chosen.transpose,
      });
    case 'totals':
      return offer(chosen.totals ? 'Leave it out' : 'Keep it', { totals: !chosen.totals });
    case 'emptyCells':
      return chosen.emptyCells === 'zero'
        ? offer('Read as missing', { emptyCells: 'missing' })
        : offer('Read as 0', { emptyCells: 'zero' });
    case 'columns':
      return [];
    default:
      return given[option] ? offer('Undo', { [option]: undefined }) : [];
  }
}

/** The other ways in which the choice of an option could go. */
export function alternatives(
  option: keyof ParseOptions,
  chosen: ParseOptions,
  given: ParseOptions,
) {
  // Omitted rows are counted among those of the present reading.
  const reset = given.omitRows ? { omitRows: undefined } : {};
  return others(option, chosen, given).map(
    ({ label, options }): Remedy => ({ label, options: { ...reset, ...options } }),
  );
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

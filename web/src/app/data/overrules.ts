import type { Decision } from '../../input/account.ts';
import { range } from '../../input/grid.ts';
import { SEPARATOR_NAMES } from '../../input/guess/separator.ts';
import { counted } from '../../input/wording.ts';
import type { Remedy } from '../../model/error.ts';
import { capitalised } from '../../model/names.ts';
import { KINDS, type Kind, type ParseOptions, SEPARATORS } from '../../model/reading.ts';
import type { Use } from './excerpt.ts';

const KIND_NAMES: Record<Kind, string> = {
  observations: 'Read as a table',
  distances: 'Read as distances',
  similarities: 'Read as similarities',
};

const offer = (label: string, options: ParseOptions): Remedy[] => [{ label, options }];

/** The other ways in which a decision could go. */
export function alternatives({ option }: Decision, chosen: ParseOptions, given: ParseOptions) {
  switch (option) {
    case 'kind':
      return KINDS.filter((kind) => kind !== chosen.kind).flatMap((kind) =>
        offer(KIND_NAMES[kind], { kind }),
      );
    case 'separator':
      return SEPARATORS.filter((separator) => separator !== chosen.separator).flatMap((separator) =>
        offer(capitalised(SEPARATOR_NAMES[separator]), { separator }),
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
    case undefined:
    case 'columns':
      return [];
    default:
      return given[option] ? offer('Undo', { [option]: undefined }) : [];
  }
}

/** The change of options that gives a column a use. */
export function columnChange(column: number, use: Use, chosen: ParseOptions): ParseOptions {
  if (use === 'label') return { labelColumn: column };
  const columns = { [column]: use };
  return column === chosen.labelColumn ? { columns, labelColumn: undefined } : { columns };
}

/** Adds a change to some options, and drops those that it makes meaningless. */
export function overruled(options: ParseOptions, change: ParseOptions): ParseOptions {
  const next = { ...options, ...change };
  if (change.columns) next.columns = { ...options.columns, ...change.columns };
  if (change.separator) next.columns = next.labelColumn = undefined;
  const keepsRows = 'omitRows' in change || (!options.transpose && 'columns' in change);
  if (!keepsRows) next.omitRows = undefined;
  return Object.fromEntries(Object.entries(next).filter(([, value]) => value !== undefined));
}

/** The options for an edited text. Another text altogether starts afresh. */
export function carriedOver(before: string, after: string, options: ParseOptions): ParseOptions {
  const firstLine = (text: string) => /.*/.exec(text.slice(0, 1000))?.[0];
  const isKeystroke = Math.abs(before.length - after.length) === 1;
  return isKeystroke || firstLine(before) === firstLine(after) ? overruled(options, {}) : {};
}

/** Finds rows of a dataset of n among those that the text has, some of which are left out. */
export function rowsInText(rows: number[], n: number, { omitRows = [] }: ParseOptions): number[] {
  const gone = new Set(omitRows);
  const kept = range(n + gone.size).filter((row) => !gone.has(row));
  return rows.map((row) => kept[row]);
}

export function omission(rows: number[], { omitRows = [], transpose }: ParseOptions): Remedy[] {
  const noun = transpose ? 'column' : 'row';
  const label = `Leave out ${rows.length > 1 ? `these ${counted(rows.length, noun)}` : `this ${noun}`}`;
  return offer(label, { omitRows: [...omitRows, ...rows] });
}

import type { ParseOptions, Source } from '../model/reading.ts';
import { counts } from './guess/series.ts';
import { outcomeOf } from './outcome.ts';

/** The options that hold a text to the rows and measurements that stored format 1 found in it. */
export function asInFormat1({ text, options }: Required<Source>): ParseOptions {
  const pinned: ParseOptions = { pivot: null };
  const { notes, sheet } = outcomeOf(text, { ...pinned, ...options });
  if (!sheet) return { ...pinned, ...options };
  const { body, whole, names = [], reasons } = sheet;
  const keepsLast = body.firsts[body.height - 1] === whole.firsts[whole.height - 1];
  for (const { option, value, reason, rivals } of notes.flatMap(({ choice }) => choice ?? [])) {
    if (reason === 'variances') pinned.kind = 'observations';
    if (reason === 'unlikeOthers' && !counts(names.slice(1).map(Number))) pinned.header = false;
    if (option === 'presence' && rivals?.length) pinned.presence = false;
    // It left out only the summaries that end a table.
    if (option === 'totals' && !value && (keepsLast || reason === 'nested')) pinned.totals = true;
  }
  const texts = reasons.flatMap((reason, j) => (reason === 'units' ? [[j, 'annotation']] : []));
  const columns = { ...Object.fromEntries(texts), ...options.columns };
  return { ...pinned, ...options, ...(texts.length > 0 && { columns }) };
}

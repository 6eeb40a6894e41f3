import { FarlinkError } from '../../model/error.ts';
import type { ParseOptions } from '../../model/reading.ts';
import { split } from '../split.ts';
import { listed, quoted } from '../wording.ts';
import { formatted, opening, type Reader } from './format.ts';

const HEADER = /^\ufeff?#(?:OTU|ASV|Feature) ?ID(?=\t)/im;
const COUNTS: ParseOptions = { kind: 'observations', header: true, pivot: null };

/** The classic table of counts of QIIME and biom. */
export const readOtu: Reader = (text) => {
  const start = opening(text);
  if (!HEADER.test(start)) return undefined;
  const all = split(text, '\t');
  const first = all.column(0, start.length).findIndex((cell) => HEADER.test(`${cell}\t`));
  const grid = all.filter(
    (row) => row === first || (row > first && !all.text(row, 0).startsWith('#')),
  );
  return { grid, implied: { ...COUNTS, labelColumn: 0 }, findings: formatted('an OTU table') };
};

/** The "shared" file of mothur, which has a table for each label: each cutoff between OTUs. */
export const readShared: Reader = (text, given) => {
  if (!/^\s*label\tGroup\tnum\w+\t/i.test(opening(text))) return undefined;
  const all = split(text, '\t');
  const labels = all.column(0);
  const sections = [...new Set(labels)].slice(1);
  const value = given.section ?? (sections.includes('0.03') ? '0.03' : sections[0]);
  if (given.section !== undefined && !sections.includes(value)) {
    const message = `No rows are labelled ${quoted(value)}. Give ${listed(sections.map(quoted))}.`;
    throw new FarlinkError('bad-option', message);
  }
  // Each table may have a header of its own. Otherwise the first one is too long for the rest.
  const header = Math.max(0, labels.lastIndexOf(labels[0], labels.indexOf(value)));
  const grid = all.filter((row) => row === header || labels[row] === value);
  const findings = formatted('an OTU table');
  if (sections.length > 1) {
    grid.widths[0] = Math.min(grid.widths[0], grid.extent(1));
    const rivals = sections.filter((other) => other !== value);
    findings.push({
      option: 'section',
      value,
      ...(given.section ? { reason: 'chosen' } : { rivals }),
    });
  }
  const columns = { 0: 'ignored', 2: 'ignored' } as const;
  return { grid, implied: { ...COUNTS, labelColumn: 1, columns }, findings };
};

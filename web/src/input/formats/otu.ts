import { split } from '../split.ts';
import { opening, type Reader } from './format.ts';

/** Counts of taxa: the classic table of QIIME and biom, and the "shared" file of mothur. */
export const readOtu: Reader = (text, account) => {
  const start = opening(text);
  const isShared = /^\s*label\tGroup\tnum(?:Otus|ASVs)\t/i.test(start);
  const header = /^\ufeff?#(?:OTU|ASV|Feature) ?ID(?=\t)/im;
  if (!isShared && !header.test(start)) return undefined;
  const all = split(text, '\t');
  const first = isShared
    ? 0
    : all.column(0, start.length).findIndex((cell) => header.test(`${cell}\t`));
  account.implied = isShared
    ? { header: true, labelColumn: 1, columns: { 0: 'ignored', 2: 'ignored' } }
    : { header: true, labelColumn: 0 };
  account.implied.kind = 'observations';
  account.note('The text is an OTU table.');
  return all.filter((row) => row === first || (row > first && !all.text(row, 0).startsWith('#')));
};

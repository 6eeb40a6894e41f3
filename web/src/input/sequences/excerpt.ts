import { labelOf, letterOf, type Observations } from '../../model/dataset.ts';
import type { Excerpt } from '../excerpt.ts';

const FIRST_ROWS = 4;
const FIRST_SITES = 60;

/** The start of the first sequences as they were read, with a dash for each missing value. */
export function excerptOfSequences(data: Observations): Excerpt {
  const sites = Math.min(data.d, FIRST_SITES);
  const rows = Array.from({ length: Math.min(data.n, FIRST_ROWS) }, (_, index) => {
    const codes = data.values.subarray(index * data.d, index * data.d + sites);
    const letters = Array.from(codes, (code) => letterOf(data, code)).join('');
    const texts = [labelOf(data, index), sites < data.d ? `${letters}…` : letters];
    return { index, cells: texts.map((text) => ({ text, missing: false, marked: false })) };
  });
  const columns: Excerpt['columns'] = [
    { index: 0, name: '', use: 'label' },
    { index: 1, name: '', use: 'measurement' },
  ];
  return { height: data.n, width: 2, hasHeader: false, isMatrix: false, columns, rows, spans: [] };
}

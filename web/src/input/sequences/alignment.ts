import type { Observations } from '../../model/dataset.ts';
import { counted, quoted } from '../wording.ts';
import { readClustal } from './clustal.ts';
import { readFasta } from './fasta.ts';
import { tableOf } from './letters.ts';
import { readMega } from './mega.ts';

/**
 * Reads aligned sequences, or gives nothing if the text is in none of their formats. Throws a
 * `FarlinkError` if they are not aligned.
 */
export function readAlignment(text: string): { table: Observations; notes: string[] } | undefined {
  const found = readFasta(text) ?? readClustal(text) ?? readMega(text);
  if (!found) return undefined;
  const { table, ditto } = tableOf(text, found);
  const [noun, known] =
    table.holds === 'proteins'
      ? ['protein', 'the twenty residues']
      : ['nucleotide', 'A, C, G and T or U'];
  const notes = [
    `The text is a ${found.format} alignment of ${counted(table.n, `${noun} sequence`)} with ${counted(table.d, 'site')}.`,
    `Only ${known} are compared. Gaps and other letters are missing values.`,
  ];
  if (ditto) notes.push(`A ${quoted(ditto)} stands for the letter of the first sequence.`);
  return { table, notes };
}

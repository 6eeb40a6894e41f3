import { Interleaved, opening, type SequenceReader } from './entry.ts';

/** Other aligners write the format under their own names. Then come a name and its letters. */
const TITLE =
  /^\s*(?:clustal|\w+\b[^\r\n,]* multiple sequence alignment)[^\r\n,\t]*(?=[\r\n]\s*\S+[ \t]+[a-z.*-]+[ \t\d]*[\r\n])/i;

/** A name and its letters, which a count may follow. Or a gap between blocks, or marks under one. */
const LINE = /^(\S+)(.*?)(?:[ \t]\d+)?[ \t]*$|^[ \t]+\S.*|\n[ \t]*(?=[\r\n])|\r[ \t]*(?=\r)/gm;

export const readClustal: SequenceReader = (text) => {
  const title = TITLE.exec(opening(text));
  if (!title) return undefined;
  const sequences = new Interleaved();
  // Clustal cuts long names short, so two in a block can be alike.
  const seen = new Map<string, number>();
  for (const { 1: name, 2: letters, index } of text.matchAll(LINE)) {
    if (index < title[0].length) continue;
    if (name === undefined) {
      seen.clear();
      continue;
    }
    seen.set(name, (seen.get(name) ?? 0) + 1);
    const start = index + name.length;
    sequences
      .entry(name, index, `${seen.get(name)} ${name}`)
      .pieces.push(start, start + letters.length);
  }
  return { format: 'Clustal', entries: sequences.entries };
};

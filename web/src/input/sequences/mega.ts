import type { Annotation } from '../../model/dataset.ts';
import { type Entry, Interleaved, opening, type SequenceReader } from './entry.ts';

/** All but the letters: the title, a name, a statement, a remark, and a comment's brackets. */
const MARKUP = /#mega\b\s*(?:title\b.*)?|#[ \t]*([^\s{[]+)(?:\{(.*?)\})?|![^;]*;?|"[^"]*"|[[\]]/gi;

/** A name may end in its group, as in "_{African}", or in fields, as in "_{city=Paris|year=2020}". */
function annotationsOf(braces: (string | undefined)[]): Annotation[] | undefined {
  const fields = new Map<string, string[]>();
  braces.forEach((inside, row) => {
    for (const field of inside?.split('|') ?? []) {
      const [value, name = 'group'] = field.split('=').reverse();
      if (!fields.has(name)) fields.set(name, Array(braces.length).fill(''));
      (fields.get(name) as string[])[row] = value;
    }
  });
  return fields.size > 0 ? Array.from(fields, ([name, values]) => ({ name, values })) : undefined;
}

/** MEGA's sequence files: statements, then "#name" and letters, in one piece or in blocks. */
export const readMega: SequenceReader = (text) => {
  if (!/^\s*#mega\b/i.test(opening(text))) return undefined;
  const sequences = new Interleaved();
  const braces = new Map<Entry, string>();
  const markup = new RegExp(MARKUP);
  const bracket = /[[\]]/g;
  let format = '';
  let entry: Entry | undefined;
  let from = 0;
  for (let found = markup.exec(text); found; found = markup.exec(text)) {
    const { 0: whole, 1: name, 2: inside, index } = found;
    entry?.pieces.push(from, index);
    if (name)
      entry = sequences.entry(inside === undefined ? name : name.replace(/_$/, ''), index + 1);
    if (entry && inside) braces.set(entry, inside);
    if (/^!\s*format/i.test(whole)) format += whole;
    from = bracket.lastIndex = markup.lastIndex;
    // Comments can be nested.
    for (let depth = whole === '[' ? 1 : 0; depth > 0; ) {
      const next = bracket.exec(text);
      depth = !next ? 0 : next[0] === '[' ? depth + 1 : depth - 1;
      from = markup.lastIndex = next ? bracket.lastIndex : text.length;
    }
  }
  if (!entry) return undefined;
  entry.pieces.push(from, text.length);

  const type = /DataType\s*=\s*(\w+)/i.exec(format)?.[1] ?? '';
  const { entries } = sequences;
  // In a file of distances, the first name has nothing after it.
  const [start, end] = [entries[0].pieces[0], entries[1]?.span[0]];
  if (/^dist/i.test(type) || (!type && !/^[^[]*[a-z]/i.test(text.slice(start, end))))
    return undefined;
  return {
    format: 'MEGA',
    entries,
    holds: /^(prot|amino)/i.test(type) ? 'proteins' : type ? 'nucleotides' : undefined,
    ditto: /(?:Identical|MatchChar)\s*=\s*(\S)/i.exec(format)?.[1] ?? '.',
    annotations: annotationsOf(entries.map((each) => braces.get(each))),
  };
};

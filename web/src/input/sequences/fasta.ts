import { type Entry, opening, type SequenceReader } from './entry.ts';

const HEADER = /^[ \t\ufeff]*([>;])(.*)/gm;

/** A strain's name, such as A/New York/392/2004, goes on past a space. */
const IDENTIFIER = /^\S*\/\S*(?: \S*\/\S*)*|^\S*/;

/** A session of R or Python starts with a prompt too, but has numbers under it. */
function isFasta(start: string): boolean {
  if (!/^\s*(?:;.*[\r\n]\s*)*>/.test(start)) return false;
  const body = start.replace(HEADER, '');
  return /[a-z-]/i.test(body) && !/,|(?:^|[\s;|])[-+.\d]*\d(?:e[-+]?\d+)?(?![^\s;|])/i.test(body);
}

/** A header is an identifier and a description, unless its first word is no name by itself. */
function shorten(entries: Entry[]): void {
  const words = entries.map(({ name }) => IDENTIFIER.exec(name)?.[0] ?? '');
  const areNames =
    entries.some(({ name }, i) => name === words[i]) || words.every((word) => /[\d_|]/.test(word));
  const areGenera = entries.some(({ name }) => /^[A-Z][a-z]*\.? [a-z]+/.test(name));
  if (!areNames || areGenera || new Set(words).size < words.length) return;
  entries.forEach((entry, i) => {
    entry.name = words[i];
  });
}

/** A line that starts with ">" names the letters under it. One that starts with ";" is a comment. */
export const readFasta: SequenceReader = (text) => {
  if (!isFasta(opening(text))) return undefined;
  const entries: Entry[] = [];
  let from = 0;
  for (const { 0: line, 1: mark, 2: name, index } of text.matchAll(HEADER)) {
    entries.at(-1)?.pieces.push(from, index);
    from = index + line.length;
    if (mark === '>') entries.push({ name: name.trim(), span: [index, from], pieces: [] });
  }
  entries.at(-1)?.pieces.push(from, text.length);
  shorten(entries);
  return { format: 'FASTA', entries };
};

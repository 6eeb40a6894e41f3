import { FarlinkError } from '../model/error.ts';
import type { ParseOptions } from '../model/reading.ts';
import { choose, type Stage } from './finding.ts';
import { readAligned } from './formats/aligned.ts';
import { readBrackets } from './formats/brackets.ts';
import { withoutTerminalMarks } from './formats/console.ts';
import { readDelimited } from './formats/delimited.ts';
import type { Layout, Reader } from './formats/format.ts';
import { readGct } from './formats/gct.ts';
import { readJson } from './formats/json.ts';
import { readMarkdown } from './formats/markdown.ts';
import { readMega } from './formats/mega.ts';
import { readOtu, readShared } from './formats/otu.ts';
import { readPhylip } from './formats/phylip.ts';
import { readTyped } from './formats/typed.ts';
import { guessSeparator } from './guess/separator.ts';

/** The formats that show what they are in their first lines. */
const READERS: Reader[] = [
  readMega,
  readGct,
  readOtu,
  readShared,
  readJson,
  readBrackets,
  readTyped,
  readMarkdown,
  readPhylip,
];

/** Cuts a text into cells, by its format or else at a separator. */
export function* layoutOf(marked: string, given: ParseOptions): Stage<Layout> {
  const text = withoutTerminalMarks(marked);
  let layout: Layout | undefined;
  for (const reader of given.separator ? [] : READERS) layout ??= reader(text, given);
  if (!layout) {
    const separator = yield* choose('separator', { given }, () => guessSeparator(text));
    const read = separator === ' ' ? readAligned(text) : readDelimited(text, separator);
    layout = { ...read, implied: { ...read.implied, separator } };
  }
  yield* layout.findings;
  if (layout.grid.height === 0) {
    throw new FarlinkError('no-data', 'There are no data. Paste a table or a distance matrix.');
  }
  return layout;
}

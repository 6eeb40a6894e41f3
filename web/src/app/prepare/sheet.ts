// Taking a second table from the user.

import { annotate } from '../../input/annotate.ts';
import { report } from '../../input/report.ts';
import { quoted } from '../../input/wording.ts';
import type { Dataset } from '../../model/dataset.ts';
import type { Store } from '../../state/store.ts';
import type { Notice, NoticeBoard } from '../notice.ts';

/** A file is judged by this many characters, because it may be a large table of other data. */
const OPENING = 200_000;

const openingOf = (text: string): string =>
  text.length > OPENING ? text.slice(0, text.lastIndexOf('\n', OPENING) + 1) : text;

/** Joins a table to the open data, and gives the notice that says how it went. Throws if it fits nowhere. */
export function addSheet(store: Store, sheet: string): Notice {
  const { given, figure } = store.state;
  // Where it may not fit, the error comes before the analysis has changed.
  if (judgeSheet(given as Dataset, sheet) !== 'fits') annotate(given as Dataset, sheet);
  store.patch({ prepare: { sheet } });
  const { join, joinNotes: notes = [], joinError } = store.state.prepared ?? {};
  if (joinError) throw joinError;
  const run = () => store.patch({ figure: { view: 'heatmap' }, compare: { shown: undefined } });
  const isUnseen = join?.of === 'columns' && figure.view !== 'heatmap';
  return {
    message: notes.join(' '),
    actions: isUnseen ? [{ label: 'Show them in the heatmap', run }] : [],
    lasting: notes.length > 1,
  };
}

/** Whether a text could be a second table for these data, rather than other data. */
export function judgeSheet(data: Dataset, text: string): 'fits' | 'fits nowhere' | 'other data' {
  const opening = openingOf(text);
  const { data: own, columns } = report({ text: opening });
  const hasNumbers = own && (own.kind === 'distances' || own.d > 0);
  const ours = new Set(
    [data.labels ?? [], (data.kind === 'observations' && data.columns) || []].flat(),
  );
  // Numbers under the same headings are a later version of the data, or more of their kind.
  const repeated = columns.filter(({ name, use }) => use !== 'label' && ours.has(name));
  if (own?.kind === 'distances' || (hasNumbers && 2 * repeated.length >= columns.length - 1)) {
    return 'other data';
  }
  try {
    const { rows, unmatched, unused } = annotate(data, opening).join;
    if (rows.length >= Math.min(unmatched.length, unused.length)) return 'fits';
  } catch {
    // No name matches.
  }
  return own && !hasNumbers ? 'fits nowhere' : 'other data';
}

interface Occasion {
  store: Store;
  notices: NoticeBoard;
  /** Whether the open data are the user's, and no example. */
  isOwn: boolean;
  /** Opens the file as data. */
  open(): void;
}

/** Asks what a file is for, if it may be a second table, and says whether it did. */
export function offerSheet(
  { name, text }: { name: string; text: string },
  { store, notices, isOwn, open }: Occasion,
): boolean {
  const { given } = store.state;
  const verdict = given && judgeSheet(given, text);
  if (!given || verdict === 'other data' || (verdict === 'fits nowhere' && !isOwn)) return false;
  const apart = { label: 'Open as other data', run: open };
  try {
    const { of } = annotate(given, openingOf(text)).join;
    const isRow = (of === 'rows') !== Boolean(store.state.reading?.reading.transpose);
    const label = store.analysis.prepare.sheet ? 'Replace the second table' : 'Add as annotations';
    notices.show({
      message: `${quoted(name)} has the names of the ${isRow ? 'rows' : 'columns'} of the open data.`,
      actions: [{ label, run: () => notices.follow(() => addSheet(store, text), [apart]) }, apart],
    });
  } catch (error) {
    notices.showError(error, [apart]);
  }
  return true;
}

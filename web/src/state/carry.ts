// Choices belong to the data for which they were made. This says which outlast a change of text.

import type { Analysis } from '../model/analysis.ts';
import type { Dataset } from '../model/dataset.ts';
import { defaultMetric } from '../model/method.ts';
import { mapSettings } from '../model/settings.ts';

/** Longer texts are judged by their openings. */
const OPENING = 100_000;

const linesOf = (text: string): string[] =>
  text
    .slice(0, OPENING)
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);

/** Whether one line has every cell of the other, as when a column is added or moved. */
function holdsCells(line: string, other = ''): boolean {
  const [few, many] = [line, other]
    .map((each) => each.split(/[\s,;|]+/).sort())
    .sort((a, b) => a.length - b.length);
  let found = 0;
  for (const cell of many) if (cell === few[found]) found++;
  return found === few.length && found > 1;
}

/** Whether a text is a later version of the same data. A shared title or header does not make it so. */
export function isEdit(before: string, after: string): boolean {
  const [old, now] = [linesOf(before), linesOf(after)];
  if (old.length === 0 || now.length === 0) return false;
  if (old.length === now.length && old.filter((line, i) => line !== now[i]).length <= 1)
    return true;
  const [rows, newRows] = [old, now].map((lines) => lines.filter((line) => /\d/.test(line)));
  const present = new Set(newRows);
  const kept = rows.filter((row, i) => present.has(row) || holdsCells(row, newRows[i]));
  return 2 * kept.length > Math.min(rows.length, newRows.length);
}

const digitsOf = (text: string): string => text.replace(/\D+/g, ' ').trim();

/** The analysis with a later version of its text. */
export function edited(analysis: Analysis, text: string): Analysis {
  const settings = mapSettings(analysis, (value, { belongs }) =>
    value && belongs === 'numbers' && digitsOf(text) !== digitsOf(analysis.text)
      ? undefined
      : value,
  );
  return { ...settings, text };
}

/** An analysis of other data, with those choices that were not made for the present `data`. */
export function carriedOver(analysis: Analysis, text: string, data?: Dataset): Analysis {
  const settings = mapSettings(analysis, (value, { belongs }, section) =>
    belongs || section === 'options' ? undefined : value,
  );
  const { method, figure } = settings;
  // A stored analysis names its metric although nobody chose it.
  if (method.metric === 'euclidean' || method.metric === defaultMetric(data)) delete method.metric;
  if (figure.cut && 'height' in figure.cut) delete figure.cut;
  return { ...settings, text };
}

import type { Dataset } from '../model/dataset.ts';
import type { Doubt, ParseOptions } from '../model/reading.ts';
import { doubtOfChoice, doubtOfColumns } from './doubts.ts';
import type { Choice, Finding } from './finding.ts';
import { read } from './read.ts';
import { choiceSentence, factSentence, useSentences } from './sentences.ts';
import type { Sheet } from './sheet.ts';

/** A reading, as far as it went. It has either data or an error. */
export interface Outcome {
  data?: Dataset;
  error?: unknown;
  sheet?: Sheet;
  /** The given options, and each that the format or a guess has settled. */
  chosen: ParseOptions;
  notes: { message: string; choice?: Choice; option?: keyof ParseOptions }[];
  doubts: Doubt[];
}

/** Runs the stages of a reading, and words what they find. */
export function outcomeOf(text: string, given: ParseOptions): Outcome {
  const outcome: Outcome = { chosen: { ...given }, notes: [], doubts: [] };
  const findings: Finding[] = [];
  try {
    const stages = read(text, given);
    let step = stages.next();
    for (; !step.done; step = stages.next()) findings.push(step.value);
    outcome.data = step.value;
  } catch (error) {
    outcome.error = error;
  }
  const { chosen, notes, doubts, data } = outcome;
  const sheet = findings.findLast((finding) => 'sheet' in finding)?.sheet;
  for (const finding of findings) {
    if ('fact' in finding) notes.push({ message: factSentence(finding.fact, finding) });
    else if ('suspected' in finding && sheet) doubts.push(doubtOfColumns(finding, sheet));
    else if ('option' in finding) {
      Object.assign(chosen, { [finding.option]: finding.value });
      const message = choiceSentence(finding, sheet);
      if (message) notes.push({ message, choice: finding, option: finding.option });
      if (finding.rivals?.length) doubts.push(doubtOfChoice(finding));
    }
  }
  if (sheet && 'pivot' in chosen && data?.kind !== 'distances') {
    notes.push(...useSentences(sheet).map((message) => ({ message, option: 'columns' as const })));
  }
  return { ...outcome, sheet };
}

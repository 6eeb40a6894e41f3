// Every note on how a text was read is worded here.

import type { Role, Separator } from '../model/reading.ts';
import type { Choice, Subject } from './finding.ts';
import type { Sheet } from './sheet.ts';
import { counted, listed, MARK_NAMES, quoted, titleOf } from './wording.ts';

/** Each ends a sentence. `$` stands for the piece of the text that it cites. */
const REASONS = {
  chosen: 'as you chose',
  declared: 'the first line says so',
  padded: 'tabs line them up',
  oneColumn: 'there are none, so there is one column',
  withinCells: 'the other marks stand within names or numbers',
  example: 'the text has $',
  semicolons: 'semicolons separate the cells',
  threeDecimals: 'all the numbers have three decimals',

  likeOthers: 'it holds values like the others',
  unlikeOthers: 'its numbers are unlike those under them',
  repeatsLabels: 'it repeats the names of the rows',
  wordsOverNumbers: 'it has words over numbers',
  emptyCorner: 'its first cell is empty',
  oneShort: 'it has a name for each column but the first',
  years: 'it lists years',
  heading: 'it starts with $',
  quotes: 'it is in quotes, unlike the numbers',
  numbering: 'it numbers the columns',
  overMatrix: 'the rows under it form a matrix',
  newWords: 'none of its words comes again',

  inHeader: 'the header has the same names',
  names: 'it holds names',
  ids: 'it holds identifiers',
  noNames: 'no column holds names or identifiers',

  empty: 'no values',
  identifiers: 'identifiers',
  positions: 'genome positions',
  sum: 'it sums up the others',
  text: 'text',
  marks: 'a mark is 1, and none is 0',
  besideMarks: 'beside the presences',
  truths: 'true is 1',
  units: 'without units or errors',
  headings: 'it names the columns',
  counting: 'though it counts the rows',

  summary: 'summaries of the other rows',
  nested: 'the rows within them are listed too',
  records: 'each row gives two names and a value',
  counts: 'the records hold counts',
  noMatrix: 'they form no distance matrix or list of pairs',
  codes: 'the text has codes such as $',
  triangle: 'the numbers form a triangle',
  sameNames: 'the rows and columns have the same names',
  symmetric: 'the square is symmetric',
  diagonal: 'the diagonal holds $',
  titled: 'the text says so',
  variances: 'the diagonal could hold variances',
  errors: 'the other half is smaller throughout, as standard errors are',
};
export type Reason = keyof typeof REASONS;

export const phraseOf = (reason: Reason, quote = ''): string =>
  REASONS[reason].replace('$', () => quoted(quote));

export const namesOf = ({ names = [] }: Subject): string => listed(names.map(quoted));

const FACTS = {
  format: ({ names }) => `The text is ${names}`,
  brackets: () => 'Each pair of brackets holds a row',
  members: ({ names }) => `Each member of the JSON object is a ${names}`,
  comments: ({ count = 0 }) => `Skipped ${counted(count, 'comment line')}`,
  above: ({ names = [] }) =>
    `Skipped ${quoted(names[0])}${names[1] ? ` and ${counted(names.length - 1, 'more line')}` : ''} above the data`,
  below: (subject) => `Skipped ${namesOf(subject)} below the data`,
  beside: (subject) => `Skipped ${namesOf(subject)} beside the data`,
  blocks: ({ count }) => `Joined the ${count} blocks of a wrapped printout`,
  subtracted: ({ count }) => `Each distance is ${count} minus the similarity`,
  correlated: () => 'Each distance is 1 minus the correlation',
  averaged: ({ count = 0 }) => `Averaged the two values of ${counted(count, 'pair')}`,
  places: () => 'The rows are places, and their distances are in kilometres',
  plain: ({ names = [] }) => names[0].replace(/\.$/, ''),
} satisfies Record<string, (subject: Subject) => string>;
export type Fact = keyof typeof FACTS;

export const factSentence = (fact: Fact, subject: Subject): string => `${FACTS[fact](subject)}.`;

export const SEPARATOR_NAMES: Record<Separator, string> = {
  '\t': 'tabs',
  ';': 'semicolons',
  '|': 'bars',
  ',': 'commas',
  ' ': 'spaces',
};

/** Nothing, where there was nothing to decide. */
function outcomeOf(choice: Choice, sheet?: Sheet): string | false | undefined {
  const { names = [], count = 0 } = choice;
  const rows = `${names.length > 1 ? 'rows' : 'row'} ${namesOf(choice)}`;
  const column = (j: number) => `column ${sheet?.names?.[j] ? quoted(sheet.names[j]) : j + 1}`;
  switch (choice.option) {
    case 'separator':
      return `Cells are separated by ${SEPARATOR_NAMES[choice.value]}`;
    case 'section':
      return `Read the rows labelled ${quoted(choice.value)}`;
    case 'header':
      return `The first row is ${choice.value ? 'a header' : 'data'}`;
    case 'annotationRows':
      return names.length > 0 && `The columns are described by the ${rows}`;
    case 'totals':
      return names.length > 0 && `${choice.value ? 'Kept' : 'Left out'} the ${rows}`;
    case 'labelColumn':
      return choice.value === null
        ? 'The rows have no labels'
        : `The labels are in ${column(choice.value)}`;
    case 'presence':
      return choice.value && 'A filled cell is a presence';
    case 'kind':
      return `The numbers are ${choice.value === 'observations' ? 'measurements' : choice.value}`;
    case 'pivot':
      return (
        choice.value !== null &&
        `Made a row of each name in ${column(choice.value[0])}, and a column of each in ${column(choice.value[1])}`
      );
    case 'repeats':
      return `Took the ${choice.value} of repeated records`;
    case 'transpose':
      return `The ${choice.value ? 'columns' : 'rows'} are clustered`;
    case 'decimal':
      return `The decimal mark is a ${MARK_NAMES[choice.value]}`;
    case 'badCells':
      return 'Stray words are missing values';
    case 'emptyCells':
      return `${counted(count, 'value')} ${choice.value === 'zero' ? 'taken as 0' : 'missing'}`;
    case 'halves':
      return choice.value === 'average' ? 'The halves may differ' : `Read the ${choice.value} half`;
    case 'absentPairs':
      return `Gave ${choice.value === 'largest' ? 'the largest distance' : `the value ${choice.value}`} to ${counted(count, 'absent pair')}`;
    case 'omitRows':
      return `Left out ${namesOf(choice)}`;
    default:
      return undefined;
  }
}

export function choiceSentence(choice: Choice, sheet?: Sheet): string | undefined {
  const { reason, quote } = choice;
  const outcome = outcomeOf(choice, sheet);
  const ending = reason ? `${reason === 'chosen' ? ',' : ':'} ${phraseOf(reason, quote)}` : '';
  return outcome ? `${outcome}${ending}.` : undefined;
}

const USES: Record<Role, string> = {
  measurement: 'Measured',
  annotation: 'Kept as annotation',
  shown: 'Shown only',
  ignored: 'Left out',
};

/** The use of each column that is not simply a measurement. */
export function useSentences({ names, roles, reasons, labelColumn }: Sheet): string[] {
  const groups = new Map<string, string[]>();
  roles.forEach((role, j) => {
    const reason = reasons[j];
    const isVoid = reason === 'empty' && !names?.[j];
    if (j === labelColumn || isVoid || (role === 'measurement' && !reason)) return;
    const use = reason ? `${USES[role]} (${phraseOf(reason)})` : USES[role];
    const group = groups.get(use) ?? [];
    groups.set(use, group);
    group.push(titleOf(names, j));
  });
  return [...groups].map(([use, columns]) => `${use}: ${listed(columns)}.`);
}

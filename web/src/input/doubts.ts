// Every doubt is worded here. Its last remedy keeps the present reading.

import type { Remedy } from '../model/error.ts';
import type { Doubt, ParseOptions, Role } from '../model/reading.ts';
import type { Choice, Suspicion } from './finding.ts';
import { remedyFor } from './remedies.ts';
import { namesOf } from './sentences.ts';
import type { Sheet } from './sheet.ts';
import { counted, listed, quoted, titleOf } from './wording.ts';

function questionOf(choice: Choice): string {
  const { value, rivals = [], quote = '', count = 0 } = choice;
  switch (choice.option) {
    case 'header':
      return value
        ? 'The first row is read as a header, but it may be data.'
        : 'The first row is read as data, but its numbers may name the columns.';
    case 'annotationRows':
      return `The row ${quoted(quote)} may describe the columns, or be an item to cluster.`;
    case 'totals':
      return value
        ? `${namesOf(choice)} is clustered, but it may sum up the other rows.`
        : `Left out, for summing up other rows: ${namesOf(choice)}.`;
    case 'presence':
      return 'Each filled cell is read as a presence, and each empty one as an absence.';
    case 'pivot':
      return value
        ? 'The rows are read as records, and gathered into a table.'
        : 'The rows may be records, to be gathered into a table.';
    case 'emptyCells':
      return `No record gives ${counted(count, 'value')} of the table. They are ${value === 'zero' ? 'taken as 0' : 'missing'}.`;
    case 'halves':
      return `The halves differ. The ${value} one is read, and the other taken for standard errors.`;
    case 'section':
      return `The file has several tables. The one labelled ${quoted(choice.value)} is read.`;
    case 'transpose':
      return 'The members of the JSON object are clustered, but pandas writes columns so.';
    default:
      return `The numbers are read as ${value === 'observations' ? 'measurements' : value}, but they may be ${rivals[0] === 'observations' ? 'a table' : rivals[0]}.`;
  }
}

/** The doubt that a choice with rivals raises. */
export function doubtOfChoice(choice: Choice): Doubt {
  const { option, value, rivals = [] } = choice;
  const others = rivals.map((rival) => remedyFor(choice, rival));
  const keep = { label: 'Keep as it is', options: { [option]: value } };
  return { message: questionOf(choice), remedies: [...others, keep] };
}

const SUSPECTED = {
  count: 'number or rank the rows',
  code: 'hold codes for classes',
  date: 'hold years or dates',
  place: 'be coordinates',
  total: 'sum up the others',
};

function assign(label: string, columns: number[], role: Role, more?: ParseOptions): Remedy {
  const roles = Object.fromEntries(columns.map((j) => [j, role]));
  return { label, options: { columns: roles, ...more } };
}

export function doubtOfColumns(
  { suspected, columns, others = [] }: Suspicion,
  sheet: Sheet,
): Doubt {
  const titles = listed(columns.map((j) => titleOf(sheet.names, j)));
  const [them, are] = columns.length > 1 ? ['them', 'are'] : ['it', 'is'];
  const remedies: Remedy[] = [];
  if (suspected === 'text') {
    if (others.length > 1) {
      remedies.push(
        assign('A filled cell is a presence', others, 'measurement', { presence: true }),
      );
    }
    remedies.push(
      assign('Measure them', columns, 'measurement'),
      assign('Keep as text', columns, 'annotation'),
    );
    return { message: `Most columns hold text, and are not measured: ${titles}.`, remedies };
  }
  if (suspected === 'count' && sheet.labelColumn === null) {
    const options = assign('', columns, 'ignored', { labelColumn: columns[0] }).options;
    remedies.push({ label: 'Use as labels', options });
  }
  remedies.push(
    suspected === 'code' || suspected === 'date'
      ? assign(`Only show ${them}`, columns, 'shown')
      : assign(`Leave ${them} out`, columns, 'ignored'),
  );
  if (others.length > 0) remedies.push(assign('Cluster by place', others, 'ignored'));
  remedies.push(assign(`Measure ${them}`, columns, 'measurement'));
  const subject = titles.replace(/^c/, 'C');
  return { message: `${subject} ${are} measured, but may ${SUSPECTED[suspected]}.`, remedies };
}

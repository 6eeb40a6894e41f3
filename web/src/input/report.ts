import type { Dataset } from '../model/dataset.ts';
import { FarlinkError, type Place, type Remedy } from '../model/error.ts';
import type { Doubt, ParseOptions, Source, Use } from '../model/reading.ts';
import { ROLES } from '../model/reading.ts';
import { type Excerpt, excerptOf, spansOfRows } from './excerpt.ts';
import { outcomeOf } from './outcome.ts';
import { alternatives } from './remedies.ts';
import { phraseOf } from './sentences.ts';
import { excerptOfSequences } from './sequences/excerpt.ts';
import type { Sheet } from './sheet.ts';

/** An error as plain data, which can leave a worker. */
export interface Fault {
  /** Absent unless it is a FarlinkError. */
  code?: FarlinkError['code'];
  place?: Place;
  message: string;
  remedies: Remedy[];
  /** The stretches of the text to highlight. */
  spans: NonNullable<Place['span']>[];
}

/** A sentence on how the text was read, and the other ways in which it could be. */
export interface Decision {
  message: string;
  /** The option that it settles, if any. */
  option?: keyof ParseOptions;
  remedies: Remedy[];
}

/** A column of the text. */
export interface Column {
  index: number;
  /** Its heading, which may be empty. */
  name: string;
  use: Use;
  /** Why it has that use, in a few words. */
  reason?: string;
}

/** All that there is to show of one reading. */
export interface Report {
  data?: Dataset;
  fault?: Fault;
  doubts: Doubt[];
  decisions: Decision[];
  /** Options under which `parse` gives the same dataset, with nothing left to a guess. */
  reading: ParseOptions;
  columns: Column[];
  excerpt?: Excerpt;
}

export function faultOf(error: unknown): Fault {
  const message = error instanceof Error ? error.message : String(error);
  if (!(error instanceof FarlinkError)) return { message, remedies: [], spans: [] };
  const { code, place, remedies } = error;
  const spans = [place.span, place.mirror].filter((span) => span !== undefined);
  return { message, code, place, remedies, spans };
}

/** Reads a source. The excerpt takes in its fault, or else the dataset's rows named in `marked`. */
export function report({ text, options = {} }: Source, marked: number[] = []): Report {
  const { data, error, sheet, chosen, notes, doubts } = outcomeOf(text, options);
  const fault = data ? undefined : faultOf(error);
  const decisions = notes.map(({ message, option, choice }) => ({
    message,
    option,
    remedies: choice ? alternatives(choice, options) : [],
  }));
  const columns = sheet ? columnsOf(sheet) : [];
  const isTable = sheet && data?.kind === 'observations';
  const reading = {
    ...chosen,
    ...(isTable && { labelColumn: sheet.labelColumn, ...rolesOf(columns) }),
  };
  const excerpt = sheet
    ? excerptOf(sheet, chosen, fault?.spans ?? spansOfRows(sheet, chosen, marked))
    : data?.kind === 'observations'
      ? excerptOfSequences(data)
      : undefined;
  return { data, fault, doubts, decisions, reading, columns, excerpt };
}

function columnsOf({ roles, names, labelColumn, reasons }: Sheet): Column[] {
  return roles.map((role, index) => ({
    index,
    name: names?.[index] ?? '',
    use: index === labelColumn ? 'label' : role,
    reason: reasons[index] && phraseOf(reasons[index]),
  }));
}

/** The commonest role, and the columns that have another. */
function rolesOf(all: Column[]): ParseOptions {
  const counts = ROLES.map((role) => all.filter(({ use }) => use === role).length);
  const otherColumns = ROLES[counts.indexOf(Math.max(...counts))];
  const columns: ParseOptions['columns'] = {};
  for (const { index, use } of all)
    if (use !== 'label' && use !== otherColumns) columns[index] = use;
  return { columns, otherColumns };
}

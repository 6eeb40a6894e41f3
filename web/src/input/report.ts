import type { Dataset } from '../model/dataset.ts';
import { FarlinkError, type Place, type Remedy } from '../model/error.ts';
import type { Doubt, ParseOptions, Source, Use } from '../model/reading.ts';
import { ROLES } from '../model/reading.ts';
import { Account } from './account.ts';
import { type Excerpt, excerptOf, spansOfRows } from './excerpt.ts';
import { read } from './parse.ts';
import { alternatives } from './remedies.ts';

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
  return { code, place, message, remedies, spans: place.span ? [place.span] : [] };
}

/** Reads a source. The excerpt takes in its fault, or else the dataset's rows named in `marked`. */
export function report({ text, options = {} }: Source, marked: number[] = []): Report {
  const account = new Account(options);
  let data: Dataset | undefined;
  let fault: Fault | undefined;
  try {
    data = read(text, account);
  } catch (error) {
    fault = faultOf(error);
  }
  const spans = fault?.spans ?? spansOfRows(account, marked);
  const { chosen, given, doubts } = account;
  const decisions = account.decisions.map(({ reason, option }) => ({
    message: reason,
    option,
    remedies: option ? alternatives(option, chosen, given) : [],
  }));
  const columns = columnsOf(account);
  const reading = { ...given, ...chosen, ...(data?.kind === 'observations' && rolesOf(columns)) };
  return { data, fault, doubts, decisions, reading, columns, excerpt: excerptOf(account, spans) };
}

function columnsOf({ sheet }: Account): Column[] {
  return (sheet?.roles ?? []).map((role, index) => ({
    index,
    name: sheet?.names?.[index] ?? '',
    use: index === sheet?.labelColumn ? 'label' : role,
    reason: sheet?.reasons[index],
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

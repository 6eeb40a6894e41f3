// The tables that tell of the groups, as work for the notice board.

import { distanceMatrix } from '../../engine/distances.ts';
import { groupExtents } from '../../engine/groups.ts';
import { tableClip } from '../../export/clipboard.ts';
import { csvPieces, type Table } from '../../export/csv.ts';
import { dataCsv } from '../../export/data.ts';
import { profilesCsv } from '../../export/profiles.ts';
import { tableBack } from '../../export/table-back.ts';
import { originalTable } from '../../input/original.ts';
import type { Analysis } from '../../model/analysis.ts';
import { type Clustering, originOf } from '../../model/clustering.ts';
import { selectRows } from '../../model/select.ts';
import { contributionsOf, profilesOf } from '../../state/profiles.ts';
import { copy, saveText } from '../deliver.ts';
import type { Notice } from '../notice.ts';

function tableOf(
  analysis: Clustering,
  { text, options, reading }: Analysis,
  only?: Int32Array,
): Table {
  const original = originalTable({ text, options: { ...options, ...reading } });
  return tableBack(analysis, originOf(analysis), original, only);
}

export function saveTable(
  name: string,
  analysis: Clustering,
  saved: Analysis,
  only?: Int32Array,
): Promise<Notice> {
  const table = tableOf(analysis, saved, only);
  return saveText(`${name}.${table.separator === '\t' ? 'tsv' : 'csv'}`, csvPieces(table));
}

export function copyTable(analysis: Clustering, saved: Analysis): Promise<Notice> {
  return copy('table', tableClip(tableOf(analysis, saved)));
}

export async function saveDistances({ data, method, tree }: Clustering): Promise<Notice> {
  const ordered = selectRows(await distanceMatrix(data, method), tree.order);
  return saveText('farlink-distances.csv', dataCsv(ordered));
}

export async function saveProfiles(analysis: Clustering, groups: Int32Array): Promise<Notice> {
  const extents = await groupExtents(analysis.data, groups, analysis.method);
  const profiles = profilesOf(analysis, groups, extents, await contributionsOf(analysis, groups));
  return saveText('farlink-profiles.csv', profilesCsv(profiles));
}

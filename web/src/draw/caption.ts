import type { Distances } from '../model/dataset.ts';
import { basisFor } from '../model/heatmap.ts';
import { withUnit } from '../model/names.ts';
import { axisTitle } from './describe.ts';
import type { Heatmap } from './heatmap-scene.ts';
import { SUPPORT_NOTE } from './merge-marks.ts';
import type { Scene } from './scene.ts';
import { shownSimilarity } from './similarity.ts';
import { formatNumber } from './text.ts';
import { thresholdNote } from './thresholds.ts';

/** Merges at this height say only that the data gave nothing nearer. */
function absentNote({ absentPairs, sameness }: Distances): string[] {
  if (!absentPairs) return [];
  const { distance, similarity } = absentPairs;
  const value =
    similarity === undefined
      ? `a distance of ${formatNumber(distance)}`
      : `a similarity of ${formatNumber(similarity)}${sameness === 100 ? '%' : ''}`;
  return [`Pairs with no value were given ${value}.`];
}

/** What a reader must know that the marks do not show. */
export function captionOf(scene: Scene, live: boolean): string[] {
  const { heatmap, options } = scene;
  const notes: string[] = [];
  if (options.caption === false) return notes;
  const rows = axisTitle(options);
  if (scene.orientation === 'radial') notes.push(`Radial axis: ${rows}`);
  else if (heatmap) notes.push(...heatmapNotes(scene, heatmap, rows));
  if (!live && options.cutLine !== false && options.cut && 'height' in options.cut) {
    const { height } = options.cut;
    const similarity = shownSimilarity(options)?.format(+height.toPrecision(4));
    const level = similarity ? `${similarity}%` : withUnit(formatNumber(height), options);
    notes.push(`Dashed line: the cut, at ${level}.`);
  }
  if (options.thresholds?.length) notes.push(thresholdNote(options.thresholds));
  if (options.data?.kind === 'distances') notes.push(...absentNote(options.data));
  if (options.branchSupport) notes.push(SUPPORT_NOTE);
  return [...notes, ...(scene.notes ?? [])];
}

const BASIS_NAMES = { values: 'the values', rows: 'row z-scores', columns: 'column z-scores' };

function heatmapNotes(
  { options, placement, split }: Scene,
  heatmap: Heatmap,
  rows: string,
): string[] {
  const { columns } = heatmap;
  const { method, basis } = ('tree' in columns && options.columnTree) || {};
  const apart = basis && basis !== basisFor(options.method) ? `, of ${BASIS_NAMES[basis]}` : '';
  const across = columns === placement ? rows : method && axisTitle({ method }) + apart;
  const notes = [`${across === rows ? 'Row and column trees' : 'Row tree'}: ${rows}`];
  if (across && across !== rows) notes.push(`Column tree: ${across}`);
  if (split || ('roots' in columns && columns.roots.length > 1))
    notes.push('Each block has its own part of the whole tree.');
  return notes;
}

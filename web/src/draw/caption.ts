import { axisTitle } from './describe.ts';
import { SUPPORT_NOTE } from './merge-marks.ts';
import type { Scene } from './scene.ts';
import { shownSimilarity } from './similarity.ts';
import { formatNumber } from './text.ts';
import { thresholdNote } from './thresholds.ts';

/** What a reader must know that the marks do not show. */
export function captionOf(scene: Scene, live: boolean): string[] {
  const { heatmap, options } = scene;
  const notes: string[] = [];
  if (options.caption === false) return notes;
  const rows = axisTitle(options);
  const method = heatmap && options.columnTree?.method;
  const columns = heatmap?.columns === scene.placement ? rows : method && axisTitle({ method });
  if (scene.orientation === 'radial') notes.push(`Radial axis: ${rows}`);
  else if (heatmap)
    notes.push(`${columns === rows ? 'Row and column trees' : 'Row tree'}: ${rows}`);
  if (columns && columns !== rows) notes.push(`Column tree: ${columns}`);
  if (!live && options.cutLine !== false && options.cut && 'height' in options.cut) {
    const { height } = options.cut;
    const similarity = shownSimilarity(options)?.format(+height.toPrecision(4));
    const level = similarity ? `${similarity}%` : formatNumber(height);
    notes.push(`Dashed line: the cut, at ${level}.`);
  }
  if (options.thresholds?.length) notes.push(thresholdNote(options.thresholds));
  if (options.branchSupport) notes.push(SUPPORT_NOTE);
  return [...notes, ...(scene.notes ?? [])];
}

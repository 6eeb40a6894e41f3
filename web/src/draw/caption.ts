import { axisTitle } from './describe.ts';
import { SUPPORT_NOTE } from './merge-marks.ts';
import type { Scene } from './scene.ts';
import { formatNumber } from './text.ts';
import { thresholdNote } from './thresholds.ts';

/** What a reader must know that the marks do not show. */
export function captionOf(scene: Scene, live: boolean): string[] {
  const { heatmap, options } = scene;
  const notes: string[] = [];
  const rows = axisTitle(options);
  const method = heatmap && options.columnTree?.method;
  const columns = heatmap?.columns === scene.placement ? rows : method && axisTitle({ method });
  if (scene.orientation === 'radial') notes.push(`Radial axis: ${rows}`);
  else if (heatmap)
    notes.push(`${columns === rows ? 'Row and column trees' : 'Row tree'}: ${rows}`);
  if (columns && columns !== rows) notes.push(`Column tree: ${columns}`);
  if (!live && options.cut && 'height' in options.cut) {
    notes.push(`Dashed line: the cut, at ${formatNumber(options.cut.height)}.`);
  }
  if (options.thresholds?.length) notes.push(thresholdNote(options.thresholds));
  if (options.branchSupport) notes.push(SUPPORT_NOTE);
  return notes;
}

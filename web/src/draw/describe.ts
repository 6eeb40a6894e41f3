import { labelOf } from '../model/dataset.ts';
import { linkageOf, metricOf } from '../model/method.ts';
import { capitalised, heightName, LINKAGE_NAMES } from '../model/names.ts';
import type { Tree } from '../model/tree.ts';
import { heightGiving } from '../tree/cut.ts';
import type { SceneOptions } from './options.ts';
import type { Scene } from './scene.ts';
import { shownSimilarity } from './similarity.ts';
import { counted, formatNumber } from './text.ts';

const MOST_NAMED_ROWS = 30;

/** What the heights measure, such as "Euclidean distance (complete linkage)". */
export function axisTitle(options: SceneOptions): string {
  if (options.axisTitle !== undefined) return options.axisTitle;
  const { data, method } = options;
  const similarity = shownSimilarity(options)?.name;
  if (!method) return similarity ?? 'Height';
  const heights = data?.kind === 'distances' ? 'distance' : heightName(metricOf(method, data));
  const linkage =
    method.algorithm === 'clink' ? 'CLINK' : `${LINKAGE_NAMES[linkageOf(method)]} linkage`;
  return capitalised(`${similarity ?? heights} (${linkage})`);
}

/** The figure in a few sentences, for those who cannot see it. */
export function describeScene({ tree, placement, options, cut, heatmap, points }: Scene): string {
  const { reached } = placement;
  const beside = heatmap ? ', with a heatmap' : points ? ', with a scatter plot' : '';
  const sentences = [
    `Dendrogram of ${counted(tree.n, 'row')}${beside}`,
    `${axisTitle({ data: options.data, method: options.method })} runs from 0 to ${formatNumber(reached[tree.n - 2])}`,
  ];
  if (options.title) sentences.unshift(options.title);
  if (cut && options.cut) {
    const groups = counted(cut.count, 'group');
    const exists = heightGiving(tree, options.cut) !== undefined;
    sentences.push(
      exists
        ? `A cut at ${formatNumber(cut.height)} gives ${groups}`
        : `A cut that no height matches gives ${groups}`,
    );
  }
  if (tree.ties.length)
    sentences.push(`Row order decided ${counted(tree.ties.length, 'tied merge')}`);
  if (tree.n <= MOST_NAMED_ROWS) sentences.push(...listRows(tree, cut?.groups, cut?.names));
  return `${sentences.join('. ')}.`;
}

function listRows(tree: Tree, groups?: Int32Array, names: string[] = []): string[] {
  const lists: string[][] = [];
  for (const row of tree.order) {
    const index = groups ? groups[row] - 1 : 0;
    lists[index] = [...(lists[index] ?? []), labelOf(tree, row)];
  }
  return lists.map(
    (rows, i) => `${groups ? names[i] || `Group ${i + 1}` : 'In order'}: ${rows.join(', ')}`,
  );
}

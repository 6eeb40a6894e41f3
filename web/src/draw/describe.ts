import { linkageOf } from '../model/method.ts';
import { capitalised, LINKAGE_NAMES, METRIC_NAMES } from '../model/names.ts';
import type { SceneOptions } from './options.ts';
import type { Scene } from './scene.ts';
import { counted, formatNumber } from './text.ts';

/** What the heights measure, such as "Euclidean distance (complete linkage)". */
export function axisTitle({ data, method }: Pick<SceneOptions, 'data' | 'method'>): string {
  if (!method) return 'Height';
  const metric = data?.kind === 'distances' ? '' : `${METRIC_NAMES[method.metric ?? 'euclidean']} `;
  const linkage =
    method.algorithm === 'clink' ? 'CLINK' : `${LINKAGE_NAMES[linkageOf(method)]} linkage`;
  return capitalised(`${metric}distance (${linkage})`);
}

/** The figure in a few sentences, for those who cannot see it. */
export function describeScene({ placement, options, cut, heatmap, points }: Scene): string {
  const { tree, reached } = placement;
  const beside = heatmap ? ', with a heatmap' : points ? ', with a scatter plot' : '';
  const sentences = [
    `Dendrogram of ${counted(tree.n, 'row')}${beside}`,
    `${axisTitle(options)} runs from 0 to ${formatNumber(reached[tree.n - 2])}`,
  ];
  if (options.title) sentences.unshift(options.title);
  if (cut)
    sentences.push(`A cut at ${formatNumber(cut.height)} gives ${counted(cut.count, 'group')}`);
  if (tree.ties.length)
    sentences.push(`Row order decided ${counted(tree.ties.length, 'tied merge')}`);
  return `${sentences.join('. ')}.`;
}

import { choice } from '../engine/method.ts';
import { FarlinkError } from '../model/error.ts';
import { ORIENTATIONS, VIEWS } from '../model/figure.ts';
import { type HeatmapSettings, shadingOf } from '../model/heatmap.ts';
import { HEATMAP } from '../model/heatmap-settings.ts';
import type { Tree } from '../model/tree.ts';
import type { SceneOptions } from './options.ts';
import { needsOrdination } from './plane.ts';

function refuse(message: string): never {
  throw new FarlinkError('bad-option', message);
}

/** Refuses a caller's options where they would draw nothing, or a figure of other data. */
export function checkOptions(
  tree: Tree,
  options: SceneOptions,
  lengths: Record<string, number | undefined>,
): void {
  const { view = 'tree', orientation = 'horizontal', shading, data, method } = options;
  const { distances, ordination, columnTree, branchSupport } = options;
  choice('view', view, VIEWS);
  choice('orientation', orientation, ORIENTATIONS);
  for (const [name, { type }] of Object.entries(HEATMAP)) {
    const value = options[name as keyof HeatmapSettings];
    if (value !== undefined && !type.accepts(value))
      refuse(`The option "${name}" is “${value}”. It should be ${type.wanted}.`);
  }
  for (const [name, pixels = 1] of Object.entries(lengths)) {
    if (!(Number.isFinite(pixels) && pixels > 0))
      refuse(`The ${name} is “${pixels}”. Give a number of pixels.`);
  }
  if (view === 'heatmap' && !data)
    refuse('A heatmap needs the data behind the tree, as the option "data".');
  const table = view === 'heatmap' && data?.kind === 'observations';
  if (table && !distances && shadingOf(data, method, shading) === 'distances')
    refuse('A heatmap of a table’s distances needs them, as the option "distances".');
  if (view === 'scatter' && !ordination && needsOrdination(data, method))
    refuse('A scatter plot needs two columns as the option "data", or the option "ordination".');

  const match = (option: string, found: number | undefined, expected: number, noun: string) => {
    if (found === undefined || found === expected) return;
    refuse(`The option "${option}" is for ${found} ${noun}, but the figure has ${expected}.`);
  };
  match('data', data?.n, tree.n, 'rows');
  match('distances', distances?.n, tree.n, 'rows');
  match('ordination', ordination?.x.length, tree.n, 'rows');
  match('branchSupport', branchSupport?.length, tree.n - 1, 'merges');
  if (data?.kind === 'observations') match('columnTree', columnTree?.n, data.d, 'columns');
}

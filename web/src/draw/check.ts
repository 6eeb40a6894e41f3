import { choice } from '../engine/method.ts';
import { FarlinkError } from '../model/error.ts';
import { ORIENTATIONS, VIEWS } from '../model/figure.ts';
import { SHADINGS, shadingOf } from '../model/heatmap.ts';
import type { Tree } from '../model/tree.ts';
import type { SceneOptions } from './options.ts';
import { needsOrdination } from './plane.ts';

function refuse(message: string): never {
  throw new FarlinkError('bad-option', message);
}

/** Refuses a caller's options where they would draw nothing, or a figure of other data. */
export function checkOptions(
  tree: Tree,
  {
    view = 'tree',
    orientation = 'horizontal',
    shading,
    distances,
    data,
    method,
    ordination,
    columnTree,
    branchSupport,
  }: SceneOptions,
  lengths: Record<string, number | undefined>,
): void {
  choice('view', view, VIEWS);
  choice('orientation', orientation, ORIENTATIONS);
  choice('shading', shading ?? 'values', SHADINGS);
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

// Recognises skewed counts, and gives the usual ways to prepare them.

import type { Observations } from '../../model/dataset.ts';
import type { Method } from '../../model/method.ts';
import { type Margin, otherMargin, type Transform } from '../../model/transform.ts';

export interface Recipe {
  name: string;
  /** What it does, in a few words. */
  hint: string;
  /** They speak of the table as it was written. */
  transforms: Transform[];
  method: Method;
}

/** A table is judged from about this many of its values. */
const SAMPLE_VALUES = 20_000;
/** In skewed counts, the greatest is this many times the median of those above zero. */
const LEAST_SKEW = 10;
const FEWEST_GENES = 400;
const FEWEST_SPECIES = 6;
/** Genes differ far more from each other than a gene does between samples. */
const LEAST_SHARE_BETWEEN_GENES = 0.7;
/** Most species are absent from many sites. */
const LEAST_SHARE_OF_ZEROS = 0.3;

export function geneRecipe(genes: Margin, samples: number, top = 500): Recipe {
  return {
    name: 'Gene counts',
    hint: `Per million, drop the rare, log, the ${top} most variable, z-scores`,
    transforms: [
      { name: 'total', of: otherMargin(genes), to: 1e6 },
      { name: 'present', of: genes, above: 1, least: Math.min(3, Math.ceil(samples / 2)) },
      { name: 'log' },
      { name: 'variable', of: genes, top },
      { name: 'zscore', of: genes },
    ],
    method: { scale: undefined },
  };
}

const SPECIES: Recipe = {
  name: 'Species abundances',
  hint: 'Square root, Bray-Curtis',
  transforms: [{ name: 'root' }],
  method: { metric: 'braycurtis', scale: undefined },
};

/** Evenly spaced rows, or columns if there are more of those, without their missing values. */
function sampleLines({ n, d, values }: Observations): number[][] {
  const [long, short, step, stride] = n >= d ? [n, d, d, 1] : [d, n, 1, d];
  const count = Math.min(long, Math.max(20, Math.ceil(SAMPLE_VALUES / short)));
  return Array.from({ length: count }, (_, i) => {
    const start = Math.floor((i * long) / count) * step;
    const line = Array.from({ length: short }, (_, k) => values[start + k * stride]);
    return line.filter((value) => !Number.isNaN(value));
  });
}

function squares(values: number[]): number {
  const mean = values.reduce((sum, x) => sum + x, 0) / values.length;
  return values.reduce((sum, x) => sum + (x - mean) ** 2, 0);
}

function shareBetween(lines: number[][]): number {
  const logs = lines.map((line) => line.map(Math.log1p));
  return 1 - logs.reduce((sum, line) => sum + squares(line), 0) / squares(logs.flat());
}

/** The recipes that suit a table, the likelier first. None unless it holds skewed counts. */
export function recipesFor(data: Observations, transposed = false): Recipe[] {
  const { n, d } = data;
  if (data.holds || Math.min(n, d) < 3) return [];
  const lines = sampleLines(data);
  const sorted = Float64Array.from(lines.flat()).sort();
  const zeros = sorted.findIndex((value) => value > 0);
  const median = sorted[(zeros + sorted.length) >> 1];
  if (zeros < 0 || sorted[0] < 0 || sorted[sorted.length - 1] < LEAST_SKEW * median) return [];

  const [long, short] = [Math.max(n, d), Math.min(n, d)];
  const genes = geneRecipe(n >= d === transposed ? 'columns' : 'rows', short);
  const isSparse = short >= FEWEST_SPECIES && zeros >= LEAST_SHARE_OF_ZEROS * sorted.length;
  const areGenes = long >= FEWEST_GENES && shareBetween(lines) >= LEAST_SHARE_BETWEEN_GENES;
  if (areGenes) return isSparse ? [genes, SPECIES] : [genes];
  if (!isSparse) return [];
  // Single cells' counts are as sparse as a survey's.
  return long >= FEWEST_GENES ? [SPECIES, genes] : [SPECIES];
}

import { counted } from '../draw/text.ts';
import type { Observations } from '../model/dataset.ts';
import { type Linkage, linkageOf, type Method, type Metric } from '../model/method.ts';
import { LINKAGE_NAMES, METRIC_NAMES } from '../model/names.ts';
import { groupCount } from '../tree/cut.ts';
import { type Analysis, hasMissingValues } from './analysis.ts';

const LINKAGE_GLOSSES: Partial<Record<Linkage, string>> = {
  average: 'UPGMA',
  weighted: 'WPGMA',
  ward: 'ward.D2',
  ward1: 'ward.D',
  centroid: 'UPGMC',
  median: 'WPGMC',
};

const METRIC_GLOSSES: Partial<Record<Metric, string>> = {
  correlation: "1 - Pearson's r",
  abscorrelation: '1 - |r|',
  spearman: "1 - Spearman's rho",
  jaccard: 'on presence and absence',
};

const SCALING = {
  none: '',
  zscore: ', each standardised to mean 0 and standard deviation 1',
  range: ', each scaled to the range 0 to 1',
};

const glossed = (name: string, gloss?: string): string => (gloss ? `${name} (${gloss})` : name);

function linkagePhrase(method: Method): string {
  if (method.algorithm === 'clink') {
    return 'the CLINK algorithm (Defays 1977), an approximation to complete linkage that depends on row order,';
  }
  const linkage = linkageOf(method);
  return glossed(`${LINKAGE_NAMES[linkage]} linkage`, LINKAGE_GLOSSES[linkage]);
}

function distancePhrase(data: Observations, method: Method): string {
  const { metric = 'euclidean', p = 2, scale = 'none' } = method;
  if (metric === 'greatcircle') return 'great-circle distances in kilometres';
  if (metric === 'differences') {
    return `the number of differences over ${counted(data.d, 'column')}`;
  }
  const gloss = metric === 'minkowski' ? `p = ${p}` : METRIC_GLOSSES[metric];
  const variables = data.d + (metric === 'gower' ? (data.annotations?.length ?? 0) : 0);
  const distances = glossed(`${METRIC_NAMES[metric]} distances`, gloss);
  return `${distances} over ${counted(variables, 'variable')}${SCALING[scale]}`;
}

/** How the tree was made, for the methods section of a paper. It holds none of the user's text. */
export function methodsText(analysis: Analysis): string {
  const { data, method, figure, tree, groups } = analysis;
  const distances =
    data.kind === 'distances' ? 'the given distances' : distancePhrase(data, method);
  const sentences = [
    `We clustered ${counted(data.n, 'item')} hierarchically in Farlink, using ${linkagePhrase(method)} on ${distances}.`,
  ];
  if (hasMissingValues(data)) {
    sentences.push('Where values were missing, two items were compared on the variables both had.');
  }
  if (tree.ties.length > 0) {
    sentences.push(
      `Tied distances, in ${counted(tree.ties.length, 'merge')}, were resolved by row order.`,
    );
  }
  if (figure.cut && groups) {
    const where = 'height' in figure.cut ? ` at height ${figure.cut.height}` : '';
    sentences.push(`The tree was cut${where} into ${counted(groupCount(tree, groups), 'group')}.`);
  }
  if (figure.leafOrder === 'optimal') {
    sentences.push('Leaves were ordered optimally (Bar-Joseph et al. 2001).');
  }
  return sentences.join(' ');
}

import { counted } from '../draw/text.ts';
import { REPLICATES } from '../engine/analysis.ts';
import { type Clustering, hasMissingValues, originOf } from '../model/clustering.ts';
import { categoriesOf, type Dataset, type Observations } from '../model/dataset.ts';
import { logFormula, rootName, shown } from '../model/effects.ts';
import {
  isExactComplete,
  type Linkage,
  linkageOf,
  type Method,
  type Metric,
  metricOf,
} from '../model/method.ts';
import { LINKAGE_NAMES, METRIC_NAMES, withUnit } from '../model/names.ts';
import type { Origin } from '../model/origin.ts';
import { type DoneStep, otherMargin } from '../model/transform.ts';
import { groupCount } from '../tree/cut.ts';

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

function extentOf({ holds, d }: Observations, more: number): string {
  if (holds === 'alleles') return `${shown(d)} ${d === 1 ? 'locus' : 'loci'}`;
  if (holds === 'nucleotides') return counted(d, 'aligned nucleotide site');
  return holds === 'proteins' ? counted(d, 'aligned residue') : counted(d + more, 'variable');
}

function distancePhrase(data: Dataset, method: Method): string {
  if (data.kind === 'distances') return 'the given distances';
  const { p = 2, scale = 'none' } = method;
  const metric = metricOf(method, data);
  if (metric === 'greatcircle') return 'great-circle distances in kilometres';
  const extent = extentOf(data, metric === 'gower' ? categoriesOf(data).length : 0);
  if (metric === 'differences') return `the number of differences over ${extent}`;
  const gloss = metric === 'minkowski' ? `p = ${p}` : METRIC_GLOSSES[metric];
  const distances = glossed(`${METRIC_NAMES[metric]} distances`, gloss);
  return `${distances} over ${extent}${SCALING[scale]}`;
}

const NOUNS = { rows: 'item', columns: 'variable' };

/** What a step did, to follow "We". */
export function stepPhrase(step: DoneStep): string {
  const noun = NOUNS[step.of];
  const kept = counted(step.after, noun);
  switch (step.name) {
    case 'log':
      return `took ${logFormula(step)} of each value`;
    case 'root':
      return `took the ${rootName(step.degree)} of each value`;
    case 'presence':
      return 'reduced the values to presence and absence';
    case 'total':
      return `scaled each ${noun} to a total of ${shown(step.to)}`;
    case 'zscore':
      return `standardised each ${noun} to mean 0 and standard deviation 1`;
    case 'hellinger':
      return `applied the Hellinger transformation to each ${noun}`;
    case 'wisconsin':
      return `applied Wisconsin double standardisation (${NOUNS[otherMargin(step.of)]}s by their maxima, then ${noun}s by their totals)`;
    case 'clr':
      return `took centred log-ratios within each ${noun} (pseudocount ${step.plus})`;
    case 'present':
      return `kept the ${kept} with at least ${counted(step.least, 'value')} above ${step.above}`;
    case 'variable':
      return `kept the ${kept} with the greatest variance`;
    case 'keep':
      return `kept a selection of ${kept}`;
    case 'drop':
      return `left out ${counted(step.before - step.after, `selected ${noun}`)}`;
  }
}

function originSentences({ read, steps, join }: Origin): string[] {
  const sentences: string[] = [];
  const absent = read.kind === 'distances' ? read.absentPairs : undefined;
  if (absent) {
    const distance = Number(absent.distance.toPrecision(6));
    sentences.push(
      `Pairs with no value (${shown(absent.count)}) were given the distance ${distance}.`,
    );
  }
  if (steps.length > 0) {
    const extent = read.kind === 'observations' ? ` and ${extentOf(read, 0)}` : '';
    const phrases = new Intl.ListFormat('en').format(steps.map(stepPhrase));
    sentences.push(`Starting from ${counted(read.n, 'item')}${extent}, we ${phrases}.`);
  }
  if (join) {
    const all = join.of === 'columns' && read.kind === 'observations' ? read.d : read.n;
    const matched = `${shown(all - join.unmatched.length)} of ${counted(all, NOUNS[join.of])}`;
    sentences.push(`Annotations were matched by name to ${matched}, and were not clustered.`);
  }
  return sentences;
}

function missingSentence({ holds }: Observations): string {
  if (holds === 'alleles') return 'Two items were compared on the loci that were called in both.';
  if (holds === 'nucleotides' || holds === 'proteins') {
    return 'Gaps and ambiguous sites were left out pair by pair.';
  }
  return 'Where values were missing, two items were compared on the variables both had.';
}

function cutSentence(
  { data, method, figure: { cut }, tree }: Clustering,
  groups: Int32Array,
): string {
  const into = `into ${counted(groupCount(tree, groups), 'group')}`;
  if (!cut || !('height' in cut)) return `The tree was cut ${into}.`;
  const bare = String(cut.height);
  const height = withUnit(bare, { data, method });
  if (height === bare) return `The tree was cut at height ${height} ${into}.`;
  const promise = `, so that no two items in a group are more than ${height} apart`;
  return `The tree was cut at ${height} ${into}${isExactComplete(method) ? promise : ''}.`;
}

/** How the tree was made, for the methods section of a paper. It holds none of the user's text. */
export function methodsText(analysis: Clustering): string {
  const { data, method, figure, tree, groups } = analysis;
  const sentences = [
    ...originSentences(originOf(analysis)),
    `We clustered ${counted(data.n, 'item')} hierarchically in Farlink, using ${linkagePhrase(method)} on ${distancePhrase(data, method)}.`,
  ];
  if (hasMissingValues(data)) {
    sentences.push(missingSentence(data as Observations));
  }
  if (tree.ties.length > 0) {
    sentences.push(
      `Tied distances, in ${counted(tree.ties.length, 'merge')}, were resolved by row order.`,
    );
  }
  if (figure.cut && groups) sentences.push(cutSentence(analysis, groups));
  if (figure.thresholds?.length) {
    const heights = new Intl.ListFormat('en').format(figure.thresholds.map(String));
    sentences.push(`Nested groups were taken at heights of ${heights}.`);
  }
  if (figure.leafOrder === 'optimal') {
    sentences.push('Leaves were ordered optimally (Bar-Joseph et al. 2001).');
  }
  if (figure.support) {
    sentences.push(
      `Support for a branch is the share of ${REPLICATES} bootstrap trees, from variables resampled with replacement, that have the same cluster.`,
    );
  }
  return sentences.join(' ');
}

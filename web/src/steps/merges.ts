import type { MergeReplay } from '../engine/steps.ts';
import type { Linkage } from '../model/method.ts';
import { capitalised, LINKAGE_NAMES } from '../model/names.ts';
import { exerciseOn } from './exercise.ts';
import { type Matrix, matrixAfter } from './matrix.ts';
import { RULES, workedOut, written } from './rules.ts';
import type { Cell, Cluster, Step, Story, Table } from './step.ts';
import { figures, type Names } from './words.ts';

/** The textbook scheme, one merge a step. */
export function mergeStory(replay: MergeReplay, linkage: Linkage, names: Names): Story {
  const { tree, stages } = replay;
  const rule = RULES[linkage];
  const sized = rule.formula.includes('{r}') ? ', with |r| the size of r' : '';
  const formula = `For each other cluster k${sized}:\nd((r,s),k) = ${written(linkage)}`;

  function named(pairs: Cluster[][]): string {
    const [a, b] = pairs[0];
    return pairs.length > 1 ? `${pairs.length} others` : `d(${names.key(a)}, ${names.key(b)})`;
  }

  function smallestIn({ pairs: [first, ...tied], pairsOnPaper, entry }: Matrix): string {
    const ties = [
      tied.length > 0 ? `, tied with ${named(tied)}` : '',
      pairsOnPaper.length > 0 ? `, tied on paper with ${named(pairsOnPaper)}` : '',
    ];
    return `${named([first])} = ${entry(first[0], first[1]).text}${ties.join('')}`;
  }

  function tableOf(matrix: Matrix, before?: Matrix): Table {
    const [r] = before?.pairs[0] ?? [];
    const isNew = (cluster: Cluster) => cluster.rows[0] === r?.rows[0];
    const cell = (k: Cluster, column: Cluster): Cell => {
      const entry = { ...matrix.entry(k, column), fresh: isNew(k) !== isNew(column) };
      if (!before || isNew(k) || !isNew(column)) return entry;
      return { ...entry, sum: workedOut(linkage, before, k) };
    };
    return {
      title: 'Proximity matrix',
      columns: matrix.clusters.map((cluster) => ({
        ...names.heading(cluster),
        sums: isNew(cluster),
      })),
      rows: matrix.clusters.map((k) => ({
        ...names.heading(k),
        cells: matrix.clusters.map((column) => cell(k, column)),
      })),
    };
  }

  function start(matrix: Matrix) {
    return {
      title: 'Start',
      sentence: `Each of the ${tree.n} items starts as a cluster of its own, and the closest two will merge first.`,
      moves: [
        { name: 'Find the smallest', text: smallestIn(matrix), mark: 'smallest' },
        { name: 'Merge', text: 'None yet;\nm = 0, L(0) = 0' },
        { name: 'Update', text: formula },
        { name: 'Repeat', text: 'Until one cluster is left' },
      ],
      table: tableOf(matrix),
    } satisfies Partial<Step>;
  }

  function merge(matrix: Matrix, m: number) {
    const before = matrixAfter(replay, m - 1);
    const [r, s] = before.pairs[0];
    const { decidingRows, centres } = stages[m - 1];
    const level = figures(tree.height[m - 1]);
    const [a, b] = Array.from(decidingRows, (row) => names.labels[row]);
    const why =
      a !== undefined && tree.size[m - 1] > 2
        ? `, the distance between ${rule.distance}, ${a} and ${b}`
        : '';
    const tie = before.pairs.length > 1 ? '; row order settles a tie for the smallest entry' : '';
    const rounding = before.pairsOnPaper.length
      ? ` On paper that ties with ${named(before.pairsOnPaper)}: the computer’s rounding chose, as it does in R.`
      : '';
    const fall =
      tree.height[m - 1] < tree.height[m - 2] ? ', below the last merge: an inversion' : '';
    const averaged = rule.lines === RULES.average.lines;
    const allPairs = averaged ? r.rows.flatMap((i) => s.rows.map((j) => [i, j])) : [];
    return {
      title: `Merge ${m} of ${tree.n - 1}`,
      sentence: `${names.label(r)} and ${names.label(s)} merge at ${level}${why}${fall}${tie}.${rounding}`,
      moves: [
        { name: 'Find the smallest', text: `It was ${smallestIn(before)}` },
        {
          name: 'Merge',
          text: `r = ${names.key(r)}, s = ${names.key(s)};\nm = ${m}, L(${m}) = ${level}`,
        },
        ...(m < tree.n - 1
          ? ([
              { name: 'Update', text: formula, mark: 'fresh' },
              { name: 'Repeat', text: `Next is ${smallestIn(matrix)}`, mark: 'smallest' },
            ] as const)
          : [
              { name: 'Update', text: formula },
              { name: 'Stop', text: 'One cluster is left' },
            ]),
      ],
      table: tableOf(matrix, before),
      pairs: a === undefined ? allPairs : [[...decidingRows]],
      centres,
    } satisfies Partial<Step>;
  }

  return {
    title: `${capitalised(LINKAGE_NAMES[linkage])} linkage`,
    principle: `Two clusters are as far apart as ${rule.distance}.`,
    lines: rule.lines,
    axis: 'Level L',
    top: Math.max(...tree.height),
    exercise: (m) => exerciseOn(matrixAfter(replay, m), matrixAfter(replay, m + 1), linkage, names),
    step(m) {
      const matrix = matrixAfter(replay, m);
      return {
        ...(m === 0 ? start(matrix) : merge(matrix, m)),
        clusters: matrix.clusters,
        dendrograms: [{ title: 'Dendrogram', tree, merges: m, latest: m > 0 ? m - 1 : undefined }],
      };
    },
  };
}

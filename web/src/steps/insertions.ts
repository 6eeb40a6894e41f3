import { groupColour } from '../draw/palette.ts';
import type { InsertionReplay } from '../engine/steps.ts';
import type { Tree } from '../model/tree.ts';
import { heightOf, parentOf } from '../tree/members.ts';
import { clusterOf, nodeClusters } from './clusters.ts';
import type { Cell, Cluster, Dendrogram, Story, Table } from './step.ts';
import { figures, type Names } from './words.ts';

const RULES = {
  clink: {
    principle:
      'Items come in one by one and no merge is ever undone, so row order shapes the tree.',
    where: ', the lowest place that raises no earlier merge',
  },
  slink: {
    principle: 'Items come in one by one, and the tree stays that of exact single linkage.',
    where: ', through its nearest neighbour',
  },
};

/** Equal for two trees just when every cut gives the same clusters, however equal merges nest. */
function signature(tree: Tree): string {
  const clusters = nodeClusters(tree).flatMap(({ rows }, node) => {
    const [height, parent] = [heightOf(tree, node), parentOf(tree, node)];
    return parent && heightOf(tree, parent) === height ? [] : `${rows}@${height}`;
  });
  return String(clusters.sort());
}

function comparison(name: string, tree: Tree, exact: Tree): string {
  if (signature(tree) === signature(exact)) return `${name} has found the exact tree.`;
  const [own, right] = [tree, exact].map(({ height }) => Array.from(height, figures).join(', '));
  if (tree.n > 8 || own === right) return `${name}’s tree differs from the exact one.`;
  return `${name}’s heights are ${own}, but the exact ones are ${right}.`;
}

/** CLINK or SLINK, one item a step. Each item after the first adds one merge to the tree. */
export function insertionStory(
  { items, exact }: InsertionReplay,
  algorithm: keyof typeof RULES,
  names: Names,
): Story {
  const name = algorithm.toUpperCase();
  const { keys, labels } = names;

  function tableOf(item: number, clusters: Cluster[], level?: number): Table {
    const { distances, reach, pointer, height } = items[item];
    const before = items[item - 1];
    const cell = (text: string, was = text): Cell =>
      was === text ? { text } : { text: `${was} → ${text}`, fresh: true };
    const open = (at = Infinity): Cell => ({
      text: at < Infinity ? figures(at) : '–',
      rank: at === level ? 'smallest' : undefined,
    });
    const ifClink = <Entry>(entry: Entry) => (algorithm === 'clink' ? [entry] : []);
    const columns = [`Distance to ${keys[item]}`, ...ifClink('Could join at')];
    return {
      title: 'Pointer and height arrays',
      columns: [...columns, 'Pointer π', 'Height λ'].map((label) => ({ label })),
      rows: Array.from(pointer, (to, i) => ({
        key: keys[i],
        label: labels[i],
        cluster: clusterOf(clusters, i),
        cells: [
          cell(figures(distances[i] ?? 0)),
          ...ifClink(open(reach[i])),
          cell(keys[to], i < item ? keys[before.pointer[i]] : undefined),
          cell(figures(height[i]), i < item ? figures(before.height[i]) : undefined),
        ],
      })),
    };
  }

  return {
    title: name,
    principle: RULES[algorithm].principle,
    lines: '',
    axis: 'Height λ',
    top: Math.max(...items.flatMap(({ tree }) => [...tree.height]), ...exact.height),
    step(item) {
      const { tree } = items[item];
      const nodes = nodeClusters(tree);
      const dendrograms: Dendrogram[] = [{ title: `${name}’s tree`, tree, merges: item }];
      let clusters = nodes.slice(0, tree.n);
      let sentence = `${name} starts with ${labels[0]} alone, which points to itself.`;
      let joins = 'None yet';
      let level: number | undefined;
      const key = keys[item];

      if (item > 0) {
        const latest = Math.max(tree.left.indexOf(item), tree.right.indexOf(item));
        const partner = nodes[tree.left[latest] + tree.right[latest] - item];
        const joined = { ...nodes[tree.n + latest], colour: groupColour(1) };
        level = tree.height[latest];
        dendrograms[0].latest = latest;
        clusters = [joined, ...clusters.filter(({ rows }) => !joined.rows.includes(rows[0]))];
        sentence = `${labels[item]} comes in and joins ${names.label(partner)} at ${figures(level)}.`;
        joins = `${key} joins ${names.key(partner)} at ${figures(level)}${RULES[algorithm].where}`;
      }
      if (item === exact.n - 1) {
        dendrograms.push({ title: 'Exact tree', tree: exact, merges: item });
        sentence += ` ${comparison(name, tree, exact)}`;
      }
      return {
        title: `Item ${item + 1} of ${exact.n}`,
        sentence,
        moves: [
          { name: 'Add', text: `π(${key}) = ${key}, λ(${key}) = ∞` },
          { name: 'Measure', text: `From ${key} to each earlier item` },
          { name: 'Join', text: joins, mark: algorithm === 'clink' ? 'smallest' : undefined },
          {
            name: 'Update',
            text: 'Item i joins the cluster that ends in π(i) at height λ(i)',
            mark: 'fresh',
          },
        ],
        table: tableOf(item, clusters, level),
        dendrograms,
        clusters,
      };
    },
  };
}

import { metricOf } from '../model/method.ts';
import { METRIC_NAMES, SCALE_NAMES } from '../model/names.ts';
import { nodeClusters } from './clusters.ts';
import { pointsOf } from './edit.ts';
import type { Lesson } from './lesson.ts';
import type { Cell, Dendrogram, Table } from './step.ts';
import { figures, type Names } from './words.ts';

/** Keeps a user's text from being read as Markdown, HTML or mathematics. */
function plain(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~&${}]/g, '\\$&');
}

function grid(header: string[], rows: string[][]): string {
  const rule = header.map((_, column) => (column === 0 ? ':--' : '--:'));
  return [header, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function entry({ text, sum, rank }: Cell): string {
  return (sum ? `${sum} = ` : '') + (rank ? `**${text}**` : plain(text));
}

function table({ title, columns, rows }: Table, names: Names): string {
  return grid(
    [title, ...columns.map(({ key, label }) => plain(key ?? label))],
    rows.map(({ key, label, cells }) => [
      plain(names.keyed ? `${key} ${label}` : label),
      ...cells.map(entry),
    ]),
  );
}

function merges({ title, tree }: Dendrogram, names: Names): string {
  const labels = nodeClusters(tree).map((cluster) => plain(names.label(cluster, Infinity)));
  const rows = Array.from(tree.height, (height, merge) => [
    `${labels[tree.left[merge]]} and ${labels[tree.right[merge]]}`,
    figures(height),
  ]);
  return `## ${title}\n\n${grid(['Merge', 'Height'], rows)}`;
}

/** Where the distances come from, in a sentence. */
export function sourceOf({ data, method }: Lesson): string {
  const source =
    data.kind === 'distances'
      ? 'are given'
      : `are by the ${METRIC_NAMES[metricOf(method, data)]} metric (scaling: ${SCALE_NAMES[method.scale ?? 'none']})`;
  return `The distances ${source}, and long ones are shown rounded.`;
}

/** The whole worked example as Markdown. */
export function handout(lesson: Lesson): string {
  const { data, names } = lesson;
  const steps = names.labels.map((_, index) => lesson.step(index));
  const blocks = [`# ${lesson.title}, step by step`, `${lesson.principle} ${sourceOf(lesson)}`];
  const points = pointsOf(data);
  if (points) {
    const rows = names.labels.map((label, row) => [plain(label), ...points.at[row].map(String)]);
    blocks.push(grid(['Point', ...points.axes.map(plain)], rows));
  }
  for (const step of steps) {
    // Words of ours open each line, so that a label cannot start a heading or a list.
    blocks.push(
      `## ${step.title}`,
      `**What happens:** ${plain(step.sentence)}`,
      step.moves.map(({ name, text }, index) => `${index + 1}. ${name}: ${plain(text)}`).join('\n'),
      table(step.table, names),
    );
  }
  for (const dendrogram of steps[data.n - 1].dendrograms) blocks.push(merges(dendrogram, names));
  return `${blocks.join('\n\n')}\n`;
}

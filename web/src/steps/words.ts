import { formatNumber } from '../draw/text.ts';
import { type Dataset, labelOf } from '../model/dataset.ts';
import type { Cluster, Heading } from './step.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** A to Z, then AA, AB and so on. */
export function letters(index: number): string {
  return (LETTERS[Math.floor(index / 26) - 1] ?? '') + LETTERS[index % 26];
}

/** Short numbers stay as they were typed. Others keep four digits, or their whole part. */
export function figures(value: number): string {
  if (value === Infinity) return '∞';
  return formatNumber(value, +value.toPrecision(12) === +value.toPrecision(6) ? 6 : 4);
}

/** How items and clusters are called: in full in sentences, and by a key where room is short. */
export class Names {
  readonly labels: string[];
  readonly keys: string[];

  constructor(data: Dataset) {
    this.labels = Array.from({ length: data.n }, (_, row) => labelOf(data, row));
    const fit = new Set(this.labels.filter((label) => /^.{1,3}$/.test(label))).size === data.n;
    // Past j, small letters would clash with the k, m, r and s of the formulas.
    const key = (_: string, row: number) =>
      data.n > 10 ? letters(row) : letters(row).toLowerCase();
    this.keys = fit ? this.labels : this.labels.map(key);
  }

  label({ rows }: Cluster, most = 4): string {
    const labels = rows.map((row) => this.labels[row]);
    if (rows.length === 1) return labels[0];
    if (rows.length <= most) return `(${labels.join(', ')})`;
    return `(${labels.slice(0, 2).join(', ')} and ${rows.length - 2} more)`;
  }

  key({ rows }: Cluster): string {
    const keys = rows.map((row) => this.keys[row]);
    if (rows.length === 1) return keys[0];
    return `(${rows.length > 2 && String(keys).length > 7 ? [keys[0], keys[1], '…'] : keys})`;
  }

  heading(cluster: Cluster): Heading {
    return { key: this.key(cluster), label: this.label(cluster, Infinity), cluster };
  }

  /** Whether the keys differ from the labels, so that a reader must look them up. */
  get keyed(): boolean {
    return this.keys !== this.labels;
  }
}

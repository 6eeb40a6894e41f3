import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Exercise, Verdict } from './exercise.ts';
import type { Cluster, Heading, Step, Table } from './step.ts';
import type { Names } from './words.ts';

/** A student's work on one merge: first the pair, then the new row. */
export class Practice {
  /** What the student is told now. */
  words: string;
  readonly #exercise: Exercise;
  readonly #names: Names;
  /** `solved` says that the merge is done. */
  readonly #changed: (solved?: boolean) => void;
  #paired = false;
  readonly #typed = new Map<Cluster, string>();
  #verdicts = new Map<Cluster, Verdict>();

  constructor(exercise: Exercise, names: Names, changed: (solved?: boolean) => void) {
    this.#exercise = exercise;
    this.#names = names;
    this.#changed = changed;
    this.words = 'Which two clusters merge next? Choose their entry in the matrix.';
  }

  /** A step's matrix without its answers, and with the student's buttons or fields. */
  table({ table }: Step): Table {
    const { pair } = this.#exercise;
    const own = ({ cluster }: Heading) => this.#own(cluster as Cluster);
    const columns = table.columns.map((column) => ({ ...column, sums: false }));
    const rows = table.rows.map((row, i) => ({
      ...row,
      cells: row.cells.map(({ text }, j) => {
        const [a, b] = [own(row), own(columns[j])];
        if (this.#paired) return { text, fresh: pair.includes(a) && !pair.includes(b) };
        const name = `${row.label} and ${columns[j].label}: ${text}`;
        const button = html`<button aria-label=${name} @click=${() => this.#pick(a, b)}>${text}</button>`;
        return { text, control: i === j ? undefined : button };
      }),
    }));
    if (!this.#paired) return { ...table, columns, rows };
    const cells = columns.map((column) =>
      pair.includes(own(column)) ? { text: '' } : { text: '', control: this.#field(own(column)) },
    );
    return {
      ...table,
      columns,
      rows: [...rows, { ...this.#names.heading(this.#exercise.merged), cells }],
    };
  }

  checkButton(): TemplateResult | typeof nothing {
    if (!this.#paired) return nothing;
    return html`<button class="primary" @click=${() => this.#check()}>Check</button>`;
  }

  #own({ rows }: Cluster): Cluster {
    const { pair, others } = this.#exercise;
    return [...pair, ...others].find((cluster) => cluster.rows[0] === rows[0]) as Cluster;
  }

  #field(other: Cluster): TemplateResult {
    const [merged, label] = [this.#exercise.merged, other].map((each) => this.#names.label(each));
    const verdict = this.#verdicts.get(other);
    return html`<input inputmode="decimal" autocomplete="off" size="4" aria-label="Distance from ${merged} to ${label}"
      aria-invalid=${verdict ? !verdict.right : nothing} .value=${live(this.#typed.get(other) ?? '')}
      @input=${(event: Event) => this.#typed.set(other, (event.target as HTMLInputElement).value)}
      @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.#check()}>`;
  }

  #pick(a: Cluster, b: Cluster): void {
    const { judgePair, merged, others } = this.#exercise;
    const { right, words } = judgePair(a, b);
    this.#paired = right && others.length > 0;
    this.words = this.#paired
      ? `${words} Now fill in the row of ${this.#names.key(merged)}.`
      : words;
    this.#changed(right && !this.#paired);
  }

  #check(): void {
    const { judgeEntry, others } = this.#exercise;
    const typed = (other: Cluster) => this.#typed.get(other) ?? '';
    const filled = others.filter((other) => typed(other).trim());
    this.#verdicts = new Map(filled.map((other) => [other, judgeEntry(other, typed(other))]));
    const wrong = [...filled, ...others]
      .map((other) => judgeEntry(other, typed(other)))
      .find(({ right }) => !right);
    if (wrong) this.words = wrong.words;
    this.#changed(!wrong);
  }
}

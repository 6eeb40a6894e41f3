import { html, nothing, type TemplateResult } from 'lit';
import { THEMED_INK } from '../draw/palette.ts';
import { counted } from '../draw/text.ts';
import { labelOf } from '../model/dataset.ts';
import { Job } from '../state/job.ts';
import type { Result } from '../state/pipeline.ts';
import { Canvas, PLOT_HEIGHT } from './canvas.ts';
import { estimateNote, formatScore, waiting } from './score.ts';
import { drawSilhouettes, type SilhouettePlot } from './silhouette-plot.ts';
import type { Widths } from './widths.ts';

const LINES_PER_PAGE = 100;

/** The silhouettes of the cut: a plot, and tables by group and by row. */
export class SilhouetteSection {
  readonly job: Job<Widths>;
  readonly #canvas = new Canvas<SilhouettePlot>();
  readonly #changed: () => void;
  /** How many lines each open table shows, by its title. */
  readonly #lines = new Map<string, number>();
  #pointed?: number;

  constructor(changed: () => void) {
    this.job = new Job(changed);
    this.#changed = changed;
  }

  destroy(): void {
    this.job.reset();
    this.#canvas.destroy();
  }

  template(shown: Result): TemplateResult {
    const { earlier, result = earlier, pending, error } = this.job;
    const absent = html`<p class="aside">Cut the tree into two or more groups to see how well each row fits its own.</p>`;
    return html`<div class="part ${earlier ? 'stale' : ''}">
      <p class="heading"><b>Silhouettes</b>
        ${result ? html`mean <strong>${formatScore(result.mean)}</strong> ${estimateNote(result)}` : nothing}
      </p>
      ${result ? this.#body(shown, result) : pending || error ? waiting(this.job) : absent}
    </div>`;
  }

  #body({ data, options }: Result, widths: Widths): TemplateResult {
    const { rows, groups, sizes, byRow, byGroup, estimated } = widths;
    this.#canvas.show([widths, options.groupColours], (layer, width) =>
      drawSilhouettes(layer, { width, height: PLOT_HEIGHT }, widths, THEMED_INK, options),
    );
    const point = (event?: MouseEvent): void => {
      this.#pointed = event && this.#canvas.drawn?.rowAt(this.#canvas.locate(event));
      this.#changed();
    };
    const row = this.#pointed;
    const readout =
      row === undefined || row >= data.n
        ? 'A bar is a row. Near 1, it lies well inside its group.'
        : `${labelOf(data, row)}: ${formatScore(byRow[row])}, in group ${groups[row]} of mean ${formatScore(byGroup[groups[row] - 1])}.`;
    const misfits = rows.filter((each) => byRow[each] < 0).length;
    const verdict = `${misfits ? counted(misfits, 'row') : 'No row'}${estimated ? ' of the sample' : ''} ${misfits > 1 ? 'are' : 'is'} nearer to another group.`;
    return html`
      <div role="img" aria-label="Silhouettes of ${counted(sizes.length, 'group')}. The tables that follow have the values."
        @pointermove=${point} @pointerdown=${point} @pointerleave=${(event: PointerEvent) => event.pointerType === 'mouse' && point()}
      >${this.#canvas.element}</div>
      <p class="aside readout">${readout}</p>
      <p>${verdict}</p>
      ${this.#table('By group', ['Group', 'Rows', 'Mean'], sizes.length, (i) => [
        i + 1,
        sizes[i].toLocaleString('en'),
        formatScore(byGroup[i]),
      ])}
      ${this.#table('By row, worst first', ['Row', 'Group', 'Width'], rows.length, (i) => [
        labelOf(data, rows[i]),
        groups[rows[i]],
        formatScore(byRow[rows[i]]),
      ])}`;
  }

  #table(
    title: string,
    headings: string[],
    length: number,
    cells: (line: number) => unknown[],
  ): TemplateResult {
    const lines = this.#lines.get(title) ?? 0;
    const show = (count: number): void => {
      this.#lines.set(title, count);
      this.#changed();
    };
    const toggle = (event: Event): void =>
      show((event.target as HTMLDetailsElement).open ? lines || LINES_PER_PAGE : 0);
    const line = (_: unknown, i: number) =>
      html`<tr>${cells(i).map((cell) => html`<td>${cell}</td>`)}</tr>`;
    return html`<details .open=${lines > 0} @toggle=${toggle}>
      <summary>${title}</summary>
      <div class="scroll" tabindex="0" role="group" aria-label=${title}>
        <table>
          <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
          <tbody>${Array.from({ length: Math.min(lines, length) }, line)}</tbody>
        </table>
        ${lines < length ? html`<button @click=${() => show(lines * 4)}>Show more</button>` : nothing}
      </div>
    </details>`;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { choiceField, textField } from '../../form/fields.ts';
import { count } from '../../input/limits.ts';
import type { Column } from '../../input/report.ts';
import { counted } from '../../input/wording.ts';
import type { Use } from '../../model/reading.ts';

const USE_NAMES: Record<Use, string> = {
  label: 'Labels',
  measurement: 'Measure',
  annotation: 'Annotate',
  shown: 'Show only',
  ignored: 'Ignore',
};

const LINES_PER_PAGE = 100;

export type Assign = (columns: number[], use: Use) => void;

export function useField(
  label: string,
  value: Use,
  columns: number[],
  assign: Assign,
): TemplateResult {
  return choiceField(label, {
    bare: true,
    value,
    names: USE_NAMES,
    change: (use) => assign(columns, use),
  });
}

const nameOf = ({ index, name }: Column): string => name || `Column ${index + 1}`;

/** Every column of the text, to search, and to give a use one by one or many at once. */
export class ColumnList {
  readonly #changed: () => void;
  #columns: Column[] = [];
  #ticked = new Set<Column>();
  /** Where a range that is ticked with Shift starts. */
  #anchor?: Column;
  #query = '';
  /** None while the list is closed. */
  #lines = 0;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  template(columns: Column[], assign: Assign): TemplateResult {
    if (columns !== this.#columns) this.#ticked.clear();
    this.#columns = columns;
    const toggle = ({ target }: Event) =>
      this.#show((target as HTMLDetailsElement).open ? LINES_PER_PAGE : 0);
    return html`<details class="data-columns" .open=${this.#lines > 0} @toggle=${toggle}>
      <summary>All ${counted(columns.length, 'column')}</summary>
      ${this.#lines > 0 ? this.#list(assign) : nothing}
    </details>`;
  }

  #show(lines: number): void {
    this.#lines = lines;
    this.#changed();
  }

  #list(assign: Assign): TemplateResult {
    const query = this.#query.trim().toLowerCase();
    const found = this.#columns.filter((column) => nameOf(column).toLowerCase().includes(query));
    const isTicked = this.#ticked.size > 0;
    const chosen = isTicked ? [...this.#ticked] : found.filter(({ use }) => use !== 'label');
    const { label: _, ...roles } = USE_NAMES;
    const search = (text = ''): void => {
      this.#query = text;
      this.#show(LINES_PER_PAGE);
    };
    const more = () => this.#show(4 * this.#lines);
    return html`<div class="fields">
        ${textField('Find a column', { bare: true, placeholder: 'Find a column', value: this.#query, change: search })}
        ${choiceField('Use of these columns', {
          bare: true,
          value: '',
          names: {
            '': `set ${isTicked ? 'the ticked' : 'these'} ${count(chosen.length)} to…`,
            ...roles,
          },
          disabled: chosen.length === 0,
          change: (use) =>
            use &&
            assign(
              chosen.map(({ index }) => index),
              use,
            ),
        })}
      </div>
      <ul aria-label="Columns">
        ${found.slice(0, this.#lines).map((column) => this.#line(column, found, assign))}
        ${found.length > this.#lines ? html`<li><button class="data-other" @click=${more}>Show more of ${count(found.length)}</button></li>` : nothing}
      </ul>`;
  }

  #line(column: Column, found: Column[], assign: Assign): TemplateResult {
    const { index, use, reason } = column;
    const tick = ({ shiftKey, target }: MouseEvent): void => {
      const to = found.indexOf(column);
      const from =
        shiftKey && this.#anchor && found.includes(this.#anchor) ? found.indexOf(this.#anchor) : to;
      for (const each of found.slice(Math.min(from, to), Math.max(from, to) + 1)) {
        this.#ticked[(target as HTMLInputElement).checked ? 'add' : 'delete'](each);
      }
      this.#anchor = column;
      this.#changed();
    };
    return html`<li>
      <label><input type="checkbox" .checked=${live(this.#ticked.has(column))} @click=${tick} />
        <span>${nameOf(column)} <small>${reason}</small></span></label>
      ${useField(`Use of ${nameOf(column)} (${index + 1})`, use, [index], assign)}
    </li>`;
  }
}

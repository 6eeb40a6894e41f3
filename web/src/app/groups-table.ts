import { html, nothing, render, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { groupColour } from '../draw/palette.ts';
import { labelLines } from '../export/groups.ts';
import { count } from '../input/limits.ts';
import { labelOf } from '../model/dataset.ts';
import type { Tree } from '../model/tree.ts';
import { groupCount } from '../tree/cut.ts';

const GROUPS_PER_PAGE = 50;
const LARGEST_LISTED_WHOLE = 50;
const MEMBERS_AT_FIRST = 12;
const MEMBERS_PER_CLICK = 1000;

/** The rank of a group's first leaf. Group numbers rise along the leaves, so we can bisect. */
function startOf(group: number, { n, order }: Tree, groups: Int32Array): number {
  let low = 0;
  for (let high = n; low < high; ) {
    const middle = (low + high) >>> 1;
    if (groups[order[middle]] < group) low = middle + 1;
    else high = middle;
  }
  return low;
}

export interface GroupListeners {
  select(rows: number[]): void;
  /** Gets a group's labels, one to a line. */
  copy(group: number, text: string): void;
}

/** Each group's size and members. Its work depends on what it shows, not on the rows. */
export class GroupsTable {
  readonly #host: HTMLElement;
  readonly #listeners: GroupListeners;
  #cut?: { tree: Tree; groups?: Int32Array };
  #groupsShown = GROUPS_PER_PAGE;
  #membersShown = new Map<number, number>();
  #selected?: number;

  constructor(host: HTMLElement, listeners: GroupListeners) {
    this.#host = host;
    this.#listeners = listeners;
  }

  update(cut: { tree: Tree; groups?: Int32Array } | undefined): void {
    if (cut?.groups !== this.#cut?.groups) {
      this.#groupsShown = GROUPS_PER_PAGE;
      this.#membersShown.clear();
      this.#selected = undefined;
    }
    this.#cut = cut;
    this.#render();
  }

  /** The figure's selection has changed. */
  deselect(): void {
    this.#selected = undefined;
    this.#render();
  }

  #render(): void {
    const { tree, groups } = this.#cut ?? {};
    const empty = html`<p class="remark">Give a number of groups, or a cut height, to list them here.</p>`;
    render(tree && groups ? this.#table(tree, groups) : empty, this.#host);
  }

  #table(tree: Tree, groups: Int32Array): TemplateResult {
    const total = groupCount(tree, groups);
    const shown = Math.min(total, this.#groupsShown);
    const rows = Array.from({ length: shown }, (_, index) => this.#row(index + 1, tree, groups));
    const showMore = (): void => {
      this.#groupsShown += GROUPS_PER_PAGE;
      this.#render();
    };
    return html`
      <table class="groups" aria-label="Sizes and members">
        <thead>
          <tr><th scope="col">Group</th><th scope="col">Size</th><th scope="col">Members</th><td></td></tr>
        </thead>
        <tbody>${rows}</tbody>
      </table>
      ${shown < total ? html`<button class="link" @click=${showMore}>Show more of the ${count(total)} groups</button>` : nothing}`;
  }

  #row(group: number, tree: Tree, groups: Int32Array): TemplateResult {
    const members = tree.order.subarray(
      startOf(group, tree, groups),
      startOf(group + 1, tree, groups),
    );
    const atFirst = members.length <= LARGEST_LISTED_WHOLE ? members.length : MEMBERS_AT_FIRST;
    const shown = this.#membersShown.get(group) ?? atFirst;
    const names = Array.from(members.subarray(0, shown), (row) => labelOf(tree, row));
    const selected = this.#selected === group;
    const select = (): void => {
      this.#listeners.select(selected ? [] : Array.from(members));
      this.#selected = selected ? undefined : group;
      this.#render();
    };
    const showMore = (): void => {
      this.#membersShown.set(group, shown + MEMBERS_PER_CLICK);
      this.#render();
    };
    const copy = (): void => this.#listeners.copy(group, labelLines(tree, members));
    return html`<tr>
      <th scope="row">
        <button class="quiet" aria-label="Select group ${group}" aria-pressed=${selected} @click=${select}>
          <span class="swatch" style=${styleMap({ background: groupColour(group) })}></span>${group}
        </button>
      </th>
      <td>${count(members.length)}</td>
      <td>
        ${names.join(', ')}
        ${members.length > shown ? html`<button class="link" @click=${showMore}>and ${count(members.length - shown)} more</button>` : nothing}
      </td>
      <td><button class="link" aria-label="Copy group ${group}" @click=${copy}>Copy</button></td>
    </tr>`;
  }
}

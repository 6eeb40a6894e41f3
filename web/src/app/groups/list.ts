import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { counted, formatNumber } from '../../draw/text.ts';
import type { Profiles } from '../../export/profiles.ts';
import { labelOf } from '../../model/dataset.ts';
import { capitalised } from '../../model/names.ts';
import type { Trait } from '../../tree/traits.ts';
import { type Listing, listed, type SortKey, singlesOf } from './order.ts';
import { leading, swatch, traitPhrase, whole } from './words.ts';

const GROUPS_PER_PAGE = 50;
const MOST_UNFILTERED = 10;
const LARGEST_LISTED_WHOLE = 25;
const MEMBERS_AT_FIRST = 12;
const MEMBERS_PER_CLICK = 1000;

export interface ListListeners {
  changed(): void;
  select(rows: Int32Array): void;
  rename(group: number, name: string): void;
  copy(group: number): void;
}

export interface ListState {
  profiles: Profiles;
  /** By row. It keeps its identity until the cut changes. */
  groups: Int32Array;
  ready: boolean;
  selection: Int32Array;
  colourOf(group: number): string;
  /** Of the diameters, such as "km". */
  unit: string;
}

/** Each group's name, size, traits and members. It describes only the groups that it shows. */
export class GroupList {
  readonly #on: ListListeners;
  #listing: Listing = { key: 'group', descending: false, filter: '' };
  #listed?: { profiles: Profiles; listing: Listing; order: number[] };
  #groups?: Int32Array;
  #groupsShown = GROUPS_PER_PAGE;
  readonly #membersShown = new Map<number, number>();
  readonly #traits = new Map<number, Trait[]>();

  constructor(listeners: ListListeners) {
    this.#on = listeners;
  }

  template(state: ListState): TemplateResult {
    const { profiles, groups, unit } = state;
    if (groups !== this.#groups) {
      [this.#groups, this.#groupsShown] = [groups, GROUPS_PER_PAGE];
      this.#membersShown.clear();
      this.#traits.clear();
    }
    const many = profiles.sizes.length > MOST_UNFILTERED;
    if (!many || profiles.data !== this.#listed?.profiles.data) this.#listing.filter = '';
    if (profiles !== this.#listed?.profiles || this.#listing !== this.#listed.listing) {
      this.#listed = { profiles, listing: this.#listing, order: listed(profiles, this.#listing) };
    }
    const { order } = this.#listed;
    const shown = order.slice(0, this.#groupsShown);
    const traits = shown.map((group) => this.#traitsOf(group, state));
    const shares = traits.flat().some(({ contribution }) => contribution);
    const showMore = (): void => {
      this.#groupsShown += GROUPS_PER_PAGE;
      this.#on.changed();
    };
    return html`
      ${many ? this.#finder(profiles) : nothing}
      <table class="groups" aria-label="Sizes and members">
        <thead><tr>
          ${this.#heading('group')}${this.#heading('name')}${this.#heading('size')}${this.#heading('diameter', unit)}
          <th scope="col" class="members">Traits and members</th><td></td>
        </tr></thead>
        <tbody>${repeat(
          shown,
          (group) => group,
          (group) => this.#row(group, state),
        )}</tbody>
      </table>
      ${shares ? html`<p class="remark">In brackets: a species’ share of the Bray-Curtis distance to the other rows${profiles.estimated ? ', estimated from a sample' : ''}.</p>` : nothing}
      ${order.length === 0 ? html`<p class="remark">No group or member has that in its name.</p>` : nothing}
      ${shown.length < order.length ? html`<button class="link" @click=${showMore}>Show more of the ${whole(order.length)} groups</button>` : nothing}`;
  }

  #list(changes: Partial<Listing>): void {
    this.#listing = { ...this.#listing, ...changes };
    this.#on.changed();
  }

  #finder(profiles: Profiles): TemplateResult {
    const singles = singlesOf(profiles);
    const clusters = counted(profiles.sizes.length - singles, 'group');
    const typed = (event: Event) =>
      this.#list({ filter: (event.target as HTMLInputElement).value });
    return html`<div class="groups-bar">
      <input type="search" aria-label="Filter the groups" placeholder="Group or member" .value=${live(this.#listing.filter)} @input=${typed} />
      <span class="remark">${singles ? `${clusters} of two or more, and ${counted(singles, 'row')} alone` : clusters}</span>
    </div>`;
  }

  #heading(key: SortKey, unit = ''): TemplateResult {
    const { descending } = this.#listing;
    const chosen = key === this.#listing.key;
    const sort = () =>
      this.#list({ key, descending: chosen ? !descending : key === 'size' || key === 'diameter' });
    return html`<th scope="col" class=${key} aria-sort=${chosen ? (descending ? 'descending' : 'ascending') : nothing}>
      <button aria-label="Sort by ${key}" @click=${sort}>${capitalised(key)}${unit && `, ${unit}`}</button>
    </th>`;
  }

  #row(group: number, state: ListState): TemplateResult {
    const { profiles, groups, selection, colourOf } = state;
    const { names, extents, membersOf } = profiles;
    const members = membersOf(group);
    const alone = members.length === 1;
    const selected =
      selection.length === members.length &&
      groups[selection[0]] === group &&
      groups[selection[selection.length - 1]] === group;
    const estimated = extents && extents.measured[group - 1] < members.length;
    const diameter = extents && !alone ? formatNumber(extents.diameters[group - 1], 3) : '';
    const rename = (event: Event) =>
      this.#on.rename(group, (event.target as HTMLInputElement).value);
    return html`<tr class=${alone ? 'alone' : nothing}>
      <th scope="row">
        <button class="quiet" aria-label="Select group ${group}" aria-pressed=${selected} @click=${() => this.#on.select(selected ? new Int32Array() : members)}>${swatch(colourOf(group))}${group}</button>
      </th>
      <td class="name">${keyed(groups, html`<input type="text" maxlength="80" aria-label="Name of group ${group}" placeholder="Add a name" .value=${names[group - 1] ?? ''} @change=${rename} />`)}</td>
      <td class="size">${whole(members.length)}</td>
      <td class="diameter">${estimated ? html`≥ ${diameter} <small>estimate</small>` : diameter}</td>
      <td class="members">${this.#traitList(group, state)}${this.#members(group, profiles)}</td>
      <td><button class="link" aria-label="Copy group ${group}" @click=${() => this.#on.copy(group)}>Copy</button></td>
    </tr>`;
  }

  #traitsOf(group: number, { profiles, ready }: ListState): Trait[] {
    if (ready && !this.#traits.has(group))
      this.#traits.set(group, leading(profiles.traitsOf(group)));
    return this.#traits.get(group) ?? [];
  }

  #traitList(group: number, state: ListState): TemplateResult | typeof nothing {
    const traits = this.#traitsOf(group, state);
    return traits.length
      ? html`<ul class="traits" aria-label="What sets group ${group} apart">${traits.map(traitPhrase)}</ul>`
      : nothing;
  }

  #members(group: number, { data, extents, membersOf }: Profiles): TemplateResult {
    const members = membersOf(group);
    const atFirst = members.length <= LARGEST_LISTED_WHOLE ? members.length : MEMBERS_AT_FIRST;
    const shown = this.#membersShown.get(group) ?? atFirst;
    const names = Array.from(members.subarray(0, shown), (row) => labelOf(data, row));
    const showMore = (): void => {
      this.#membersShown.set(group, shown + MEMBERS_PER_CLICK);
      this.#on.changed();
    };
    const typical =
      extents && members.length > 2 ? labelOf(data, extents.medoids[group - 1]) : undefined;
    return html`<p>
      <span class="names">${names.join(', ')}</span>
      ${members.length > shown ? html`<button class="link" @click=${showMore}>and ${whole(members.length - shown)} more</button>` : nothing}
      ${typical === undefined ? nothing : html`<span class="typical">Most typical: ${typical}</span>`}
    </p>`;
  }
}

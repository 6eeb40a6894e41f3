import { html, nothing, render, type TemplateResult } from 'lit';
import { sizedColours, styledColours } from '../draw/palette.ts';
import { EvidencePanel } from '../evidence/panel.ts';
import { namesClip } from '../export/clipboard.ts';
import { tabs } from '../form/fields.ts';
import { labelOf } from '../model/dataset.ts';
import { metricOf } from '../model/method.ts';
import type { Result } from '../state/pipeline.ts';
import type { Store } from '../state/store.ts';
import { Study } from '../state/study.ts';
import { nameGroups } from '../tree/names.ts';
import { copy } from './deliver.ts';
import { GroupList } from './groups/list.ts';
import { ProfilePanel } from './groups/profiles.ts';
import { selectionBar } from './groups/selection.ts';
import { tieNote } from './groups/words.ts';
import type { NoticeBoard } from './notice.ts';

const PANELS = { groups: 'Groups', profiles: 'Profiles', evidence: 'Evidence' };

export interface FindingListeners {
  /** Selects these rows in the figure. */
  select(rows: Int32Array): void;
  /** Opens these rows as an analysis of their own. */
  open(rows: Int32Array, name: string): void;
}

/** What stands under the figure: its groups or, on request, their profiles or the evidence for it. */
export class Findings {
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #notices: NoticeBoard;
  readonly #on: FindingListeners;
  readonly #study = new Study(() => this.update(this.#result));
  readonly #list: GroupList;
  readonly #profiles: ProfilePanel;
  readonly #evidenceHost = document.createElement('div');
  #evidence?: EvidencePanel;
  #open: keyof typeof PANELS = 'groups';
  #result?: Result;
  /** In drawn order. */
  #selection = new Int32Array();

  constructor(host: HTMLElement, store: Store, notices: NoticeBoard, listeners: FindingListeners) {
    [this.#host, this.#store, this.#notices, this.#on] = [host, store, notices, listeners];
    const changed = () => this.#render();
    this.#profiles = new ProfilePanel(notices, changed);
    this.#list = new GroupList({
      changed,
      select: listeners.select,
      rename: (group, name) => this.#rename(group, name),
      copy: (group) => this.#copy(group),
    });
  }

  update(result: Result | undefined): void {
    this.#result = result;
    this.#study.follow(result);
    this.#render();
    if (result && this.#open === 'evidence') {
      this.#evidence ??= new EvidencePanel(this.#evidenceHost, this.#store);
      this.#evidence.update(result);
    } else {
      this.#evidence?.destroy();
      this.#evidence = undefined;
    }
  }

  /** The figure's selection has changed. */
  selected(rows: number[]): void {
    this.#selection = Int32Array.from(rows);
    this.#render();
  }

  #render(): void {
    const result = this.#result;
    this.#host.hidden = !result;
    const change = (panel: keyof typeof PANELS): void => {
      this.#open = panel;
      this.update(result);
    };
    const open = () => this.#on.open(this.#selection, this.#selectionName());
    render(
      html`<div class="card-bar">
          ${tabs('Details', { value: this.#open, names: PANELS, change })}
          ${selectionBar(this.#store, this.#selection, this.#notices, open)}
        </div>
        <div class="card-body">${this.#open === 'evidence' ? this.#evidenceHost : result ? this.#groups(result) : nothing}</div>`,
      this.#host,
    );
  }

  #groups({ data, method, groups, options }: Result): TemplateResult {
    const { profiles, ready } = this.#study;
    if (!groups || !profiles) {
      return html`<p class="remark">Give a number of groups, or a cut height, to list them here.</p>`;
    }
    const state = {
      profiles,
      groups,
      ready,
      selection: this.#selection,
      colourOf: styledColours(options, sizedColours(profiles.sizes)),
      unit: data.kind === 'observations' && metricOf(method, data) === 'greatcircle' ? 'km' : '',
    };
    if (this.#open === 'profiles') return this.#profiles.template(state);
    return html`${tieNote(this.#study, data)} ${this.#list.template(state)}`;
  }

  #selectionName(): string {
    const selection = this.#selection;
    const { profiles } = this.#study;
    const group = this.#result?.groups?.[selection[0]] ?? 0;
    const isGroup = profiles?.sizes[group - 1] === selection.length;
    return isGroup ? profiles.names[group - 1] || `group ${group}` : `${selection.length} rows`;
  }

  #rename(group: number, name: string): void {
    if (!this.#result?.groups) return;
    const { tree, groups, data, figure } = this.#result;
    const names = nameGroups(tree, groups, { [group]: name }, { data, earlier: figure.groupNames });
    this.#store.patch({ figure: { groupNames: Object.keys(names).length ? names : undefined } });
  }

  #copy(group: number): void {
    const { profiles } = this.#study;
    if (!profiles) return;
    const labels = Array.from(profiles.membersOf(group), (row) => labelOf(profiles.data, row));
    this.#notices.follow(() => copy(`members of group ${group}`, namesClip(labels)));
  }
}

import { html, render } from 'lit';
import { EvidencePanel } from '../evidence/panel.ts';
import { tabs } from '../form/fields.ts';
import type { Result } from '../state/pipeline.ts';
import type { Store } from '../state/store.ts';
import { type GroupListeners, GroupsTable } from './groups-table.ts';

const PANELS = { groups: 'Groups', evidence: 'Evidence' };

/** What stands under the figure: its groups or, on request, the evidence for it. */
export class Findings {
  readonly groups: GroupsTable;
  readonly #host: HTMLElement;
  readonly #store: Store;
  readonly #panels = {
    groups: document.createElement('div'),
    evidence: document.createElement('div'),
  };
  #open: keyof typeof PANELS = 'groups';
  #evidence?: EvidencePanel;

  constructor(host: HTMLElement, store: Store, listeners: GroupListeners) {
    this.#host = host;
    this.#store = store;
    this.groups = new GroupsTable(this.#panels.groups, listeners);
  }

  update(result: Result | undefined): void {
    this.#host.hidden = !result;
    const change = (panel: keyof typeof PANELS): void => {
      this.#open = panel;
      this.update(result);
    };
    render(
      html`<div class="card-bar">${tabs('Details', { value: this.#open, names: PANELS, change })}</div>
        <div class="card-body">${this.#panels[this.#open]}</div>`,
      this.#host,
    );
    this.groups.update(result);
    if (result && this.#open === 'evidence') {
      this.#evidence ??= new EvidencePanel(this.#panels.evidence, this.#store);
      this.#evidence.update(result);
    } else {
      this.#evidence?.destroy();
      this.#evidence = undefined;
    }
  }
}

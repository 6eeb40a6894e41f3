import { html, render } from 'lit';
import { EvidencePanel } from '../evidence/panel.ts';
import type { Analysis } from '../export/analysis.ts';
import type { FigureSettings } from '../model/figure.ts';
import { tabs } from './fields.ts';
import { type GroupListeners, GroupsTable } from './groups-table.ts';

const PANELS = { groups: 'Groups', evidence: 'Evidence' };

interface DetailListeners extends GroupListeners {
  changeFigure(changes: FigureSettings): void;
}

/** What stands under the figure: its groups or, on request, the evidence for it. */
export class Details {
  readonly groups: GroupsTable;
  readonly #host: HTMLElement;
  readonly #listeners: DetailListeners;
  readonly #panels = {
    groups: document.createElement('div'),
    evidence: document.createElement('div'),
  };
  #open: keyof typeof PANELS = 'groups';
  #evidence?: EvidencePanel;
  #analysis?: Analysis;

  constructor(host: HTMLElement, listeners: DetailListeners) {
    this.#host = host;
    this.#listeners = listeners;
    this.groups = new GroupsTable(this.#panels.groups, listeners);
  }

  update(analysis: Analysis | undefined): void {
    this.#analysis = analysis;
    this.#host.hidden = !analysis;
    const change = (panel: keyof typeof PANELS): void => {
      this.#open = panel;
      this.update(this.#analysis);
    };
    render(
      html`<div class="card-bar">${tabs('Details', { value: this.#open, names: PANELS, change })}</div>
        <div class="card-body">${this.#panels[this.#open]}</div>`,
      this.#host,
    );
    this.groups.update(analysis);
    this.#updateEvidence(this.#open === 'evidence' ? analysis : undefined);
  }

  #updateEvidence(analysis: Analysis | undefined): void {
    if (!analysis) {
      this.#evidence?.destroy();
      this.#evidence = undefined;
      return;
    }
    const { changeFigure } = this.#listeners;
    const { data, method, tree, figure } = analysis;
    this.#evidence ??= new EvidencePanel(this.#panels.evidence, {
      cut: (cut) => changeFigure({ cut }),
      support: (support) => changeFigure({ support }),
    });
    this.#evidence.update({ data, method, tree, cut: figure.cut, support: figure.support });
  }
}

import { render } from 'lit';
import { fragmentOf, fromFragment } from '../export/link.ts';
import { printFigureAlone } from '../export/print.ts';
import { isSavedAnalysis, readAnalysis, type SavedAnalysis } from '../export/saved.ts';
import type { Dataset } from '../model/dataset.ts';
import type { Source } from '../model/reading.ts';
import { DataPanel } from './data/panel.ts';
import { copy } from './deliver.ts';
import { exportSections } from './exports.ts';
import { Menu } from './menu.ts';
import { NoticeBoard } from './notice.ts';
import { pickerTemplate } from './picker.ts';
import { Shelf } from './shelf.ts';
import { type Hosts, renderShell } from './shell.ts';
import { Stage } from './stage.ts';

/** Joins the parts. Text goes from the panel to the shelf, and its dataset to the stage. */
export class Page {
  readonly #shelf = new Shelf();
  readonly #hosts: Hosts;
  readonly #notices: NoticeBoard;
  readonly #panel: DataPanel;
  readonly #stage: Stage;
  readonly #menu: Menu;
  readonly #onePage = { chosen: false };
  #data?: Dataset;

  constructor(body: HTMLElement) {
    const hosts = renderShell(body);
    this.#hosts = hosts;
    this.#notices = new NoticeBoard(hosts.notices);
    this.#panel = new DataPanel(hosts.data, {
      claim: (text) => this.#claim(text),
      edit: (source) => {
        // A link or a script on offer holds the earlier data.
        this.#notices.clear();
        this.#keep(source);
      },
      busy: () => this.#show(undefined),
      read: (data, source) => {
        this.#shelf.current.rows = data?.n;
        this.#keep(source);
        this.#show(data);
      },
    });
    this.#stage = new Stage(hosts, {
      change: (choices) => {
        this.#shelf.change(choices);
        this.#show(this.#data);
      },
      settle: () => this.#menu.update(),
      error: (error) => this.#panel.showError(error),
      copy: (group, text) => this.#notices.follow(() => copy(`members of group ${group}`, text)),
    });
    this.#menu = new Menu(hosts.export, 'Export', () =>
      exportSections(
        {
          saved: this.#shelf.current.analysis,
          analysis: this.#stage.analysis,
          comparing: this.#stage.comparing,
          onePage: this.#onePage,
          drawPicture: () => this.#stage.drawPicture(this.#onePage.chosen),
        },
        this.#notices,
      ),
    );
  }

  async start(): Promise<void> {
    printFigureAlone(() => this.#stage.drawPicture(this.#onePage.chosen));
    addEventListener('beforeunload', (event) => {
      if (this.#shelf.unsaved) event.preventDefault();
    });
    // Anything saved before the last session is back would replace it.
    this.#hosts.data.inert = true;
    await this.#shelf.restore().catch((error: unknown) => this.#notices.showError(error));
    this.#hosts.data.inert = false;
    addEventListener('pagehide', () => this.#shelf.save());
    addEventListener('hashchange', () => this.#followLink(location.href));
    if (!(await this.#followLink(location.href))) this.#load();
  }

  /** Opens the analysis in a link, if there is one. It then lives on the shelf, like any other. */
  async #followLink(link: string): Promise<boolean> {
    const fragment = fragmentOf(link);
    if (!fragment) return false;
    try {
      this.#open('Shared analysis', await fromFragment(fragment));
      history.replaceState(null, '', location.pathname + location.search);
      return true;
    } catch (error) {
      this.#notices.showError(error);
      return false;
    }
  }

  #claim(text: string): boolean {
    if (fragmentOf(text)) {
      this.#followLink(text);
      return true;
    }
    if (!isSavedAnalysis(text)) return false;
    try {
      this.#open('Saved analysis', readAnalysis(text));
    } catch (error) {
      this.#notices.showError(error);
    }
    return true;
  }

  #open(kind: string, analysis: SavedAnalysis): void {
    this.#notices.clear();
    this.#shelf.add(kind, analysis);
    this.#load();
  }

  #load(): void {
    const { text, options } = this.#shelf.current.analysis;
    this.#renderPicker();
    this.#show(undefined);
    this.#panel.load({ text, options }, this.#shelf.current.example !== undefined);
  }

  #keep(source: Source): void {
    this.#shelf.write(source);
    this.#renderPicker();
  }

  #show(data: Dataset | undefined): void {
    const { method, figure } = this.#shelf.current.analysis;
    this.#data = data;
    this.#stage.show(data, { method, figure });
  }

  #renderPicker(): void {
    const picker = pickerTemplate(this.#shelf, {
      choose: (name) => {
        this.#notices.clear();
        this.#shelf.choose(name);
        this.#load();
      },
      startEmpty: () => {
        this.#notices.clear();
        this.#shelf.addEmpty();
        this.#load();
        this.#hosts.data.querySelector('textarea')?.focus();
      },
    });
    render(picker, this.#hosts.picker);
  }
}

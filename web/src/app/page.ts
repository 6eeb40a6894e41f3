import { render } from 'lit';
import { printFigureAlone } from '../export/print.ts';
import { sheetFor } from '../export/sheet.ts';
import type { State } from '../state/pipeline.ts';
import { Store } from '../state/store.ts';
import { DataPanel } from './data/panel.ts';
import { Desk } from './desk.ts';
import { exportSections } from './exports.ts';
import { FigureDialog } from './figure/dialog.ts';
import { Menu } from './menu.ts';
import { NoticeBoard } from './notice.ts';
import { pickerTemplate } from './picker.ts';
import { PreparePanel } from './prepare/panel.ts';
import { Results } from './results.ts';
import { type Entry, Shelf } from './shelf.ts';
import { type Hosts, renderShell } from './shell.ts';

/** Joins the parts. Each shows the one store, whose analysis is kept on the shelf. */
export class Page {
  readonly #store = new Store();
  readonly #shelf = new Shelf();
  readonly #hosts: Hosts;
  readonly #notices: NoticeBoard;
  readonly #desk: Desk;
  readonly #panel: DataPanel;
  readonly #prepare: PreparePanel;
  readonly #results: Results;
  readonly #menu: Menu;
  readonly #dialog: FigureDialog;
  #entry?: Entry;

  constructor(body: HTMLElement) {
    const [hosts, store] = [renderShell(body), this.#store];
    this.#hosts = hosts;
    this.#notices = new NoticeBoard(hosts.notices);
    this.#desk = new Desk(store, this.#shelf, this.#notices);
    this.#panel = new DataPanel(hosts.data, store, this.#shelf, {
      edit: (text, typed) => this.#desk.edit(text, typed),
      opened: (...opening) => this.#desk.open(...opening),
      choose: (name) => this.#choose(name),
    });
    this.#prepare = new PreparePanel(this.#panel.extension, store, this.#shelf, this.#notices);
    this.#results = new Results(hosts, store, this.#notices, (rows, name) =>
      this.#desk.openRows(rows, name),
    );
    this.#dialog = new FigureDialog(body, store, () => this.#results.shown());
    this.#menu = new Menu(hosts.export, 'Export', () =>
      exportSections(
        {
          saved: store.settled,
          analysis: store.state.result,
          comparing: this.#results.comparing,
          picture: {
            figure: store.state.figure,
            shown: () => this.#results.shown(),
            openDialog: () => this.#dialog.open(),
          },
        },
        this.#notices,
      ),
    );
  }

  async start(): Promise<void> {
    const shelf = this.#shelf;
    printFigureAlone(() => {
      const { figure } = this.#store.state;
      const picture = this.#results.shown()?.paint(figure);
      return picture && sheetFor(picture, figure).draw();
    });
    addEventListener('beforeunload', (event) => {
      if (shelf.unsaved) event.preventDefault();
    });
    await shelf.restore().catch((error: unknown) => this.#notices.showError(error));
    addEventListener('pagehide', () => {
      this.#panel.box.flush();
      shelf.save({ inUse: false });
    });
    addEventListener('pageshow', () => shelf.save());
    addEventListener('hashchange', () => this.#followLink());
    await this.#followLink();
    this.#store.load(shelf.current.analysis);
    this.#store.listen((state) => this.#update(state));
  }

  /** The analysis in the address then lives on the shelf, like any other. */
  async #followLink(): Promise<void> {
    this.#panel.box.flush();
    if (await this.#desk.follow(location.href)) {
      history.replaceState(null, '', location.pathname + location.search);
    }
  }

  #choose(name: string): void {
    this.#panel.box.flush();
    this.#desk.choose(name);
  }

  #update({ analysis, reading, given }: State): void {
    const shelf = this.#shelf;
    this.#desk.spareExample();
    const isOwn = !shelf.current.example;
    shelf.keep(
      isOwn && reading?.data ? { ...analysis, reading: reading.reading } : analysis,
      given?.n,
    );
    const picker = pickerTemplate(shelf, {
      choose: (name) => this.#choose(name),
      remove: () => this.#desk.remove(),
      startEmpty: () => {
        this.#desk.startEmpty();
        this.#panel.box.area.focus();
      },
    });
    render(picker, this.#hosts.picker);
    if (this.#entry !== shelf.current) this.#panel.box.isExample = !isOwn;
    this.#entry = shelf.current;
    this.#panel.update();
    this.#prepare.update();
    this.#results.update();
    this.#menu.update();
    this.#dialog.update();
  }
}

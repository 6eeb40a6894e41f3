import type { Result, State } from '../state/pipeline.ts';
import type { Store } from '../state/store.ts';
import { type Place, StepsView } from '../steps/view.ts';
import { addBox } from './dom.ts';
import { Explorer } from './explorer.ts';
import { Status } from './status.ts';

export interface ViewerOptions {
  /** Among other content: the wheel scrolls the host's page, and the step view offers a linkage. */
  embedded?: boolean;
  select?(rows: number[]): void;
}

/**
 * The interactive figure of a store. It fills a host of definite height and otherwise takes the
 * height it needs. The host supplies `viewerStyles`, and shows any fault.
 */
export class Viewer {
  readonly #store: Store;
  readonly #embedded?: boolean;
  readonly #root: HTMLElement;
  readonly #status: Status;
  readonly #stepsBox: HTMLElement;
  readonly #explorer: Explorer;
  #steps?: StepsView;
  #state?: State;
  #drawn?: Result;

  constructor(host: Element, store: Store, { embedded, select }: ViewerOptions = {}) {
    this.#store = store;
    this.#embedded = embedded;
    this.#root = addBox(host, embedded ? 'farlink-viewer passive' : 'farlink-viewer');
    this.#status = new Status(addBox(this.#root, 'status'), () => this.update(this.#state));
    this.#explorer = new Explorer(this.#root, {
      change: (figure) => store.patch({ figure }),
      toggle: (setting, merge) => {
        const merges = new Set(store.state.figure[setting]);
        if (!merges.delete(merge)) merges.add(merge);
        store.arrange({ [setting]: merges.size ? [...merges] : undefined });
      },
      select: (rows) => select?.(rows),
    });
    this.#stepsBox = addBox(this.#root, 'lesson-box');
  }

  /** Without a state the viewer is blank. */
  update(state?: State): void {
    this.#state = state;
    const { data, method = {}, figure, result } = state ?? {};
    const { running, overdue } = this.#status.show(state ? this.#store.pipeline.jobs : []);
    this.#explorer.element.ariaBusy = String(running);

    const stepping = figure?.view === 'steps';
    this.#root.classList.toggle('stepping', stepping);
    if (stepping)
      this.#steps ??= new StepsView(this.#stepsBox, this.#store, { chooser: this.#embedded });
    this.#steps?.update(stepping ? data : undefined, method, figure ?? {});

    // The old figure stays for a moment, so that a short job does not make it blink.
    const awaited = running && !overdue ? this.#drawn : undefined;
    const drawn = stepping ? undefined : (result ?? awaited);
    if (drawn === this.#drawn) return;
    this.#drawn = drawn;
    this.#explorer.show(drawn, drawn?.figure);
  }

  /** Where the step view is, once it has been shown. */
  get place(): Place | undefined {
    return this.#steps?.place;
  }

  /** Selects the smallest subtree that holds these rows, or nothing if there are none. */
  select(rows: Iterable<number>): void {
    this.#explorer.selectRows(rows);
  }

  destroy(): void {
    this.update();
    this.#explorer.destroy();
    this.#steps?.destroy();
    this.#root.remove();
  }
}

import {
  html,
  LitElement,
  nothing,
  type PropertyDeclaration,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { EvidencePanel } from '../evidence/panel.ts';
import { evidenceStyles } from '../evidence/styles.ts';
import { isFormat1Code } from '../export/embed.ts';
import { VERSION } from '../export/migrations.ts';
import { pictureOf } from '../export/picture.ts';
import { doubtLines } from '../form/remedies.ts';
import { theme } from '../form/theme.ts';
import { type Fault, faultOf } from '../input/report.ts';
import { ATTRIBUTES } from '../model/attributes.ts';
import { type Dataset, labelOf } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';
import { steady } from '../model/json.ts';
import { Job } from '../state/job.ts';
import type { Result } from '../state/pipeline.ts';
import { Store } from '../state/store.ts';
import { viewerStyles } from '../viewer/styles.ts';
import { Viewer } from '../viewer/viewer.ts';
import { Authorship } from './authorship.ts';
import { editorTemplate, faultTemplate, keepKey, pasteBox } from './frame.ts';
import { isPrinting, onPrinting } from './printing.ts';
import { isSwitch, PROPERTIES, textOf } from './properties.ts';
import { type Given, loadGiven, withSheet } from './source.ts';
import { elementStyles } from './styles.ts';
import { matchTheme } from './surroundings.ts';
import type { FarlinkDetails } from './types.ts';
import { stopWaiting, whenNeeded } from './waiting.ts';

const NO_DATA = new FarlinkError(
  'no-data',
  'This figure has no data. Give it a src attribute, a data property or a <script type="text/csv"> child.',
);

export class DendrogramElement extends LitElement {
  static override readonly styles = [theme, viewerStyles, evidenceStyles, elementStyles];
  static override readonly properties = {
    ...PROPERTIES,
    data: { attribute: false, hasChanged: () => true },
  };

  declare src: string | null;
  declare annotations: string | null;
  declare evidence: boolean;
  declare editable: boolean;

  readonly #redraw = (): void => this.requestUpdate();
  readonly #print = (): void => {
    if (isPrinting()) this.#store.pipeline.jobs.find((job) => job.pending)?.restart();
    this.requestUpdate();
  };
  readonly #store = new Store({ strict: true });
  readonly #authorship = new Authorship();
  readonly #loading = new Job<Given>(this.#redraw, 'Loading');
  readonly #box = pasteBox((text) => this.#store.edit(text, (next) => this.#authorship.over(next)));
  #data?: string | Dataset;
  /** Present from when the element comes into view until it is removed. */
  #viewer?: Viewer;
  #panel?: EvidencePanel;
  #fault?: Fault;
  #announced?: Result | Fault;

  constructor() {
    super();
    for (const [name, { attribute }] of Object.entries(PROPERTIES)) {
      Reflect.set(this, name, isSwitch(attribute as string) ? false : null);
    }
    new MutationObserver(() => {
      if (this.#data === undefined && !this.src) this.#loading.restart();
    }).observe(this, { childList: true, characterData: true, subtree: true });
  }

  get data(): string | Dataset | undefined {
    return this.#isEdited ? this.#store.analysis.text : this.#data;
  }

  set data(data: string | Dataset | undefined) {
    this.#data = data ?? undefined;
    this.#loading.reset();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    onPrinting.add(this.#print);
    whenNeeded(this, () => this.#start());
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    onPrinting.delete(this.#print);
    stopWaiting(this);
    this.#loading.abandon();
    this.#store.listen(undefined);
    this.#viewer?.destroy();
    this.#viewer = this.#announced = undefined;
    this.#showEvidence(undefined);
  }

  override requestUpdate(name?: PropertyKey, old?: unknown, options?: PropertyDeclaration): void {
    super.requestUpdate(name, old, options);
    const attribute = PROPERTIES[name as string]?.attribute as string;
    // Lit gathers the changes, but not the order in which they were last made.
    if (ATTRIBUTES.has(attribute))
      this.#authorship.set(attribute, textOf(attribute, Reflect.get(this, name as string)));
    else if (name === 'src' && this.src && this.src !== old) this.data = undefined;
  }

  protected override willUpdate(changed: PropertyValues): void {
    // Material for MkDocs assigns `src` to itself, which before this script has run is undefined.
    if (!this.hasUpdated) this.src ??= this.getAttribute('src');
    if (!this.isConnected) return;
    if (changed.has('src') || changed.has('annotations')) this.#loading.reset();
    // A file is fetched at once, because printing would not wait for it.
    if (!this.#viewer && !this.src && !this.annotations) return;
    const given = this.#loading.follow([], ({ signal }) => {
      const loading = loadGiven(this, this.#data, this.src, signal);
      return this.annotations ? withSheet(loading, this.annotations, signal) : loading;
    });
    if (this.#viewer) this.#fault = steady(this.#fault, this.#follow(given));
  }

  protected override render(): TemplateResult {
    const { state } = this.#store;
    const result = this.#fault ? undefined : state.result;
    const isPrinted = result && isPrinting() && result.figure.view !== 'steps';
    const isWaiting = !this.#viewer || (!result && !this.#fault && !this.editable);
    return html`<span class="probe" @transitionend=${() => matchTheme(this)}></span>
      <div class="frame" ?data-waiting=${isWaiting} aria-busy=${this.#loading.pending} @keydown=${keepKey}>
        ${this.editable ? editorTemplate(this.#box, this.#store) : nothing}
        ${this.#fault ? faultTemplate(this.#fault, this.#store) : doubtLines(this.#store)}
        ${this.#loading.pending ? html`<p class="loading" part="progress" role="status">Loading…</p>` : nothing}
        ${isPrinted ? pictureOf(result, getComputedStyle(this).fontFamily) : nothing}
        <div class="view" ?hidden=${this.#fault}></div>
        <div part="evidence" ?hidden=${!(result && this.evidence)}></div>
      </div>`;
  }

  protected override updated(): void {
    if (!this.#viewer) return;
    const fault = this.#fault;
    const state = fault ? undefined : this.#store.state;
    this.#viewer.update(state);
    this.#showEvidence(this.evidence ? state?.result : undefined);
    const outcome = fault ?? state?.result;
    if (outcome === this.#announced) return;
    this.#announced = outcome;
    if (fault) {
      const { code, message, place, remedies } = fault;
      this.#emit(
        'farlink-error',
        code ? new FarlinkError(code, message, place, remedies) : new Error(message),
      );
    } else if (state?.result) {
      const { tree, groups } = state.result;
      this.#emit('farlink-render', { tree, groups });
    }
  }

  get #isEdited(): boolean {
    const { status, result } = this.#loading;
    return (
      status !== 'idle' &&
      this.editable &&
      this.#store.analysis.text !== (result?.analysis.text ?? '')
    );
  }

  async #start(): Promise<void> {
    if (!this.hasUpdated) await this.updateComplete;
    if (this.#viewer || !this.isConnected) return;
    matchTheme(this);
    this.#viewer = new Viewer(this.renderRoot.querySelector('.view') as Element, this.#store, {
      embedded: true,
      select: (rows) => {
        const labels = rows.map((row) => labelOf(this.#store.state.data ?? {}, row));
        this.#emit('farlink-select', { rows, labels });
      },
    });
    this.#store.listen(this.#redraw);
  }

  /** Hands the store what the author has changed, and says why there is no figure, if there is none. */
  #follow(given: Given | undefined): Fault | undefined {
    try {
      const isOld = given && this.#data === undefined && isFormat1Code(this);
      this.#authorship.apply(this.#store, given, isOld ? 1 : VERSION);
    } catch (error) {
      return faultOf(error);
    }
    const { analysis, given: data, fault } = this.#store.state;
    if (data || analysis.text.trim()) return fault;
    // The reader may paste over a file that did not load.
    const error = this.#loading.error ?? (given && !this.editable && NO_DATA);
    return error ? faultOf(error) : undefined;
  }

  #showEvidence(result: Result | undefined): void {
    if (result) {
      const host = this.renderRoot.querySelector('[part=evidence]') as HTMLElement;
      this.#panel ??= new EvidencePanel(host, this.#store);
      this.#panel.update(result);
    } else {
      this.#panel?.destroy();
      this.#panel = undefined;
    }
  }

  #emit<Name extends keyof FarlinkDetails>(name: Name, detail: FarlinkDetails[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}

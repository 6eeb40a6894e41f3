import { html, nothing, render, type TemplateResult } from 'lit';
import { buildScene, type Scene } from '../../draw/scene.ts';
import { FONT, type Picture, planSheet, type Sheet } from '../../draw/sheet.ts';
import { sheetFor } from '../../export/sheet.ts';
import { choiceField, textField } from '../../form/fields.ts';
import { type FigureSettings, PAGE_SIDES } from '../../model/figure.ts';
import { Job } from '../../state/job.ts';
import type { Store } from '../../state/store.ts';
import './dialog.css';
import { type Format, pdfCaution, RESOLUTIONS, saveSheet } from './files.ts';
import { sizeFields } from './size-fields.ts';
import { styleFields, switchField } from './style-fields.ts';
import { type Painter, PLOTS, type Shown } from './subjects.ts';

/** A large figure takes a moment to draw, which typing should not wait for. */
const PREVIEW_DELAY_MS = 60;
/** A sheet longer than this for its width is scrolled, and not shrunk to a sliver. */
const LONGEST_FITTED = 2.8;

const millimetres = ({ width, height }: Sheet['page']): string =>
  `${width.toLocaleString('en')} × ${height.toLocaleString('en')} mm`;

/** The figure as it will be saved, beside the settings of its size and style. */
export class FigureDialog {
  readonly #dialog = document.createElement('dialog');
  readonly #preview = document.createElement('div');
  readonly #store: Store;
  readonly #shown: () => Shown | undefined;
  readonly #plot = new Job<Painter>(() => this.update());
  /** A key of `PLOTS`, or nothing for the view on show. */
  #subject = '';
  #dpi = 300;
  #scene?: Scene;
  #picture?: Picture;
  #sheet?: Sheet;
  #caution?: string;
  #outcome = '';
  #timer?: number;

  constructor(parent: HTMLElement, store: Store, shown: () => Shown | undefined) {
    this.#store = store;
    this.#shown = shown;
    Object.assign(this.#dialog, {
      className: 'figure-dialog',
      ariaLabel: 'Size and style of the figure',
    });
    Object.assign(this.#preview, {
      className: 'preview',
      tabIndex: 0,
      role: 'group',
      ariaLabel: 'Preview',
    });
    this.#dialog.addEventListener('close', () => this.#forget());
    parent.append(this.#dialog);
  }

  open(): void {
    this.#dialog.showModal();
    this.update();
    this.#dialog.querySelector<HTMLElement>('#size')?.focus();
  }

  update(): void {
    if (!this.#dialog.open) return;
    const { result, figure } = this.#store.state;
    const plot = PLOTS[this.#subject];
    const shown = plot ? undefined : this.#shown();
    const paint =
      plot && result
        ? this.#plot.follow([plot, result.tree, result.groups], (control) =>
            plot.measure(result, control),
          )
        : shown?.paint;
    this.#scene =
      result && shown?.kind === 'tree'
        ? buildScene(result.tree, result.options, FONT, this.#scene)
        : undefined;
    this.#picture = paint?.(figure);
    this.#sheet = this.#picture && sheetFor(this.#picture, this.#style);
    this.#outcome = '';
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#drawPreview(), PREVIEW_DELAY_MS);
    this.#render();
  }

  /** The title is that of the tree, and not of a plot about it. */
  get #style(): FigureSettings {
    const { figure } = this.#store.state;
    return this.#subject ? { ...figure, title: undefined } : figure;
  }

  #forget(): void {
    clearTimeout(this.#timer);
    this.#plot.reset();
    this.#subject = '';
    this.#scene = this.#picture = this.#sheet = this.#caution = undefined;
    this.#preview.replaceChildren();
    render(nothing, this.#dialog);
  }

  #drawPreview(): void {
    const svg = this.#sheet?.draw();
    const { width = 1, height = 1 } = this.#sheet?.page ?? {};
    this.#preview.dataset.shape =
      height > LONGEST_FITTED * width
        ? 'tall'
        : width > 2 * LONGEST_FITTED * height
          ? 'wide'
          : 'page';
    this.#preview.replaceChildren(svg ?? this.#plot.error?.message ?? 'Working…');
    this.#caution = svg && pdfCaution([svg]);
    this.#render();
  }

  async #save(format: Format): Promise<void> {
    if (!this.#sheet) return;
    const name = PLOTS[this.#subject]?.file ?? 'farlink';
    this.#outcome = 'Working…';
    this.#render();
    const saving = saveSheet(this.#sheet, name, format, this.#style.title);
    this.#outcome = (await saving.catch((error: Error) => error)).message;
    this.#render();
  }

  #render(): void {
    if (!this.#dialog.open) return;
    const [store, sheet] = [this.#store, this.#sheet];
    const saver = (label: string, format: () => Format, look = '') =>
      html`<button class=${look} ?disabled=${!sheet} @click=${() => this.#save(format())}>Save ${label}</button>`;
    const resolution = choiceField('PNG resolution', {
      bare: true,
      value: String(this.#dpi),
      names: Object.fromEntries(RESOLUTIONS.map((dpi) => [dpi, `${dpi} dpi`])),
      change: (dpi) => {
        this.#dpi = Number(dpi);
      },
    });
    const title = textField('Heading', {
      value: store.state.figure.title,
      change: (title) => store.patch({ figure: { title } }),
    });
    render(
      html`<header>
          <h2>Size and style</h2>
          <p>${sheet && `${millimetres(sheet.page)}, text at ${+sheet.textSize.toFixed(1)} pt`}</p>
          <button class="quiet" aria-label="Close" @click=${() => this.#dialog.close()}>×</button>
        </header>
        <div class="sheet">
          ${this.#preview}
          <div role="status">
            ${sheet ? this.#advice(sheet) : nothing}
            ${this.#caution ? html`<p class="advice"><span>${this.#caution}</span></p>` : nothing}
          </div>
        </div>
        <div class="settings">
          ${this.#subjectField()} ${sizeFields(store, this.#picture, sheet)} ${this.#subject ? nothing : title}
          ${this.#scene ? styleFields(store, this.#scene) : switchField(store, 'monochrome')}
        </div>
        <footer>
          <p role="status">${this.#outcome}</p>
          ${resolution} ${saver('PNG', () => this.#dpi)} ${saver('SVG', () => 'svg')} ${saver('PDF', () => 'pdf', 'primary')}
        </footer>`,
      this.#dialog,
    );
  }

  #subjectField(): TemplateResult {
    const { result } = this.#store.state;
    const plots = Object.entries(PLOTS).map(([key, { name }]) => [key, name]);
    return choiceField('Figure', {
      value: this.#subject,
      names: { '': 'The view on show', ...Object.fromEntries(plots) },
      applies: (key) => !key || Boolean(result && PLOTS[key].applies(result)),
      change: (key) => {
        this.#subject = key;
        this.update();
      },
    });
  }

  /** Says what does not fit, and offers the ways to make it. */
  #advice({ loss, textSize }: Sheet): TemplateResult | typeof nothing {
    const style = this.#style;
    const shrunk = style.textSize !== undefined && textSize < style.textSize;
    if (!loss && !shrunk) return nothing;
    const notes = [
      ...(loss?.notes ?? []),
      shrunk ? 'The text is smaller than you asked, or the figure would be cut.' : '',
    ];
    const offer = (label: string, figure: FigureSettings) =>
      html`<button @click=${() => this.#store.patch({ figure })}>${label}</button>`;
    const { needs } = loss ?? {};
    const possible = needs && Math.max(needs.width, needs.height) <= PAGE_SIDES.max;
    const smaller =
      style.textSize &&
      style.page &&
      planSheet(this.#picture as Picture, { ...style, textSize: undefined });
    const choose = (): void => {
      const box = this.#dialog.querySelector<HTMLElement>('#label-rows');
      box?.closest('details')?.setAttribute('open', '');
      box?.focus();
    };
    return html`<p class="advice"><span>${notes.join(' ')}</span>
      ${possible ? offer(`Use ${millimetres(needs)}`, { page: needs }) : nothing}
      ${smaller && !smaller.loss ? offer(`Use ${+smaller.textSize.toFixed(1)} pt`, { textSize: undefined }) : nothing}
      ${loss?.unlabelled && this.#scene ? html`<button @click=${choose}>Label chosen rows</button>` : nothing}</p>`;
  }
}

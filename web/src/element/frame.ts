import { adoptStyles, html, nothing, render, type TemplateResult } from 'lit';
import { counted } from '../draw/text.ts';
import { evidenceStyles } from '../evidence/styles.ts';
import { FarlinkError, type Remedy } from '../model/error.ts';
import { viewerStyles } from '../viewer/styles.ts';
import { theme } from '../viewer/theme.ts';
import type { Shown } from './state.ts';
import { elementStyles } from './styles.ts';
import { surroundings } from './surroundings.ts';

export interface FrameState {
  editable: boolean;
  /** What the paste box holds. */
  text?: string;
  data?: Shown['data'];
  /** The whole figure, which takes the place of the interactive one on paper. */
  picture?: SVGSVGElement;
  /** Takes the place of the figure. */
  error?: Error;
  /** Whether the first figure or message has come. */
  settled?: boolean;
}

export interface FrameListeners {
  edit(text: string): void;
  remedy(remedy: Remedy): void;
}

/** A host's one-key shortcuts cannot see that the reader is typing in here, and would turn the page. */
function keepKey(event: Event): void {
  const { key, ctrlKey, metaKey, target, defaultPrevented } = event as KeyboardEvent;
  const isTyping = (target as Element).matches('input, textarea, select');
  const isForHost = ctrlKey || metaKey || key === 'Tab' || key === 'Escape';
  if (defaultPrevented || (isTyping && !isForHost)) event.stopPropagation();
}

function reading({ kind, n, notes }: Shown['data']): TemplateResult {
  const what = kind === 'distances' ? 'distances between' : 'a table of';
  return html`<details part="reading">
    <summary>Read as ${what} ${counted(n, 'row')}</summary>
    ${notes?.join(' ')}
  </details>`;
}

/** The inside of the element's shadow root: all that stands round the figure. */
export class Frame {
  readonly view = document.createElement('div');
  readonly evidence = document.createElement('div');
  readonly #shadow: ShadowRoot;
  readonly #listeners: FrameListeners;
  #state: FrameState = { editable: false };

  constructor(host: HTMLElement, listeners: FrameListeners) {
    this.#shadow = host.attachShadow({ mode: 'open' });
    this.#listeners = listeners;
    adoptStyles(this.#shadow, [theme, viewerStyles, evidenceStyles, elementStyles]);
    this.#shadow.addEventListener('keydown', keepKey);
    this.view.className = 'view';
    this.evidence.part.add('evidence');
    this.evidence.hidden = true;
    this.update({});
  }

  update(changes: Partial<FrameState>): void {
    this.#state = { ...this.#state, ...changes };
    const { editable, error, picture, settled } = this.#state;
    this.view.hidden = error !== undefined;
    render(
      html`<span class="probe" @transitionend=${() => this.matchTheme()}></span>
        <div class="frame" ?data-waiting=${!settled}>
          ${editable ? this.#editor() : nothing} ${error ? this.#message(error) : nothing}
          ${picture} ${this.view} ${this.evidence}
        </div>`,
      this.#shadow,
    );
  }

  matchTheme(): void {
    const { dark, background = '' } = surroundings(this.#shadow.host);
    const frame = this.#shadow.querySelector('.frame') as HTMLElement;
    frame.toggleAttribute('data-dark', dark);
    frame.style.setProperty('--behind', background);
  }

  #editor(): TemplateResult {
    const { text = '', data } = this.#state;
    const edit = ({ target }: Event): void => {
      const { value } = target as HTMLTextAreaElement;
      this.update({ text: value });
      this.#listeners.edit(value);
    };
    return html`<div class="editing">
      <textarea part="editor" aria-label="Data" rows="6" wrap="off" spellcheck="false"
        placeholder="Paste a table or a distance matrix" .value=${text}
        @input=${edit}></textarea>
      ${data?.notes ? reading(data) : nothing}
    </div>`;
  }

  #message(error: Error): TemplateResult {
    const remedies = error instanceof FarlinkError ? error.remedies : [];
    return html`<div part="error">
      <p role="alert">${error.message}</p>
      ${remedies.map(
        (remedy) =>
          html`<button @click=${() => this.#listeners.remedy(remedy)}>${remedy.label}</button>`,
      )}
    </div>`;
  }
}

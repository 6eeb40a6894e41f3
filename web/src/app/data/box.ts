import { html, render } from 'lit';
import { LINE_END } from '../../input/grid.ts';
import { count } from '../../input/limits.ts';

/** A longer text would make the box slow to lay out and to type in, so it is kept out. */
export const LONGEST_SHOWN = 250_000;

const INVITATION = 'Paste a table or a distance matrix, or drop a file.';

export interface BoxListeners {
  /** `typed` is a single keystroke, after which more are likely. */
  change(text: string, typed: boolean): void;
  files(files: FileList): void;
}

/** The text box, which can highlight places in its text without taking the caret. */
export class TextBox {
  readonly element = document.createElement('div');
  /** Whether the text is an untouched example, which a pasted table replaces. */
  isExample = false;
  readonly #area = document.createElement('textarea');
  readonly #marks = document.createElement('div');
  readonly #listeners: BoxListeners;

  constructor(listeners: BoxListeners) {
    this.#listeners = listeners;
    const area = Object.assign(this.#area, { id: 'data-text', wrap: 'off', spellcheck: false });
    area.setAttribute('autocapitalize', 'off');
    area.setAttribute('autocorrect', 'off');
    area.placeholder = INVITATION;
    area.addEventListener('input', (event) => this.#input(event as InputEvent));
    area.addEventListener('beforeinput', (event) => this.#beforeInput(event));
    area.addEventListener('paste', (event) => this.#paste(event));
    area.addEventListener('scroll', () => this.#followScroll());
    this.#marks.className = 'data-marks';
    this.#marks.ariaHidden = 'true';
    this.element.className = 'data-box';
    this.element.append(this.#marks, area);
  }

  show(text: string): void {
    const isHeld = text.length > LONGEST_SHOWN;
    const size = count(Math.round(text.length / 1e5) / 10);
    this.#area.placeholder = isHeld
      ? `${size} MB of text, too long to show here.\nPaste or drop other data to replace it.`
      : INVITATION;
    const shown = isHeld ? '' : text.replace(LINE_END, '\n');
    // Setting the same value would still move the caret and clear the undo history.
    if (this.#area.value === shown) return;
    this.#area.value = shown;
    this.#area.setSelectionRange(0, 0);
    this.#area.scrollTo(0, 0);
  }

  /** Highlights stretches of the text that the box shows, and can bring the first into view. */
  mark(text: string, spans: [number, number][], reveal: boolean): void {
    const marks = (text.length > LONGEST_SHOWN ? [] : spans).map(([start, end]) => {
      const lines = text.slice(0, start).split(LINE_END);
      return { line: lines.length - 1, before: lines.at(-1), marked: text.slice(start, end) };
    });
    const place = (line: number) => `translate: 0 calc(${line} * var(--line))`;
    // The text is generated content, so that it is not found or read out twice.
    const rows = marks.map(
      ({ line, before, marked }) =>
        html`<div style=${place(line)} data-text=${before}><mark data-text=${marked || ' '}></mark></div>`,
    );
    render(rows, this.#marks);
    const first = this.#marks.querySelector('mark');
    if (first && reveal) {
      const [mark, origin] = [first, this.#marks].map((each) => each.getBoundingClientRect());
      const { clientWidth, clientHeight } = this.#area;
      const left = mark.left - origin.left + Math.min(mark.width, clientWidth / 2);
      this.#area.scrollTo(left - clientWidth * 0.8, mark.top - origin.top - clientHeight / 2);
    }
    this.#followScroll();
  }

  #followScroll(): void {
    this.#marks.style.translate = `${-this.#area.scrollLeft}px ${-this.#area.scrollTop}px`;
  }

  #input({ inputType = '', data }: InputEvent): void {
    this.isExample = false;
    const typed = inputType.startsWith('delete') || data?.length === 1 || /Line/.test(inputType);
    this.#listeners.change(this.#area.value, typed);
  }

  #paste(event: ClipboardEvent): void {
    const { clipboardData } = event;
    const pasted = clipboardData?.getData('text/plain') ?? '';
    if (clipboardData?.files.length && !pasted) {
      event.preventDefault();
      this.#listeners.files(clipboardData.files);
      return;
    }
    this.#selectExample(pasted);
    if (pasted.length > LONGEST_SHOWN) this.#insert(pasted, event);
  }

  /** Chromium inserts text from a phone's clipboard line by line, with an event for each. */
  #beforeInput(event: InputEvent): void {
    const { inputType, data } = event;
    const isBulk =
      data && (data.length > LONGEST_SHOWN || (data.length > 1 && data.includes('\n')));
    if (inputType !== 'insertText' || !isBulk || !event.cancelable) return;
    this.#selectExample(data);
    this.#insert(data, event);
  }

  #selectExample(inserted: string): void {
    const area = this.#area;
    const isTable = inserted.slice(0, LONGEST_SHOWN).trim().includes('\n');
    if (this.isExample && isTable && area.selectionStart === area.selectionEnd) area.select();
  }

  /** Does in one step what the event would have done. */
  #insert(inserted: string, event: Event): void {
    event.preventDefault();
    this.isExample = false;
    const { value, selectionStart, selectionEnd } = this.#area;
    const text = value.slice(0, selectionStart) + inserted + value.slice(selectionEnd);
    if (text.length <= LONGEST_SHOWN)
      this.#area.setRangeText(inserted, selectionStart, selectionEnd, 'end');
    this.#listeners.change(text, false);
  }
}

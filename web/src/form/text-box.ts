const TYPING_DELAY_MS = 150;
/** How much of a long text is shown. */
const OPENING = 5000;

export interface BoxListeners {
  /** `typed` is a keystroke, or the last of several. */
  change(text: string, typed: boolean): void;
  files?(files: FileList): void;
}

/** The box named "Data". It shows only the opening of a long text, which cannot be typed into. */
export class TextBox {
  readonly area = document.createElement('textarea');
  /** Whether the text is an untouched example, which a pasted table replaces. */
  isExample = false;
  readonly #listeners: BoxListeners;
  readonly #longest: number;
  #text = '';
  #typing?: ReturnType<typeof setTimeout>;

  /** More than `longest` characters would make the box slow to lay out and to type in. */
  constructor(listeners: BoxListeners, longest: number) {
    this.#listeners = listeners;
    this.#longest = longest;
    const area = Object.assign(this.area, { wrap: 'off', spellcheck: false });
    area.setAttribute('autocapitalize', 'off');
    area.setAttribute('autocorrect', 'off');
    area.addEventListener('input', (event) => this.#input(event as InputEvent));
    area.addEventListener('beforeinput', (event) => this.#beforeInput(event));
    area.addEventListener('paste', (event) => this.#paste(event));
    area.addEventListener('blur', () => this.flush());
  }

  get isLong(): boolean {
    return this.#text.length > this.#longest;
  }

  /** Typing that has not been reported stays, unless this is another text. */
  show(text: string): void {
    if (text === this.#text) return;
    clearTimeout(this.#typing);
    [this.#text, this.#typing] = [text, undefined];
    this.area.ariaReadOnly = String(this.isLong);
    const shown = this.isLong ? `${text.slice(0, OPENING)}…` : text.replace(/\r\n?/g, '\n');
    // Setting the same value would still move the caret and clear the undo history.
    if (this.area.value === shown) return;
    this.area.value = shown;
    this.area.setSelectionRange(0, 0);
    this.area.scrollTo(0, 0);
  }

  /** Reports any typing at once. */
  flush(): void {
    if (this.#typing !== undefined) this.#report(this.area.value, true);
  }

  #report(text: string, typed: boolean): void {
    this.show(text);
    clearTimeout(this.#typing);
    this.#typing = undefined;
    this.#listeners.change(text, typed);
  }

  #input({ inputType = '', data }: InputEvent): void {
    this.isExample = false;
    clearTimeout(this.#typing);
    if (this.isLong) this.area.value = `${this.#text.slice(0, OPENING)}…`;
    else if (inputType.startsWith('delete') || data?.length === 1 || /Line/.test(inputType)) {
      this.#typing = setTimeout(() => this.flush(), TYPING_DELAY_MS);
    } else this.#report(this.area.value, false);
  }

  #paste(event: ClipboardEvent): void {
    const { clipboardData } = event;
    const pasted = clipboardData?.getData('text/plain') ?? '';
    if (clipboardData?.files.length && !pasted) {
      event.preventDefault();
      this.#listeners.files?.(clipboardData.files);
    } else if (this.isLong || pasted.length > this.#longest) this.#insert(pasted, event);
    else this.#selectExample(pasted);
  }

  /** Chromium inserts text from a phone's clipboard line by line, with an event for each. */
  #beforeInput(event: InputEvent): void {
    const { inputType, data } = event;
    const isBulk =
      data && (data.length > this.#longest || (data.length > 1 && data.includes('\n')));
    if (inputType === 'insertText' && isBulk && event.cancelable) this.#insert(data, event);
    else if (this.isLong) event.preventDefault();
  }

  #selectExample(inserted: string): void {
    const { area } = this;
    const isTable = inserted
      .slice(0, OPENING * 100)
      .trim()
      .includes('\n');
    if (this.isExample && isTable && area.selectionStart === area.selectionEnd) area.select();
  }

  /** Does in one step what the event would have done. A long text is never part of the outcome. */
  #insert(inserted: string, event: Event): void {
    event.preventDefault();
    if (!inserted.trim()) return;
    if (this.isLong) this.area.select();
    else this.#selectExample(inserted);
    this.isExample = false;
    const { value, selectionStart, selectionEnd } = this.area;
    const text = value.slice(0, selectionStart) + inserted + value.slice(selectionEnd);
    if (text.length <= this.#longest) {
      this.area.setRangeText(inserted, selectionStart, selectionEnd, 'end');
    }
    this.#report(text, false);
  }
}

import { datasetFrom } from '../engine/data.ts';
import type { Dataset } from '../model/dataset.ts';
import { FarlinkError } from '../model/error.ts';

/** The text without the blank lines around it and the indentation that all its lines share. */
export function dedent(text: string): string {
  const lines = text.split('\n');
  const written = lines.filter((line) => line.trim() !== '');
  let margin = written[0]?.match(/^[ \t]*/)?.[0] ?? '';
  for (const line of written) {
    while (!line.startsWith(margin)) margin = margin.slice(0, -1);
  }
  return lines
    .slice(lines.indexOf(written[0]), lines.lastIndexOf(written[written.length - 1]) + 1)
    .map((line) => line.slice(margin.length))
    .join('\n');
}

function inlineText(element: Element): string {
  // Python-Markdown ends the element's paragraph at a script, which leaves the data just after it.
  const after = element.closest('p')?.nextElementSibling;
  const stray = after?.matches('script[type="text/csv"]') ? after.textContent : '';
  return dedent((element.querySelector('script') ?? element).textContent) || dedent(stray);
}

async function fetchText(src: string, signal: AbortSignal): Promise<string> {
  const fail = (reason: string): never => {
    throw new FarlinkError('no-data', `Could not load “${src}”. ${reason}`);
  };
  const unreachable = () =>
    fail(
      location.protocol === 'file:'
        ? 'A page opened from disk cannot read other files. Put the data inside the element.'
        : 'Check the address and the network. Another site must allow this one with CORS, and a ' +
            'Content Security Policy must allow it under connect-src.',
    );
  const response = await fetch(src, { signal }).catch(unreachable);
  if (!response.ok)
    fail(`The server answered ${response.status} for ${response.url}. Check the address.`);
  // Many hosts answer any unknown address with their home page.
  if (response.headers.get('content-type')?.startsWith('text/html')) {
    fail('It is a web page, not a data file. Check the address.');
  }
  const bytes = await response.arrayBuffer().catch(unreachable);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return fail('It is not UTF-8 text. From a spreadsheet, save it as “CSV UTF-8”.');
  }
}

/** Where an element's input comes from: its `data` property, else its `src`, else its content. */
export class Source {
  #data?: string | Dataset;
  #input?: Promise<string | Dataset>;
  #download?: AbortController;
  readonly #element: Element;
  readonly #onChange: () => void;

  constructor(element: Element, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
    new MutationObserver(() => {
      if (this.#data === undefined && !element.getAttribute('src')) this.use(undefined);
    }).observe(element, { childList: true, characterData: true, subtree: true });
  }

  get data(): string | Dataset | undefined {
    return this.#data;
  }

  /** Takes these data or, given none, reads the markup afresh. */
  use(data: string | Dataset | undefined): void {
    this.stop();
    this.#data = data;
    this.#onChange();
  }

  read(): Promise<string | Dataset> {
    this.#input ??= this.#load();
    return this.#input;
  }

  stop(): void {
    this.#download?.abort();
    this.#input = undefined;
  }

  async #load(): Promise<string | Dataset> {
    if (typeof this.#data === 'string') return this.#data;
    // A new object, so that a dataset that is changed and given again is clustered again.
    if (this.#data !== undefined) return { ...datasetFrom(this.#data) };
    const src = this.#element.getAttribute('src');
    if (!src) return inlineText(this.#element);
    this.#download = new AbortController();
    return fetchText(src, this.#download.signal);
  }
}

import { datasetFrom } from '../engine/data.ts';
import { isSavedAnalysis, readAnalysis } from '../export/saved.ts';
import { contentsOf } from '../input/file.ts';
import { type Analysis, analysisOf, patched } from '../model/analysis.ts';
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

async function fetchText(src: string, signal?: AbortSignal): Promise<string> {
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
  const file = await response.blob().catch(unreachable);
  const { sheets } = await contentsOf(file).catch((error: Error) => fail(error.message));
  return sheets[0].text;
}

/** What an author has given an element, before its attributes. */
export interface Given {
  analysis: Analysis;
  data?: Dataset;
}

function givenText(text: string): Given {
  return { analysis: isSavedAnalysis(text) ? readAnalysis(text) : analysisOf(text) };
}

/** An element's `data`, else its `src`, else its content. */
export function loadGiven(
  element: Element,
  data: string | Dataset | undefined,
  src: string | null,
  signal?: AbortSignal,
): Given | Promise<Given> {
  if (typeof data === 'string') return givenText(data);
  // A new object, so that a dataset that is changed and given again is clustered again.
  if (data) return { analysis: analysisOf(''), data: { ...datasetFrom(data) } };
  return src ? fetchText(src, signal).then(givenText) : givenText(inlineText(element));
}

/** Adds a second table, given by its address or, since no address has two lines, as text. */
export async function withSheet(
  loading: Given | Promise<Given>,
  source: string,
  signal?: AbortSignal,
): Promise<Given> {
  const text = source.trim().includes('\n') ? dedent(source) : fetchText(source, signal);
  const [given, sheet] = await Promise.all([loading, text]);
  return { ...given, analysis: patched(given.analysis, { prepare: { sheet } }) };
}

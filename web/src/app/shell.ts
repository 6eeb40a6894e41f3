import { html, render } from 'lit';
import { siteLinks } from './site-links.ts';

const PARTS = [
  'picker',
  'data',
  'controls',
  'advice',
  'views',
  'export',
  'figure',
  'compare',
  'details',
  'notices',
] as const;

/** The element in which each part of the page renders. */
export type Hosts = Record<(typeof PARTS)[number], HTMLElement>;

export function renderShell(body: HTMLElement): Hosts {
  render(
    html`
      <header class="masthead">
        <h1>
          <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M19 2H9v8h10M9 6H2v12h17" /></svg>
          Farlink
        </h1>
        <p>Complete-linkage clustering. Your data never leave this browser.</p>
        ${siteLinks()}
      </header>
      <main class="workspace">
        <section class="source" aria-label="Input">
          <div id="page-picker"></div>
          <div id="page-data"></div>
        </section>
        <section aria-label="Result">
          <div class="card result">
            <div class="card-bar"><div id="page-views"></div><div id="page-export"></div></div>
            <div id="page-controls"></div>
            <div id="page-advice" aria-live="polite"></div>
            <div id="page-figure"></div>
            <p class="vacancy">The tree appears here once the data have been read.</p>
            <div id="page-compare" hidden></div>
          </div>
          <div id="page-details" class="card"></div>
        </section>
        <div id="page-notices" aria-live="polite"></div>
      </main>`,
    body,
  );
  return Object.fromEntries(
    PARTS.map((part) => [part, body.querySelector(`#page-${part}`)]),
  ) as Hosts;
}

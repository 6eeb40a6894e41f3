import { html, nothing, type TemplateResult } from 'lit';

/** The hosted site has other pages and files beside this one. The single file has none. */
export const HOSTED = import.meta.env.MODE === 'site';

export function siteLinks(): TemplateResult | typeof nothing {
  if (!HOSTED) return nothing;
  return html`<nav aria-label="Site">
    <a href="method.html">How it works</a>
    <a href="gallery.html">Gallery</a>
    <a href="farlink.html" download>Offline copy</a>
    <a href="licences.txt">Licences</a>
  </nav>`;
}

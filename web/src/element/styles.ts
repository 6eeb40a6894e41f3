import { css } from 'lit';

export const elementStyles = css`
  :host { display: block; min-width: 0; break-inside: avoid; }
  :host([hidden]), [hidden] { display: none !important; }
  .frame {
    display: flex;
    flex-direction: column;
    gap: 12px;
    height: 100%;
    isolation: isolate;
    color: var(--farlink-text);
    color-scheme: light;
    /* The font is the host's. Other inherited properties would distort the figure. */
    direction: ltr;
    letter-spacing: normal;
    word-spacing: normal;
    line-height: 1.4;
    text-align: left;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
  }
  @media screen {
    .frame[data-dark] { color-scheme: dark; }
    .frame[style*='--behind'] { --farlink-background: var(--given-background, var(--behind)); }
  }
  /* Holds a place until the figure arrives, so that few elements are in view at once. */
  .frame[data-waiting] { min-height: 200px; }
  /* The end of this transition tells that the host's text colour has changed. */
  .probe { display: block; height: 0; transition: color 1ms; }
  .view { flex: 1 1 auto; min-height: 0; }
  /* Within a set height, the figure keeps room to be read, and the evidence scrolls. */
  [part='evidence'] { flex: none; max-height: 45%; overflow: hidden auto; }
  .loading { margin: 0; padding: 48px 0; color: var(--farlink-muted); text-align: center; animation: appear 0s 150ms backwards; }
  @keyframes appear { from { visibility: hidden; } }
  .advice { border-radius: 6px; font-size: 0.9em; }
  [part='editor'] {
    display: block;
    width: 100%;
    font: 0.85em/1.5 ui-monospace, monospace;
    white-space: pre;
    resize: vertical;
  }
  [part='reading'] { margin-top: 4px; color: var(--farlink-muted); font-size: 0.85em; }
  [part='error'] {
    padding: 10px 14px;
    border-left: 3px solid var(--farlink-danger);
    background: var(--farlink-surface);
    overflow-wrap: anywhere;
  }
  [part='error'] p { margin: 0; }
  [part='error'] button { margin: 8px 8px 0 0; }
  .frame > svg { display: none; }
  @media print {
    .frame > svg { display: block; max-width: 100%; height: auto; max-height: 95vh; }
    .frame > svg + .view, .editing, .frame button { display: none; }
    [part='evidence'] { max-height: none; overflow: visible; }
    .evidence .canvas svg { max-width: 100%; }
  }
`;

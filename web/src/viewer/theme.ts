import { css, unsafeCSS } from 'lit';
import { DARK_INK, type Ink, LIGHT_INK } from '../draw/palette.ts';

const ink = (name: keyof Ink) => unsafeCSS(`light-dark(${LIGHT_INK[name]}, ${DARK_INK[name]})`);

/**
 * The custom properties, and the look of buttons and fields, for a document or a shadow root.
 * The colours follow the inherited `color-scheme`. Any other rule overrules these.
 * A button may have the class `primary` or `quiet`.
 */
export const theme = css`
  :where(:root), :host {
    --farlink-background: ${ink('background')};
    --farlink-surface: light-dark(#f5f6f8, #1d2128);
    --farlink-text: ${ink('text')};
    --farlink-muted: ${ink('muted')};
    --farlink-border: ${ink('border')};
    --farlink-accent: ${ink('accent')};
    --farlink-danger: light-dark(#b42318, #ff9b8f);
    accent-color: var(--farlink-accent);
  }
  :where(button, select, textarea, input:not([type='checkbox'], [type='radio'], [type='range'])) {
    box-sizing: border-box;
    min-height: 32px;
    padding: 4px 10px;
    border: 1px solid var(--farlink-border);
    border-radius: 6px;
    background: var(--farlink-background);
    color: var(--farlink-text);
    font: inherit;
  }
  :where(button, select, summary) { cursor: pointer; }
  :where(button:enabled:hover, button[aria-pressed='true']) { background: var(--farlink-surface); }
  :where(button.quiet) { border-color: transparent; }
  :where(button.primary, button.primary:hover) {
    border-color: var(--farlink-accent);
    background: var(--farlink-accent);
    color: var(--farlink-background);
  }
  :where(button, select, input):where(:disabled) { opacity: 0.45; cursor: default; }
  :where(:focus-visible) { outline: 2px solid var(--farlink-accent); outline-offset: 1px; }
  ::placeholder { color: var(--farlink-muted); }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

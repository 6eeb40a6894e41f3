import { type CSSResult, css, unsafeCSS } from 'lit';
import { DARK_INK, type Ink, LIGHT_INK } from '../draw/palette.ts';

const ink = (name: keyof Ink) => `light-dark(${LIGHT_INK[name]}, ${DARK_INK[name]})`;

const COLOURS = Object.entries({
  background: ink('background'),
  surface: 'light-dark(#f5f6f8, #1d2128)',
  text: ink('text'),
  muted: ink('muted'),
  border: ink('border'),
  accent: ink('accent'),
  danger: 'light-dark(#b42318, #ff9b8f)',
});

function eachColour(declare: (name: string, colour: string) => string): CSSResult {
  return unsafeCSS(COLOURS.map(([name, colour]) => declare(name, colour)).join(';'));
}

/**
 * The custom properties, and the look of buttons and fields, for a document or a shadow root.
 * The colours follow the inherited `color-scheme`. Any other rule overrules these.
 * A button may have the class `primary` or `quiet`.
 */
export const theme = css`
  :where(:root) { ${eachColour((name, colour) => `--farlink-${name}: ${colour}`)} }
  /* A shadow root takes each colour that its host has or inherits. */
  :host { ${eachColour((name) => `--given-${name}: var(--farlink-${name})`)} }
  :host > * { ${eachColour((name, colour) => `--farlink-${name}: var(--given-${name}, ${colour})`)} }
  :where(:root), :host > * { accent-color: var(--farlink-accent); }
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
  .advice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    margin: 0;
    padding: 4px 6px 4px 14px;
    background: light-dark(#fdf3d7, #332b15);
    span { flex: 1 1 240px; overflow-wrap: anywhere; }
    .quiet { background: none; }
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

import { css } from 'lit';
import { stepsStyles } from '../steps/styles.ts';

/** For a document or a shadow root, beside `theme`. */
export const viewerStyles = css`
${stepsStyles}
.farlink-viewer {
  position: relative;
  height: 100%;
  overflow: clip visible;
  color: var(--farlink-text);
  &.stepping.passive { overflow: auto; }
  &.stepping > .explorer, &:not(.stepping) > .lesson-box { display: none; }
  & > .status { position: absolute; inset: 44px 0 auto; z-index: 3; pointer-events: none; }
  &:has(> .status > div) { min-height: 120px; }
  & > .status > div, & > .explorer > .selection > div {
    display: flex;
    align-items: center;
    gap: 10px;
    box-sizing: border-box;
    width: fit-content;
    max-width: 100%;
    margin: auto;
    padding: 6px 6px 6px 14px;
    border: 1px solid var(--farlink-border);
    border-radius: 10px;
    background: var(--farlink-background);
    box-shadow: 0 2px 12px #0002;
    font-size: 14px;
    pointer-events: auto;
  }
}
.farlink-viewer > .explorer {
  display: flex;
  flex-direction: column;
  height: 100%;
  &.blank { visibility: hidden; }
  svg { display: block; max-width: none; }
  .toolbar { display: flex; align-items: center; gap: 2px; padding: 2px; font-size: 13px; white-space: nowrap; }
  .toolbar input { flex: 0 1 170px; min-width: 0; width: 170px; margin-right: 6px; }
  .toolbar button { flex: none; min-width: 32px; }
  .toolbar .hint { flex: 1 1 0; width: 0; padding: 0 6px; overflow: hidden; text-align: right; text-overflow: ellipsis; }
  [aria-disabled='true'] { opacity: 0.4; cursor: default; }
  .count, .hint { color: var(--farlink-muted); }
  .title:not(:empty) { padding: 8px 14px 0; font-size: 16px; font-weight: 700; overflow-wrap: anywhere; }
  .panes { position: relative; display: flex; flex: 1 1 auto; height: var(--natural); min-height: min(var(--natural), 160px); }
  .panes.stacked { flex-direction: column; height: calc(var(--natural) + var(--side)); min-height: calc(min(var(--natural), 160px) + var(--side)); }
  .stage { position: relative; flex: 1; min-width: 0; min-height: 0; }
  .scatter { flex: 0 0 var(--side); min-width: 0; min-height: 0; }
  .legend { flex: none; overflow: hidden auto; scrollbar-width: thin; outline-offset: -2px; }
  & > .legend { max-height: 96px; contain: inline-size; }
  .panes > .legend { padding: 8px 0 0 6px; }
  .legend:empty { display: none; }
  .panes svg, .legend svg { fill: var(--farlink-text); }
  .panes svg { user-select: none; -webkit-user-select: none; }
  .scroller { position: absolute; inset: 0; overflow: hidden; outline-offset: -2px; scrollbar-width: thin; touch-action: pan-x pan-y; }
  .scrolls-x { overflow-x: scroll; }
  .scrolls-y { overflow-y: scroll; }
  .scroller.pans { touch-action: pan-y; }
  .sheet { position: relative; overflow: clip; }
  :is(.scrolls-x, .scrolls-y, .pans) .sheet { cursor: grab; }
  .scroller .sheet[data-over='node'] { cursor: pointer; }
  .scroller .sheet[data-over='columns'] { cursor: zoom-in; }
  .scroller .sheet[data-over='horizontal'] { cursor: ew-resize; }
  .scroller .sheet[data-over='vertical'] { cursor: ns-resize; }
  .scroller .sheet[data-over='radial'] { cursor: move; }
  .body, .header, .overview, .window, .handle, .tooltip { position: absolute; top: 0; left: 0; }
  .header { background: var(--farlink-background); pointer-events: none; }
  .overview { border-radius: 6px; background: var(--farlink-surface); cursor: pointer; touch-action: none; }
  .window { right: 0; border: 1px solid var(--farlink-accent); border-radius: 3px; background: color-mix(in srgb, var(--farlink-accent) 10%, transparent); }
  .handle {
    padding: 0 7px;
    border: 1px solid var(--farlink-muted);
    border-radius: 10px;
    background: var(--farlink-background);
    font-size: 11px;
    line-height: 18px;
    white-space: nowrap;
    translate: -50% -50%;
    cursor: grab;
    touch-action: none;
    user-select: none;
    -webkit-user-select: none;
  }
  .handle::after { content: ''; position: absolute; inset: -10px -4px; }
  .handle:is(:hover, .dragged) { border-color: var(--farlink-accent); color: var(--farlink-accent); }
  .dragged { cursor: grabbing; }
  .tooltip {
    z-index: 1;
    box-sizing: border-box;
    width: max-content;
    max-width: min(300px, 100%);
    padding: 6px 10px;
    border: 1px solid var(--farlink-border);
    border-radius: 6px;
    background: var(--farlink-background);
    box-shadow: 0 2px 8px #0002;
    font-size: 12px;
    line-height: 1.45;
    overflow-wrap: anywhere;
    pointer-events: none;
  }
  .tooltip > :first-child { font-weight: 600; }
  .tooltip .hint { margin-top: 4px; font-size: 11px; }
  & > .selection { position: sticky; bottom: 0; z-index: 2; height: 0; pointer-events: none; }
  & > .selection > div { gap: 0; margin-left: 4px; padding-block: 2px; font-size: 13px; white-space: nowrap; translate: 0 calc(-100% - 10px); }
  & > .selection span { margin-right: 6px; font-weight: 600; }
  & > .selection button { padding-inline: 7px; }
  /* Nothing is laid out again for paper, so what is drawn is scaled to the room there. */
  @media print {
    .toolbar, .header, .overview, .handle, .tooltip, .selection, [data-mark='highlights'] { display: none; }
    .panes .scroller { overflow: hidden; }
    .sheet, .body, .body > svg { inset: 0 !important; width: 100% !important; height: 100% !important; }
    .legend, & > .legend { max-height: none; overflow: visible; }
    .legend > svg, .scatter > svg { max-width: 100%; height: auto; }
    .scatter { max-width: 55%; }
    .stacked .scatter { max-width: none; }
  }
}
/* The wheel and the finger scroll the page until the reader has entered the figure. */
.farlink-viewer.passive .explorer:not(:focus-within) .scrolls-y { overflow-y: hidden; }
`;

import { css } from 'lit';

export const stepsStyles = css`
.steps {
  --smallest: light-dark(#ffe08a, #6b5410);
  --fresh: color-mix(in srgb, var(--farlink-accent) 14%, var(--farlink-background));
  container-type: inline-size;
  /* A container has no width of its own, and would vanish in a row of flexible boxes. */
  contain-intrinsic-inline-size: 760px;
  max-width: 100%;
  box-sizing: border-box;
  padding: 4px;
  font-size: 14px;
  p, ol { margin: 0; }
  [aria-disabled='true'] { opacity: 0.45; cursor: default; }
  [aria-pressed='true'] { border-color: var(--farlink-accent); background: var(--fresh); }
  .smallest { background: var(--smallest); font-weight: 700; }
  .tied { box-shadow: inset 0 0 0 3px var(--smallest); font-weight: 700; }
  .rounded { outline: 2px dashed light-dark(#c99700, #d9b526); outline-offset: -3px; font-weight: 700; }
  .fresh { background: var(--fresh); }
  ol {
    display: grid;
    grid-template-columns: 1fr 1fr 1.5fr 1fr;
    gap: 6px 16px;
    padding: 6px 0;
    border-block: 1px solid var(--farlink-border);
    list-style: none;
    font-size: 13px;
  }
  li { counter-increment: move; white-space: pre-line; }
  li b { display: table; margin-left: -4px; padding: 0 4px; border-radius: 4px; }
  li b::before { content: counter(move) '. '; }
  table { border-spacing: 0; font-size: 13px; font-variant-numeric: tabular-nums; }
  .dense { font-size: 11px; td, th { padding: 3px 5px; } }
  .sums { border-inline: 1px solid var(--farlink-border); }
  td, th { padding: 5px 7px; text-align: right; white-space: nowrap; }
  td span { display: block; font-size: 0.85em; font-weight: 400; line-height: 1.1; }
  td:has(span) { padding-block: 2px; }
  .dense td span { display: inline; font-size: inherit; }
  td:has(button, input) { padding: 1px; }
  td :is(button, input) { width: 100%; min-height: 26px; padding: 2px 6px; font: inherit; text-align: right; }
  td button { border-color: transparent; color: var(--farlink-accent); }
  td input { min-width: 4.6em; border-color: var(--farlink-muted); }
  td [aria-invalid='true'] { border: 2px dashed var(--farlink-danger); }
  td [aria-invalid='false'] { border-color: transparent; font-weight: 700; }
  th, thead td { position: sticky; top: 0; left: 0; background: var(--farlink-background); }
  thead { position: sticky; top: 0; z-index: 1; }
  thead th { position: static; scroll-snap-align: none start; border-bottom: 3px solid var(--cluster); white-space: normal; vertical-align: bottom; }
  tbody th { border-right: 3px solid var(--cluster); font-weight: 400; text-align: left; }
  th div { max-width: min(17em, max(17cqw, 7em)); overflow: hidden; text-overflow: ellipsis; }
  .few th div { display: -webkit-box; max-width: min(17em, 32cqw); -webkit-box-orient: vertical; -webkit-line-clamp: 3; white-space: normal; }
  .diagonal { color: var(--farlink-muted); }
  :is(td, th)[data-marked] { outline: 1px solid var(--farlink-accent); outline-offset: -1px; }
  svg { display: block; width: 100%; overflow: visible; fill: currentColor; font-size: 12px; }
  text { stroke: var(--farlink-background); stroke-width: 3; stroke-linejoin: round; paint-order: stroke; white-space: pre; }
  [data-marked] .branch { stroke-width: 3; }
  .outline[data-marked] { fill-opacity: 0.3; }
  [data-marked] text { font-weight: 700; }
  .editable { cursor: crosshair; .point { cursor: grab; } }
  .point { outline: 0; scroll-margin-top: 90px; }
  .point text { font-size: 11px; pointer-events: none; }
  .point:not(:hover, :focus, [data-marked]) .spare { visibility: hidden; }
  .absent { opacity: 0.4; }
  .reach { fill: transparent; }
  .point:focus .reach { stroke: var(--farlink-accent); stroke-width: 2; }
  [data-marked] .dot { stroke: currentColor; stroke-width: 1.5; }
}
.steps-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  margin-bottom: 6px;
  > p { flex: 1 1 250px; }
  > input { flex: 1 1 120px; min-width: 0; }
  > span { min-width: 7.5em; color: var(--farlink-muted); text-align: right; }
}
.steps > [role='group'] { position: sticky; top: 0; z-index: 2; margin: -4px -4px 6px; padding: 4px; background: var(--farlink-background); }
.steps-task { min-height: 32px; margin: 0; padding: 4px 4px 4px 10px; border-radius: 6px; background: var(--fresh); }
.steps-play { min-width: 4.6em; }
.steps-words { display: grid; grid-template-rows: 1fr auto; gap: 4px; overflow-wrap: anywhere; }
.steps-words > p { align-self: center; min-height: 1.8em; font-size: 16px; }
.steps-panels, .steps-trees { display: flex; flex-wrap: wrap; gap: 12px 16px; }
.steps-panels { margin-top: 8px; }
.steps-main { flex: 3 1 400px; min-width: 0; }
.steps-trees { flex: 2 1 230px; min-width: 0; }
.steps-plot { flex: 3 1 215px; min-width: 0; }
.few .steps-trees { flex: 3 1 380px; }
.plotted { column-gap: 12px; }
.plotted .steps-main { flex: 2 1 430px; }
.plotted .steps-trees { flex: 2 1 150px; }
.wide .steps-plot { flex-basis: 350px; }
.wide .steps-main { flex-basis: 370px; }
.steps .plotted.few table:not(.dense) { font-size: 12px; td, th { padding-inline: 5px; } td:has(button, input) { padding-inline: 1px; } }
.steps-tools { display: flex; flex-wrap: wrap; gap: 4px; margin-block: 4px; button { min-height: 28px; padding: 2px 8px; font-size: 13px; } }
.steps .steps-heading { margin-bottom: 6px; font-size: 16px; font-weight: 700; overflow-wrap: anywhere; }
.compared .steps-trees { flex-basis: 100%; order: -1; }
.steps-trees > div { flex: 1 1 260px; min-width: 0; }
.steps .steps-title { flex-basis: 0; margin-bottom: 4px; font-weight: 600; }
.steps-frame { position: relative; overflow: hidden; }
.steps-frame.more::after { content: ''; position: absolute; inset: 0 0 0 auto; z-index: 1; width: 8px; background: linear-gradient(90deg, #8880, #8885); }
.steps-frame i { position: absolute; padding: 0 7px; font: inherit; font-size: 12px; transform: translate(-100%, -50%); }
.steps-frame i::after { content: attr(data-text); }
.steps-scroller { position: relative; max-height: 670px; overflow: auto; scroll-snap-type: x mandatory; outline-offset: -2px; }
.plotted .steps-scroller { max-height: 380px; }
.steps-points { user-select: none; }
.steps .steps-hint { color: var(--farlink-muted); font-size: 12px; }
.steps .steps-notice { margin-bottom: 10px; padding: 8px 12px; border-radius: 6px; background: var(--farlink-surface); }
@container (width < 600px) {
  .steps ol { grid-template-columns: 1.2fr 1fr; }
  .steps .few :is(td, th) { padding: 5px; }
  .steps-scroller { max-height: 380px; }
  }
@media (forced-colors: active) { .steps :is(.smallest, .tied) { outline: 2px solid; } }
@media print {
  .steps :is(.steps-bar > :not(p, span), .steps-tools, .steps-hint) { display: none; }
  .steps .steps-main { flex-basis: 100%; }
  .steps .steps-scroller { max-height: none; zoom: 0.7; }
}
`;

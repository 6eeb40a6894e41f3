import { css } from 'lit';

export const stepsStyles = css`
.steps {
  --smallest: light-dark(#ffe08a, #6b5410);
  --fresh: color-mix(in srgb, var(--farlink-accent) 14%, var(--farlink-background));
  container-type: inline-size;
  padding: 4px;
  font-size: 14px;
  p, ol { margin: 0; }
  [aria-disabled='true'] { opacity: 0.45; cursor: default; }
  .smallest { background: var(--smallest); font-weight: 700; }
  .tied { box-shadow: inset 0 0 0 3px var(--smallest); font-weight: 700; }
  .fresh { background: var(--fresh); }
  ol {
    display: grid;
    grid-template-columns: 1fr 1fr 1.5fr 1fr;
    gap: 6px 16px;
    padding: 10px 0;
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
  .pinned .sums { position: sticky; right: 0; }
  :where(.sums) { background: var(--farlink-background); }
  td, th { padding: 7px 9px; text-align: right; white-space: nowrap; }
  td span { font-weight: 400; }
  th, thead td { position: sticky; top: 0; left: 0; background: var(--farlink-background); }
  thead { position: sticky; top: 0; z-index: 1; }
  thead th { position: static; border-bottom: 3px solid var(--cluster); white-space: normal; vertical-align: bottom; }
  tbody th { border-right: 3px solid var(--cluster); font-weight: 400; text-align: left; }
  th div { max-width: min(17em, max(17cqw, 7em)); overflow: hidden; text-overflow: ellipsis; }
  .few th div { display: -webkit-box; max-width: min(17em, 32cqw); -webkit-box-orient: vertical; -webkit-line-clamp: 3; white-space: normal; }
  .diagonal { color: var(--farlink-muted); }
  :is(td, th)[data-marked] { outline: 1px solid var(--farlink-accent); outline-offset: -1px; }
  svg { display: block; width: 100%; overflow: visible; fill: currentColor; font-size: 12px; }
  text { stroke: var(--farlink-background); stroke-width: 3; stroke-linejoin: round; paint-order: stroke; white-space: pre; }
  .branch, .pair, .level, .waiting { fill: none; stroke-linejoin: round; }
  .branch { stroke-width: 1.5; }
  .branch.latest, [data-marked] .branch { stroke-width: 3; }
  .level { stroke: var(--farlink-muted); stroke-dasharray: 3 3; }
  .waiting { stroke: var(--farlink-border); stroke-width: 1.5; }
  .pair { stroke: currentColor; stroke-width: 2; }
  .outline { fill-opacity: 0.13; }
  .outline[data-marked] { fill-opacity: 0.3; }
  .strong, [data-marked] text { font-weight: 700; }
  .faint { fill: var(--farlink-muted); font-size: 11px; }
  .point { cursor: grab; outline: 0; scroll-margin-top: 90px; }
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
  margin-bottom: 10px;
  > p { flex: 1 1 250px; }
  > input { flex: 1 1 120px; min-width: 0; }
  > span { min-width: 7.5em; color: var(--farlink-muted); text-align: right; }
}
.steps > [role='group'] { position: sticky; top: 0; z-index: 2; margin: -4px -4px 6px; padding: 4px; background: var(--farlink-background); }
.steps-play { min-width: 4.6em; }
.steps-words { display: grid; grid-template-rows: 1fr auto; gap: 8px; overflow-wrap: anywhere; }
.steps-words > p { align-self: center; min-height: 1.8em; font-size: 16px; }
.steps-panels, .steps-trees { display: flex; flex-wrap: wrap; gap: 12px 24px; }
.steps-panels { margin-top: 12px; }
.steps-main { flex: 3 1 400px; min-width: 0; }
.steps-trees { flex: 2 1 230px; min-width: 0; }
.few .steps-trees { flex: 3 1 380px; }
.compared .steps-trees { flex-basis: 100%; order: -1; }
.steps-trees > div { flex: 1 1 260px; min-width: 0; }
.steps .steps-title { flex-basis: 0; margin-bottom: 4px; font-weight: 600; }
.steps-frame { position: relative; overflow: hidden; }
.steps-frame.more::after { content: ''; position: absolute; inset: 0 0 0 auto; z-index: 1; width: 8px; background: linear-gradient(90deg, #8880, #8885); }
.steps-frame i { position: absolute; padding: 0 7px; font: inherit; font-size: 12px; transform: translate(-100%, -50%); }
.steps-frame i::after { content: attr(data-text); }
.steps-scroller { position: relative; max-height: 670px; overflow: auto; outline-offset: -2px; }
.plotted .steps-scroller { max-height: 380px; }
.steps-main button { font-size: 13px; }
.steps-points { cursor: crosshair; user-select: none; }
.steps .steps-hint { margin-bottom: 12px; color: var(--farlink-muted); font-size: 12px; }
.steps .steps-notice { margin-bottom: 10px; padding: 8px 12px; border-radius: 6px; background: var(--farlink-surface); }
@container (width < 600px) {
  .steps ol { grid-template-columns: 1.2fr 1fr; }
  .steps .few :is(td, th) { padding: 5px; }
  .steps-scroller { max-height: 380px; }
  }
@media (forced-colors: active) { .steps :is(.smallest, .tied) { outline: 2px solid; } }
@media print {
  .steps :is(button, input, select, .steps-hint) { display: none; }
  .steps .steps-main { flex-basis: 100%; }
  .steps .steps-scroller { max-height: none; zoom: 0.7; }
}
`;

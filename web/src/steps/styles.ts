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
  table:has(th:nth-child(9), tr:nth-child(13)) { font-size: 11px; td, th { padding: 3px 5px; } }
  .sums { border-inline: 3px solid var(--farlink-background); }
  .pinned .sums { position: sticky; left: var(--pin); right: 0; }
  :where(td) { background: var(--farlink-background); }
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
  .point { cursor: grab; outline: 0; }
  .point text { font-size: 11px; pointer-events: none; }
  .point:not(:hover, :focus, [data-marked]) .spare { visibility: hidden; }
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
  > p { flex: 1 1 300px; }
  > input { flex: 1 1 120px; min-width: 0; }
  > span { min-width: 7.5em; color: var(--farlink-muted); text-align: right; }
}
.steps-play { min-width: 4.6em; }
.steps-words { display: grid; grid-template-rows: 1fr auto; gap: 8px; overflow-wrap: anywhere; }
.steps-words > p { align-self: center; min-height: 1.8em; font-size: 16px; }
.steps-panels, .steps-trees { display: flex; flex-wrap: wrap; gap: 12px 24px; }
.steps-panels { margin-top: 12px; }
.steps-main { flex: 3 1 420px; min-width: 0; }
.steps-trees { flex: 2 1 280px; min-width: 0; }
.few .steps-trees { flex: 3 1 380px; }
.steps .steps-trees:has(> :nth-child(2)) { flex-basis: 100%; order: -1; }
.steps-trees > div { flex: 1 1 260px; min-width: 0; }
.steps .steps-title { flex-basis: 0; margin-bottom: 4px; font-weight: 600; }
.steps-frame { position: relative; overflow: hidden; }
.steps-frame i { position: absolute; padding: 3px 4px; font: inherit; font-size: 12px; }
.steps-frame i::after { content: attr(data-text); }
.steps-scroller { position: relative; max-height: 670px; overflow: auto; outline-offset: -2px; }
.steps-main:has(svg) .steps-scroller { max-height: 380px; }
.steps-main button { font-size: 13px; }
.steps-points { cursor: crosshair; user-select: none; }
.steps .steps-hint { margin-bottom: 12px; color: var(--farlink-muted); font-size: 12px; }
.steps .steps-notice { margin-bottom: 10px; padding: 8px 12px; border-radius: 6px; background: var(--farlink-surface); }
@container (width < 600px) {
  .steps ol { grid-template-columns: 1.2fr 1fr; }
  .steps-scroller { max-height: 380px; }
  .steps > [role='group'] { position: sticky; top: 0; z-index: 2; padding-block: 4px; background: var(--farlink-background); }
}
@media (forced-colors: active) { .steps :is(.smallest, .tied) { outline: 2px solid; } }
@media print { .steps :is(button, input, select) { display: none; } }
`;

import { css } from 'lit';

/** The panel's look. The comparison of two trees is set in the same way. */
export const evidenceStyles = css`
  .evidence { display: grid; gap: 18px; grid-template-columns: minmax(0, 1fr); font-size: 14px; line-height: 1.45; }
  .evidence p { margin: 0; }
  .evidence b, .evidence strong, .evidence th { font-weight: 600; }
  .evidence .heading b { margin-right: 6px; }
  .evidence strong { color: var(--farlink-accent); font-variant-numeric: tabular-nums; }
  .evidence .aside { color: var(--farlink-muted); font-size: 13px; }
  .evidence .estimate {
    padding: 1px 7px;
    border: 1px solid var(--farlink-border);
    border-radius: 10px;
    color: var(--farlink-muted);
    font-size: 12px;
    white-space: nowrap;
  }
  .evidence .fit { display: flex; flex-wrap: wrap; gap: 8px 24px; align-items: center; justify-content: space-between; }
  .evidence .parts { display: grid; gap: 20px 36px; grid-template-columns: repeat(auto-fit, minmax(min(300px, 100%), 1fr)); }
  .evidence .part { display: grid; gap: 4px; grid-template-columns: minmax(0, 1fr); align-content: start; }
  .evidence[aria-busy='true'] .part { min-height: 300px; }
  .evidence .stale { opacity: 0.5; transition: opacity 0s 0.2s; }
  .evidence .part .canvas { height: 220px; }
  .evidence .canvas { contain: inline-size; }
  .evidence .canvas svg { display: block; overflow: visible; user-select: none; }
  .evidence .part svg { pointer-events: none; }
  .evidence .slider { border-radius: 6px; cursor: pointer; }
  .evidence .readout { overflow-wrap: anywhere; }
  .evidence .part p button { min-height: 26px; margin-left: 4px; padding: 1px 8px; }
  .evidence summary { padding: 2px 0; }
  .evidence .scroll { max-height: 240px; overflow: auto; }
  .evidence table { width: 100%; border-collapse: collapse; font-size: 13px; font-variant-numeric: tabular-nums; }
  .evidence :is(th, td) { padding: 3px 10px; border-bottom: 1px solid var(--farlink-border); text-align: right; }
  .evidence :is(th, td):first-child { padding-left: 0; text-align: left; overflow-wrap: anywhere; }
`;

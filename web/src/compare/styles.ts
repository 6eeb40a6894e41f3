import { css } from 'lit';

/** Goes after `evidenceStyles`, on which it builds. */
export const compareStyles = css`
  .evidence.compare { gap: 12px; align-content: start; padding: 4px; }
  .compare[aria-busy='true'] { min-height: 480px; }
  .compare .setting { display: flex; flex-wrap: wrap; gap: 6px 8px; align-items: center; align-content: start; }
  .compare .setting > button + .field { display: flex; align-items: center; margin-left: auto; }
  .compare .halves .field { flex: 0 1 130px; }
  .compare .halves { display: grid; gap: 16px; grid-template-columns: repeat(2, minmax(0, 1fr)); }
  .compare .halves > :last-child { justify-content: end; text-align: right; }
  .compare .scores { display: flex; flex-wrap: wrap; gap: 8px 40px; padding: 10px 12px; border-radius: 8px; background: var(--farlink-surface); }
  .compare .tanglegram { overflow-x: auto; }
  .compare .clustering { justify-content: center; margin: 80px 0; animation: compare-appear 0s 0.3s backwards; }
  .compare [role='alert'] { color: var(--farlink-danger); }
  @media (width < 520px) {
    .compare .halves { gap: 12px; }
    .compare .halves .field { flex-basis: 100%; }
    .compare .setting > button + .field { margin-left: 0; }
  }
  @keyframes compare-appear { from { visibility: hidden; } }
`;

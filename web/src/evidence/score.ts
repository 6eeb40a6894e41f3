import { html, nothing, type TemplateResult } from 'lit';
import { counted } from '../draw/text.ts';
import type { Sampled } from '../engine/analysis.ts';
import type { Job } from '../state/job.ts';

/** A number from -1 to 1. */
export function formatScore(value: number): string {
  return Number.isNaN(value)
    ? 'undefined'
    : (Math.round(value * 1000) / 1000).toFixed(3).replace('-', '−');
}

export function estimateNote(result?: Partial<Sampled>): TemplateResult | typeof nothing {
  if (!result?.estimated) return nothing;
  return html`<span class="estimate">estimate from ${counted(result.rowsUsed ?? 0, 'row')}</span>`;
}

/** What stands in for a result that has not come. */
export function waiting({ error }: Job<unknown>): TemplateResult {
  return html`<span class="aside">${error?.message ?? 'Measuring…'}</span>`;
}

export function scoreOf(job: Job<{ value: number } & Partial<Sampled>>): TemplateResult {
  const { result } = job;
  if (!result) return waiting(job);
  return html`<strong>${formatScore(result.value)}</strong> ${estimateNote(result)}`;
}

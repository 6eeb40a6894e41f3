// What the viewer says while there is work to wait for, or after some has stopped.

import { html, type TemplateResult } from 'lit';
import type { Job } from './job.ts';

export function progressNote(job: Job<unknown>): TemplateResult {
  return html`<div part="progress"><span role="status">${job.name}…</span>
<progress aria-label=${job.name} value=${job.progress ?? 0}></progress>
<button type="button" @click=${() => job.cancel()}>Cancel</button></div>`;
}

export function cancelledNote(restart: () => void): TemplateResult {
  return html`<div><span role="status">Clustering was cancelled.</span>
<button type="button" @click=${restart}>Start again</button></div>`;
}

export function problemNote(message: string, dismiss: () => void): TemplateResult {
  return html`<div><span role="alert">${message}</span>
<button type="button" @click=${dismiss}>Dismiss</button></div>`;
}

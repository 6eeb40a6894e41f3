import { html, type TemplateResult } from 'lit';

export interface Player {
  title: string;
  index: number;
  last: number;
  playing: boolean;
  /** Ignores a step that does not exist. */
  go(index: number): void;
  togglePlay(): void;
}

/** The buttons are never truly disabled: at either end, that would take the focus from them. */
export function playerView({
  title,
  index,
  last,
  playing,
  go,
  togglePlay,
}: Player): TemplateResult {
  const slide = (event: Event) => go((event.target as HTMLInputElement).valueAsNumber);
  const press = (event: KeyboardEvent) => {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    go(to);
  };
  return html`<div class="steps-bar" role="group" aria-label="Steps" @keydown=${press}>
<button aria-disabled=${index === 0} @click=${() => go(index - 1)}>Previous</button>
<button class="primary" aria-disabled=${index === last} @click=${() => go(index + 1)}>Next merge</button>
<button class="steps-play" @click=${togglePlay}>${playing ? 'Pause' : 'Play'}</button>
<input type="range" aria-label="Step" aria-valuetext=${title} max=${last} .value=${String(index)} @input=${slide}>
<span aria-hidden="true">${title}</span></div>`;
}

import { html, render } from 'lit';
import { fromFragment } from '../export/link.ts';
import { parse } from '../input/parse.ts';
import { applicableMethod } from '../model/applicable.ts';
import type { FigureSettings } from '../model/figure.ts';
import { Viewer } from '../viewer/viewer.ts';
import { applicableFigure } from './applicable.ts';

/** Shows the figure of a share link and nothing else, for an iframe. It stores nothing. */
export async function showFigureOnly(body: HTMLElement): Promise<void> {
  const host = document.createElement('div');
  const frame = (content: unknown): void => {
    render(
      html`<main class="figure-only">
        <h1 class="visually-hidden">Farlink figure</h1>
        ${content}
        <a class="way-out" href=${location.pathname + location.hash} target="_blank">Open in Farlink</a>
      </main>`,
      body,
    );
  };
  addEventListener('hashchange', () => location.reload());
  try {
    const saved = await fromFragment(location.hash);
    const data = parse(saved.text, saved.options);
    const method = applicableMethod(saved.method, data);
    const show = (figure: FigureSettings): void =>
      viewer.update({ data, method, figure: applicableFigure(figure, data) });
    frame(host);
    const viewer = new Viewer(host, { change: show }, { captureScroll: false, chooser: true });
    show(saved.figure);
  } catch (error) {
    frame(html`<p role="alert">${(error as Error).message}</p>`);
  }
}

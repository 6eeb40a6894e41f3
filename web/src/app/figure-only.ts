import { html, nothing, render } from 'lit';
import { fromFragment } from '../export/link.ts';
import { doubtLines } from '../form/remedies.ts';
import { Store } from '../state/store.ts';
import { Viewer } from '../viewer/viewer.ts';

/** Shows the figure of a share link and nothing else, for an iframe. It stores nothing. */
export async function showFigureOnly(body: HTMLElement): Promise<void> {
  const store = new Store();
  const host = document.createElement('div');
  const frame = (fault?: { message: string }): void => {
    render(
      html`<main class="figure-only">
        <h1 class="visually-hidden">Farlink figure</h1>
        <div>${fault ? html`<p role="alert">${fault.message}</p>` : doubtLines(store)}</div>
        ${fault ? nothing : host}
        <a class="way-out" href=${location.pathname + location.hash} target="_blank">Open in Farlink</a>
      </main>`,
      body,
    );
  };
  addEventListener('hashchange', () => location.reload());
  try {
    store.load(await fromFragment(location.hash));
  } catch (error) {
    return frame(error as Error);
  }
  const viewer = new Viewer(host, store, { embedded: true });
  store.listen((state) => {
    frame(state.fault);
    viewer.update(state);
  });
}

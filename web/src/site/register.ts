import { download } from '../export/download.ts';

// A reader of a page that frames one figure has not asked for a copy of the whole site.
if (window.top === window) {
  navigator.serviceWorker?.register('service-worker.js').catch((error: unknown) => {
    console.warn('Farlink will not be available offline.', error);
  });
}

// A browser sends a link's download straight to the network, past the stored copy.
document.addEventListener('click', async (event) => {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[download]');
  if (!link?.href.startsWith('http') || !navigator.serviceWorker?.controller) return;
  event.preventDefault();
  const response = await fetch(link.href).catch(() => undefined);
  if (response?.ok) download(link.pathname.replace(/.*\//, ''), await response.blob());
  else location.assign(link.href);
});

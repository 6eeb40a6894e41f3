// A reader of a page that frames one figure has not asked for a copy of the whole site.
if (window.top === window) {
  navigator.serviceWorker?.register('service-worker.js').catch((error: unknown) => {
    console.warn('Farlink will not be available offline.', error);
  });
}

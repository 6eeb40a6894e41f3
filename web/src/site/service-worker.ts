// Keeps a copy of the site for when the network is away. It never reloads a page.

declare const self: ServiceWorkerGlobalScope;
/** The site's files and a hash of their contents, filled in by the build. */
declare const SITE: { version: string; files: string[] };

const SCOPE = self.registration.scope;
/** Caches belong to an origin, which may hold several copies of the site. */
const PREFIX = `farlink ${SCOPE} `;
const CURRENT = PREFIX + SITE.version;
const PATIENCE_MS = 3000;

async function store(): Promise<void> {
  const cache = await caches.open(CURRENT);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: 'no-cache' })));
  await self.skipWaiting();
}

/** The previous version stays, because a tab that is still open may yet load one of its scripts. */
async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CURRENT);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A file named by its contents is never out of date. */
async function storedFirst(request: Request): Promise<Response> {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

/** Any other file comes from the network if that answers soon, so one reload shows a new version. */
async function networkFirst(request: Request, file: string): Promise<Response> {
  const network = fetch(request, { cache: 'no-cache' });
  const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([network.catch(() => undefined), timeout]);
  if (fresh && fresh.status < 400) return fresh;
  const stored = await caches.match(file, { cacheName: CURRENT, ignoreVary: true });
  // A copy, because a navigation refuses a response that was stored after a redirect.
  return stored ? new Response(stored.body, stored) : network;
}

self.addEventListener('install', (event) => event.waitUntil(store()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(SCOPE)) return;
  const path = request.url.slice(SCOPE.length).replace(/[?#].*/, '') || 'index';
  // Some hosts serve pages without their ending.
  const file = SITE.files.find((name) => name === path || name === `${path}.html`);
  if (path.startsWith('assets/')) event.respondWith(storedFirst(request));
  else if (file) event.respondWith(networkFirst(request, file));
});

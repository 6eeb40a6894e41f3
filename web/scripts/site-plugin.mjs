import { createHash } from 'node:crypto';
import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { transformWithOxc } from 'vite';
import { ROOT } from './shell.mjs';

const DOWNLOADS = ['farlink.js', 'farlink.html'];
/** The gallery loads these by `src`. */
const EXAMPLES = join(ROOT, 'web/src/app/examples');
const WORKER = join(ROOT, 'web/src/site/service-worker.ts');

function addToHead(name, tags) {
  const handler = () => tags.map(([tag, attrs]) => ({ tag, attrs, injectTo: 'head' }));
  return { name, transformIndexHtml: { order: 'pre', handler } };
}

export function icon() {
  const href = `data:image/svg+xml,${encodeURIComponent(readFileSync(join(ROOT, 'web/src/site/icon.svg'), 'utf8'))}`;
  return addToHead('farlink:icon', [['link', { rel: 'icon', href }]]);
}

/** Writes the service worker for the files that are in this folder now. */
export async function writeServiceWorker(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name !== 'service-worker.js')
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .sort();
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(join(folder, file)));
  const site = { version: hash.digest('hex').slice(0, 16), files };
  const { code } = await transformWithOxc(readFileSync(WORKER, 'utf8'), WORKER);
  writeFileSync(
    join(folder, 'service-worker.js'),
    `const SITE = ${JSON.stringify(site)};\n${code}`,
  );
}

/** Makes every page installable and available offline, with the downloads beside it. */
export function offlineSite() {
  const head = addToHead('farlink:offline-site', [
    ['link', { rel: 'manifest', href: 'manifest.webmanifest', 'vite-ignore': true }],
    ['link', { rel: 'apple-touch-icon', href: 'icon-192.png', 'vite-ignore': true }],
    ['script', { type: 'module', src: '/src/site/register.ts' }],
  ]);
  return {
    ...head,
    apply: 'build',
    async writeBundle({ dir }) {
      for (const name of DOWNLOADS) {
        const built = join(dir, '..', name);
        if (existsSync(built)) copyFileSync(built, join(dir, name));
        else this.warn(`dist/${name} is not built, so the site does not offer it.`);
      }
      cpSync(EXAMPLES, join(dir, 'data'), { recursive: true });
      await writeServiceWorker(dir);
    },
  };
}

/** Under `npm run dev`, answers for the files that the build puts beside the pages. */
export function siteFromSource() {
  return {
    name: 'farlink:site-from-source',
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        if (request.url === '/farlink.js') {
          response.setHeader('content-type', 'text/javascript');
          return response.end("import('/src/element/index.ts');");
        }
        request.url = request.url.replace(/^\/data\//, `/@fs${EXAMPLES}/`);
        return next();
      });
    },
  };
}

import { join } from 'node:path';
import { preview } from 'vite';
import { main, ROOT } from './shell.mjs';

// Not Vite's usual port, where the site's service worker would greet the next project served there.
const PORT = Number(process.env.PORT ?? 4747);

await main(async () => {
  const configFile = join(ROOT, 'web/vite.config.mjs');
  const server = await preview({ configFile, preview: { port: PORT } });
  console.log(`\nFarlink is at ${server.resolvedUrls.local[0]}\nPress Ctrl+C to stop.`);
});

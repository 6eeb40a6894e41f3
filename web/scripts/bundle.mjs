// Bundles the named products, or all of them, around the core that is in build/wasm.
import { join } from 'node:path';
import { build } from 'vite';
import { main, ROOT } from './shell.mjs';
import { writeTypes } from './types.mjs';

// The single file offers the element for download, and the site offers both.
const ALL = ['library', 'types', 'module', 'element', 'pdf', 'file', 'site'];

await main(async () => {
  const named = process.argv.slice(2);
  for (const mode of named.length > 0 ? named : ALL) {
    if (mode === 'types') writeTypes();
    else await build({ configFile: join(ROOT, 'web/vite.config.mjs'), mode, logLevel: 'warn' });
  }
});

import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runTool } from './shell.mjs';

/** Node can require an ES module, but TypeScript allows it only through a CommonJS one. */
const FOR_REQUIRE = {
  'package.json': '{ "type": "commonjs" }',
  'index.js': "module.exports = require('../index.js');",
  'element.js': "require('../element.js');",
};

/** Writes the package's declarations, once for `import` and once for `require`. */
export function writeTypes() {
  runTool('tsc', ['-p', 'web/tsconfig.types.json']);
  const folder = join(ROOT, 'dist/lib/require');
  cpSync(join(ROOT, 'dist/lib/types'), join(folder, 'types'), { recursive: true });
  for (const [name, text] of Object.entries(FOR_REQUIRE))
    writeFileSync(join(folder, name), `${text}\n`);
}

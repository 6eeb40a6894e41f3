// Runs the suites named on the command line, or all. README.md in this folder has the options.

import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { suiteNames } from './harness.js';
import { seconds } from './report.js';

const known = readdirSync(new URL('suites', import.meta.url)).map((file) => basename(file, '.js'));
const unknown = suiteNames.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
for (const name of suiteNames.length > 0 ? suiteNames : known) {
  const { default: runSuite } = await import(`./suites/${name}.js`);
  const start = performance.now();
  try {
    await runSuite();
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  console.error(`The suite ${name} took ${seconds((performance.now() - start) / 1000)}.`);
}

import { compileWasm } from './compile.mjs';
import { main, run } from './shell.mjs';
import { installPackages } from './tools.mjs';

await main(() => {
  installPackages();
  compileWasm();
  run(process.execPath, ['web/scripts/bundle.mjs']);
});

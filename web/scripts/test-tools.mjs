// Installs the programs that the tests call, so that no test waits for one or races another to it.
import { main } from './shell.mjs';
import { chromium, python, renderer, rscript } from './tools.mjs';

await main(async () => {
  python();
  rscript();
  renderer('rsvg-convert');
  renderer('pdftotext');
  await chromium();
});

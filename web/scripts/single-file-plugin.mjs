import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Keeps an HTML parser from ending or nesting a script early. These occur only in literals. */
function escapeScript(code) {
  return code.replace(/<(?=\/script|!--)/gi, '\\x3C');
}

/** Scripts that lie in the file as text, by id and by path from dist. The page starts without them. */
const CARRIED = { 'farlink-js': 'farlink.js', 'farlink-pdf': '../build/pdf/pdf.js' };

/** Stands in for export/pdf.ts, which is twice as large as the rest of the page. */
const PDF_ON_DEMAND = `
const script = document.createElement('script');
script.text = document.getElementById('farlink-pdf').text;
document.head.append(script);
export const { pdfBlob } = globalThis.farlinkPdf;`;

/** Builds index.html as one file with its script, styles and images inside. */
export function singleFile(fileName) {
  return {
    name: 'farlink:single-file',
    config: () => ({
      build: {
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        modulePreload: false,
        rolldownOptions: { output: { codeSplitting: false } },
      },
    }),
    load: (id) => (id.endsWith('/export/pdf.ts') ? PDF_ON_DEMAND : undefined),
    generateBundle: {
      order: 'post',
      handler({ dir }, bundle) {
        const carried = Object.entries(CARRIED).map(([id, name]) => {
          const path = join(dir, name);
          if (!existsSync(path))
            this.error(`Bundle the element and pdf first: ${path} is missing.`);
          return `<script type="text/plain" id="${id}">${escapeScript(readFileSync(path, 'utf8'))}</script>`;
        });
        const take = (name) => {
          const file = bundle[name];
          delete bundle[name];
          return file.code ?? file.source;
        };
        const source = take('index.html')
          .replace('</body>', '<!--carried--></body>')
          .replace(
            /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g,
            (_, name) => `<style>${take(name)}</style>`,
          )
          .replace(
            /<script type="module"[^>]* src="\.\/([^"]+)"><\/script>/g,
            (_, name) => `<script type="module">${escapeScript(take(name))}</script>`,
          )
          .replace('<!--carried-->', () => carried.join(''));
        const left = Object.keys(bundle);
        if (left.length > 0) this.error(`${fileName} would need other files: ${left.join(', ')}`);
        this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}

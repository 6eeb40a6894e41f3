import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Keeps an HTML parser from ending or nesting a script early. These occur only in literals. */
function escapeScript(code) {
  return code.replace(/<(?=\/script|!--)/gi, '\\x3C');
}

/** Builds index.html as one file with its script, styles and images inside, and farlink.js to give. */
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
    generateBundle: {
      order: 'post',
      handler({ dir }, bundle) {
        const element = join(dir, 'farlink.js');
        if (!existsSync(element))
          this.error('Bundle the element first: the single file offers it.');
        const offered = `<script type="text/plain" id="farlink-js">${escapeScript(readFileSync(element, 'utf8'))}</script>`;
        const take = (name) => {
          const file = bundle[name];
          delete bundle[name];
          return file.code ?? file.source;
        };
        const source = take('index.html')
          .replace('</body>', '<!--offered--></body>')
          .replace(
            /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g,
            (_, name) => `<style>${take(name)}</style>`,
          )
          .replace(
            /<script type="module"[^>]* src="\.\/([^"]+)"><\/script>/g,
            (_, name) => `<script type="module">${escapeScript(take(name))}</script>`,
          )
          .replace('<!--offered-->', () => offered);
        const left = Object.keys(bundle);
        if (left.length > 0) this.error(`${fileName} would need other files: ${left.join(', ')}`);
        this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}

/** Keeps an HTML parser from ending or nesting a script early. These occur only in literals. */
function escapeScript(code) {
  return code.replace(/<(?=\/script|!--)/gi, '\\x3C');
}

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
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const take = (name) => {
          const file = bundle[name];
          delete bundle[name];
          return file.code ?? file.source;
        };
        const source = take('index.html')
          .replace(
            /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g,
            (_, name) => `<style>${take(name)}</style>`,
          )
          .replace(
            /<script type="module"[^>]* src="\.\/([^"]+)"><\/script>/g,
            (_, name) => `<script type="module">${escapeScript(take(name))}</script>`,
          );
        const left = Object.keys(bundle);
        if (left.length > 0) this.error(`${fileName} would need other files: ${left.join(', ')}`);
        this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}

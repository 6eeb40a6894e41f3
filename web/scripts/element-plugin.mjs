// What makes farlink.js safe to load anywhere, and small enough for its budget.
import zopfli from '@gfx/zopfli';
import { minifySync, parseSync, Visitor } from 'vite';
import corePlugin, { exporting, readGlue, readWasm, workerSource } from './core-plugin.mjs';

const GLUE = { 'virtual:core-glue': () => 'export default FARLINK_GLUE;' };

const SMALLER_CORE = {
  ...GLUE,
  'virtual:core-worker': async () =>
    `export default FARLINK_GLUE_SOURCE + ${JSON.stringify(await workerSource(GLUE))};`,
  // Zopfli takes seconds to write gzip that is a twentieth smaller and as quick to read.
  'virtual:core-wasm': async () =>
    exporting(Buffer.from(await zopfli.gzipAsync(await readWasm(), {})).toString('base64')),
};

/** The page needs the glue as code and the worker as text. Side by side, gzip stores it once. */
async function glueTwice() {
  const glue = (await readGlue()).replace(/export default (\w+);/, 'return $1;');
  const { code } = minifySync('glue.js', `var FARLINK_GLUE = (() => { ${glue} })();`);
  return `${code}var FARLINK_GLUE_SOURCE=${JSON.stringify(code)};`;
}

/** Takes the indentation and the comments out of Lit's templates. */
function tightenTemplates(code, id) {
  const parts = [];
  const visitor = new Visitor({
    TaggedTemplateExpression: ({ tag, quasi }) => {
      if (tag.name === 'css' || tag.name === 'html') parts.push(...quasi.quasis);
    },
  });
  visitor.visit(parseSync(id, code, { lang: 'js' }).program);
  return parts
    .sort((a, b) => b.start - a.start)
    .reduce((text, { start, end }) => {
      const tight = text
        .slice(start, end)
        .replace(/\/\*.*?\*\//gs, '')
        .replace(/\s*\n\s*/g, ' ');
      return text.slice(0, start) + tight + text.slice(end);
    }, code);
}

export function elementScript() {
  const script = {
    name: 'farlink:element-script',
    config: () => ({
      build: {
        rolldownOptions: {
          checks: { bundlerTimings: false },
          // Of Lit, only the templates are used. Its base classes would stay for their side effects.
          treeshake: { moduleSideEffects: (id) => !/node_modules\/@?lit/.test(id) },
          output: {
            // Nothing runs on a server, or when the script is loaded a second time.
            postBanner: async () =>
              `globalThis.customElements&&!customElements.get("farlink-dendrogram")&&(()=>{${await glueTwice()}`,
            postFooter: '})();',
          },
        },
      },
    }),
    transform: { filter: { id: /web\/src\/.*\.ts$/ }, handler: tightenTemplates },
  };
  return [{ ...corePlugin(SMALLER_CORE), enforce: 'pre' }, script];
}

// What makes farlink.js safe to load anywhere, and small enough for its budget.
import { existsSync, readFileSync } from 'node:fs';
import { compress } from 'lzma1';
import { minifySync, parseSync, Visitor } from 'vite';
import corePlugin, {
  base64Literal,
  built,
  readGlue,
  wasmModule,
  workerSource,
} from './core-plugin.mjs';

/** While working on the C++, it is quicker to compile only the other core, and that serves too. */
const CORE = existsSync(built('compact.wasm')) ? 'compact' : 'core';

const GLUE = { 'virtual:core-glue': () => 'export default FARLINK_GLUE;' };

const SMALLER_CORE = {
  ...GLUE,
  'virtual:core-worker': async () =>
    `export default FARLINK_GLUE_SOURCE + ${JSON.stringify(await workerSource(GLUE))};`,
  'virtual:core-wasm': () => wasmModule('FARLINK_WASM', 'unlzma'),
};

/**
 * The start of the script, laid out for gzip. The wasm comes first, where it does not spoil the
 * statistics of the code. The glue, as code for the page and as text for the worker, is stored once.
 */
async function preamble() {
  const wasm = base64Literal(compress(readFileSync(built(`${CORE}.wasm`)), 9));
  const glue = (await readGlue(CORE)).replace(/export default (\w+);/, 'return $1;');
  const { code } = minifySync('glue.js', `var FARLINK_GLUE = (() => { ${glue} })();`);
  return `var FARLINK_WASM=${wasm};${code}var FARLINK_GLUE_SOURCE=${JSON.stringify(code)};`;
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

/** Tree-shaking cannot know that D3 never formats our ticks or reads a colour by its name. */
function pruneD3(code, id) {
  if (id.includes('/d3-scale/')) return code.replace(/^ *scale\.tickFormat = .*?^ *};$/ms, '');
  return code.replace(/^var named = {.*?^};$/ms, 'var named = {};');
}

/** A classic script is read in its page's encoding. The minifier cannot escape inside templates. */
function toAscii(code) {
  return code.replace(
    /[^\0-~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function elementScript() {
  const script = {
    name: 'farlink:element-script',
    config: () => ({
      build: {
        rolldownOptions: {
          // Of Lit, only the templates are used. Its base classes would stay for their side effects.
          treeshake: { moduleSideEffects: (id) => !/node_modules\/@?lit/.test(id) },
          output: {
            // Nothing runs on a server, or when the script is loaded a second time.
            postBanner: async () =>
              `globalThis.customElements&&!customElements.get("farlink-dendrogram")&&(()=>{${await preamble()}`,
            postFooter: '})();',
          },
        },
      },
    }),
    transform: { filter: { id: /web\/src\/.*\.ts$/ }, handler: tightenTemplates },
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) if (file.isEntry) file.code = toAscii(file.code);
    },
  };
  const d3 = {
    name: 'farlink:prune-d3',
    transform: { filter: { id: /node_modules\/d3-(scale|color)\// }, handler: pruneD3 },
  };
  return [{ ...corePlugin(SMALLER_CORE), enforce: 'pre' }, d3, script];
}

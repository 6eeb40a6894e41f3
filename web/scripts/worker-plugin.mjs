// `import source from './worker.ts?source'` gives a classic script that calls that module's `serve`.
// Only a worker made from such a string starts from file:// and from other origins.
import { basename } from 'node:path';
import { build } from 'vite';
import corePlugin from './core-plugin.mjs';

const QUERY = '?source';
const START = '\0start:';

const serving = (file, condition = 'true') =>
  `import { serve } from ${JSON.stringify(file)}; if (${condition}) serve();`;

function plugin(sourceOf, startOf) {
  return {
    name: 'farlink:workers',
    enforce: 'pre',
    resolveId: (id) => (id.startsWith(START) ? id : undefined),
    load(id) {
      if (id.startsWith(START)) return startOf(id.slice(START.length));
      return id.endsWith(QUERY) ? sourceOf(id.slice(0, -QUERY.length)) : undefined;
    },
  };
}

/** Each worker is a bundle of its own, in a string, which no later tool can break. */
export function separateWorkers() {
  return plugin(async (file) => {
    const { output } = await build({
      configFile: false,
      logLevel: 'error',
      plugins: [corePlugin(), separateWorkers()],
      build: {
        write: false,
        target: 'es2022',
        modulePreload: false,
        rolldownOptions: { input: START + file, output: { format: 'iife' } },
      },
    });
    return `export default ${JSON.stringify(output[0].code)};`;
  }, serving);
}

/**
 * What the workers need is bundled once, inside one function. The page calls that function, and a
 * worker is made from its text. A bundler could make it depend on helpers outside itself, so this
 * is only for a script that is loaded as it is.
 */
export function sharedWorkers() {
  const nameOf = (file) => JSON.stringify(basename(file));
  const groups = [{ name: 'shared', test: (id) => id.startsWith(START) }];
  return {
    ...plugin(
      (file) =>
        `import ${JSON.stringify(START + file)};
        export default '(' + farlinkShared + ')(${nameOf(file)})';`,
      (file) => serving(file, `farlinkWorker === ${nameOf(file)}`),
    ),
    config: () => ({ build: { rolldownOptions: { output: { codeSplitting: { groups } } } } }),
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === 'chunk');
      const entry = chunks.find(({ isEntry }) => isEntry);
      const shared = chunks
        .filter((chunk) => chunk !== entry)
        .sort((a, b) => a.imports.length - b.imports.length);
      const parts = shared.map(({ code, fileName }) => {
        delete bundle[fileName];
        return `(exports=>{${code}\n})(chunks["./${fileName}"]={});`;
      });
      entry.code =
        `function farlinkShared(farlinkWorker){const chunks={},require=name=>chunks[name];` +
        `${parts.join('')}return require}(require=>{${entry.code}\n})(farlinkShared());`;
    },
  };
}

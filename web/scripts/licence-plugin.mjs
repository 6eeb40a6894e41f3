import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.mjs';

const LIST = 'licences.json';
const OWN = readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim();

/** The C library and the JavaScript glue are compiled into the core, on the same terms as Farlink. */
const RUNTIME = [
  ['Emscripten', 'Copyright (c) 2010-2014 Emscripten authors'],
  ['musl', 'Copyright (c) 2005-2020 Rich Felker, et al.'],
].map(([name, copyright]) => ({ name, text: OWN.replace(/^Copyright.*/m, copyright) }));

/** Each licence once, under the names of the packages that it covers. */
function notices(packages) {
  const names = new Map();
  for (const { name, text, identifier } of [
    { name: 'Farlink', text: OWN },
    ...RUNTIME,
    ...packages,
  ]) {
    const terms = text ?? `Licence: ${identifier}`;
    names.set(terms, [...(names.get(terms) ?? []), name]);
  }
  return [...names].map(([text, covered]) => `== ${covered.join(', ')} ==\n\n${text}\n`).join('\n');
}

/** Gives a product the notices of what it bundles: in this file, or else at the end of its script. */
export function licences(fileName) {
  return {
    name: 'farlink:licences',
    config: () => ({ build: { license: { fileName: LIST } } }),
    generateBundle: {
      // After Vite has listed the packages.
      order: 'post',
      handler(_, bundle) {
        const source = notices(JSON.parse(bundle[LIST].source));
        delete bundle[LIST];
        if (fileName) {
          this.emitFile({ type: 'asset', fileName, source });
        } else {
          const entry = Object.values(bundle).find((file) => file.isEntry);
          entry.code += `\n/*! Licences\n\n${source.replaceAll('*/', '* /')}*/\n`;
        }
      },
    },
  };
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.mjs';

const LIST = 'licences.json';
const OWN = readFileSync(join(ROOT, 'LICENSE'), 'utf8').trim();

/** The C library and the JavaScript glue are compiled into the core, on the same terms as Farlink. */
const RUNTIME = [
  ['Emscripten', 'Copyright (c) 2010-2014 Emscripten authors'],
  ['musl', 'Copyright (c) 2005-2020 Rich Felker, et al.'],
].map(([name, copyright]) => ({ name, text: OWN.replace(/^Copyright.*/m, copyright) }));

const COLOURS = {
  name: 'ColorBrewer',
  text:
    'Copyright 2002 Cynthia Brewer, Mark Harrower, and The Pennsylvania State University\n\n' +
    'Licensed under the Apache License, Version 2.0: http://www.apache.org/licenses/LICENSE-2.0',
};

/** Each licence once, under the names of the packages that it covers. */
function notices(packages) {
  const names = new Map();
  for (const { name, text, identifier } of [
    { name: 'Farlink', text: OWN },
    ...RUNTIME,
    COLOURS,
    ...packages,
  ]) {
    const terms = text ?? `Licence: ${identifier}`;
    names.set(terms, new Set(names.get(terms)).add(name));
  }
  return [...names]
    .map(([text, covered]) => `== ${[...covered].join(', ')} ==\n\n${text}\n`)
    .join('\n');
}

/** A package of fonts has one licence for its code, and another for the fonts that are bundled. */
function withFontLicence(bundled) {
  const file = join(ROOT, 'node_modules', bundled.name, 'LICENSE_FONT');
  return existsSync(file) ? { ...bundled, text: readFileSync(file, 'utf8').trim() } : bundled;
}

/** Adds a bundle's packages to a list. Vite's own list leaves out those of workers. */
function listPackages(list) {
  return {
    name: 'farlink:list-packages',
    renderChunk(_, { moduleIds }) {
      for (const path of moduleIds) {
        // read-excel-file holds its own copy of saxen.
        const id = path.replace('read-excel-file/modules/saxen/', 'saxen/');
        const [folder, name] = id.match(/^\/.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/) ?? [];
        if (!folder) continue;
        const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
        if (!file) this.error(`${name} has no licence file.`);
        list.push({ name, text: readFileSync(join(folder, file), 'utf8').trim() });
      }
    },
  };
}

/** Gives a product the notices of what it bundles: in this file, or else at the end of its script. */
export function licences(fileName) {
  const inWorkers = [];
  return {
    name: 'farlink:licences',
    config: () => ({
      build: { license: { fileName: LIST } },
      worker: { plugins: () => [listPackages(inWorkers)] },
    }),
    generateBundle: {
      // After Vite has listed the packages.
      order: 'post',
      handler(_, bundle) {
        const packages = JSON.parse(bundle[LIST].source).map(withFontLicence);
        const source = notices([...packages, ...inWorkers]);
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

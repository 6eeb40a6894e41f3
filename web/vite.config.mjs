import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { defineConfig } from 'vite';
import corePlugin from './scripts/core-plugin.mjs';
import { elementScript } from './scripts/element-plugin.mjs';
import { licences } from './scripts/licence-plugin.mjs';
import { ROOT } from './scripts/shell.mjs';
import { singleFile } from './scripts/single-file-plugin.mjs';
import { icon, offlineSite, siteFromSource } from './scripts/site-plugin.mjs';
import { separateWorkers, sharedWorkers } from './scripts/worker-plugin.mjs';

const WEB = join(ROOT, 'web');
const DIST = join(ROOT, 'dist');

const pages = readdirSync(WEB)
  .filter((name) => name.endsWith('.html'))
  .map((name) => join(WEB, name));

const element = (fileName, format, workers) => ({
  workers,
  plugins: [elementScript(), licences()],
  publicDir: false,
  build: {
    outDir: join(DIST, dirname(fileName)),
    emptyOutDir: false,
    lib: {
      entry: 'src/element/index.ts',
      formats: [format],
      name: 'farlink',
      fileName: () => basename(fileName),
    },
  },
});

/** The products, by Vite mode. */
const PRODUCTS = {
  library: {
    plugins: [licences()],
    publicDir: false,
    build: {
      outDir: join(DIST, 'lib'),
      lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
    },
  },
  // For a bundler.
  module: element('lib/element.js', 'iife', separateWorkers()),
  // For a script tag. The plugin joins the CommonJS chunks into one script.
  element: element('farlink.js', 'cjs', sharedWorkers()),
  // For the single file.
  pdf: {
    plugins: [licences()],
    publicDir: false,
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      outDir: join(ROOT, 'build/pdf'),
      lib: {
        entry: 'src/export/pdf.ts',
        formats: ['iife'],
        name: 'farlinkPdf',
        fileName: () => 'pdf.js',
      },
    },
  },
  file: {
    publicDir: false,
    plugins: [icon(), licences(), singleFile('farlink.html')],
    build: { outDir: DIST, emptyOutDir: false },
  },
  site: {
    plugins: [icon(), licences('licences.txt'), offlineSite(), siteFromSource()],
    build: { outDir: join(DIST, 'site'), rolldownOptions: { input: pages } },
  },
};

/** jsPDF would fetch these to convert HTML, which is never asked of it. */
const UNUSED = ['canvg', 'dompurify', 'html2canvas'];

/** Packing the core is most of a bundle's time, which is no cause for a warning. */
const QUIET = {
  name: 'farlink:quiet',
  options: (options) => ({ ...options, checks: { ...options.checks, bundlerTimings: false } }),
};

export default defineConfig(({ mode }) => {
  const { workers = separateWorkers(), ...product } = PRODUCTS[mode] ?? PRODUCTS.site;
  return {
    root: WEB,
    base: './',
    appType: 'mpa',
    cacheDir: join(ROOT, 'build/vite'),
    ...product,
    plugins: [corePlugin({ tight: mode === 'element' }), workers, product.plugins, QUIET],
    build: {
      target: 'es2022',
      emptyOutDir: true,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      modulePreload: { polyfill: false },
      ...product.build,
      rolldownOptions: { external: UNUSED, ...product.build.rolldownOptions },
    },
  };
});

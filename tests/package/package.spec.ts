import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { ROOT, run, runTool } from '../../web/scripts/shell.mjs';
import { Folder, test } from '../support/folder.ts';
import { codeBlocks } from '../support/manual.ts';

const BACTERIA = readFileSync(join(ROOT, 'tests/fixtures/reference/bacteria.csv'), 'utf8');
const CLUSTER = `
  import { cluster, parse } from 'farlink';
  import 'farlink/element';
  const text = ${JSON.stringify(BACTERIA)};
  const heights = (await cluster(parse(text))).height.join();
`;

function printed(folder, code) {
  folder.write({ 'example.mjs': code });
  return execFileSync(process.execPath, ['example.mjs'], {
    cwd: folder.path,
    encoding: 'utf8',
    env: { PATH: '' },
  }).trim();
}

test('the reference names every export', () => {
  const read = (file) => readFileSync(join(ROOT, file), 'utf8');
  const lists = read('web/src/index.ts').match(/(?<={)[^}]+/g);
  const names = lists.flatMap((list) => list.match(/\b(?!type\b)\w+/g));
  const reference = read('docs/library.md');
  expect(names).toContain('cluster');
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(reference))).toEqual([]);
});

test('installed from a git URL, it builds itself and clusters in Node', ({ folder }) => {
  folder.write({ 'package.json': '{}' });
  folder.install(`git+${pathToFileURL(ROOT)}`);
  expect(printed(folder, `${CLUSTER} console.log(heights);`)).toBe('17,23,28,43');
});

test.describe('installed from a tarball', () => {
  let app;
  let tarball;

  test.beforeAll(() => {
    app = new Folder();
    run('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', app.path]);
    tarball = join(app.path, readdirSync(app.path)[0]);
    app.write({ 'package.json': '{ "type": "module" }' });
    app.install('--ignore-scripts', tarball);
  });
  test.afterAll(() => app.remove());

  test('it needs no other package and clusters in Node', () => {
    const { dependencies } = createRequire(`${app.path}/`)('farlink/package.json');
    expect(dependencies).toBeUndefined();
    expect(printed(app, `${CLUSTER} console.log(heights);`)).toBe('17,23,28,43');
  });

  test('require gives the same module as import', () => {
    const code = `import { createRequire } from 'node:module';
      import { cluster } from 'farlink';
      const require = createRequire(import.meta.url);
      require('farlink/element');
      console.log(require('farlink').cluster === cluster);`;
    expect(printed(app, code)).toBe('true');
  });

  test('publint and attw find nothing wrong', () => {
    runTool('publint', ['--strict', tarball]);
    runTool('attw', [tarball]);
  });

  for (const [module, moduleResolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    test(`its types resolve under ${moduleResolution}`, () => {
      const compilerOptions = { module, moduleResolution, strict: true, noEmit: true, types: [] };
      app.write({
        'tsconfig.json': JSON.stringify({ compilerOptions, files: ['typed.ts'] }),
        'typed.ts': `${CLUSTER}
          // @ts-expect-error
          await cluster([[0], [1]], { linkage: 'farthest' });
          const element = document.createElement('farlink-dendrogram');
          element.data = parse(text);
          element.addEventListener('farlink-render', (event) => event.detail.tree.height);`,
      });
      runTool('tsc', ['-p', app.path]);
    });
  }

  const blocks = ['docs/library.md', 'docs/evidence.md'].flatMap(codeBlocks);
  for (const { heading, code } of blocks.filter(({ language }) => language === 'js')) {
    if (code.includes('document.')) {
      test(`the example under “${heading}” draws a figure`, async ({ page }) => {
        app.write({ 'figure.html': `<body><script type="module">${code}</script>` });
        await withVite(app, 'dev', async (url) => {
          await page.goto(`${url}figure.html`);
          await expect(page.locator('svg text', { hasText: 'mouse' })).toBeVisible();
        });
      });
    } else {
      test(`the example under “${heading}” prints what it says`, () => {
        const promised = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((m) => m[1]);
        expect(printed(app, code).split('\n')).toEqual(promised);
      });
    }
  }

  for (const mode of ['dev', 'build']) {
    test(`it clusters and draws in a fresh Vite app, in ${mode}`, async ({ page }) => {
      app.write({
        'index.html': `<output></output><farlink-dendrogram></farlink-dendrogram>
          <script type="module" src="main.js"></script>`,
        'main.js': `${CLUSTER}
          const large = await cluster(Array.from({ length: 20000 }, (_, i) => [i, i % 7]));
          document.querySelector('output').value = heights + ' ' + large.size.at(-1);
          document.querySelector('farlink-dendrogram').data = text;`,
      });
      await withVite(app, mode, async (url) => {
        await page.goto(url);
        await expect(page.locator('output').first()).toHaveText('17,23,28,43 20000');
        await expect(page.locator('svg text', { hasText: 'Micrococcus luteus' })).toBeVisible();
      });
    });
  }
});

/** Runs Vite, with no configuration, on a folder: its dev server, or its build. */
async function withVite(folder, mode, use) {
  const { build, createServer } = await import('vite');
  const config = { root: folder.path, configFile: false, logLevel: 'warn' };
  if (mode === 'build') {
    await build(config);
    return use(await folder.serve('dist'));
  }
  const server = await (await createServer({ ...config, server: { port: 0 } })).listen();
  try {
    await use(server.resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
}

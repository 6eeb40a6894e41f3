import { join } from 'node:path';
import { expect } from '@playwright/test';
import { environment } from '../../web/scripts/conda.mjs';
import { test } from '../support/folder.ts';
import { codeBlocks } from '../support/manual.ts';

function recipe(generator) {
  const blocks = codeBlocks('docs/embedding.md').filter(({ heading }) => heading === generator);
  return Object.fromEntries(blocks.map(({ file, code }) => [file, code]));
}

const program = (name) => join(environment('docs'), 'bin', name);
const leaves = (page) =>
  page.locator('farlink-dendrogram svg text', { hasText: /^(mouse|rat|sheep|pig)$/ });
const ORDER = ['mouse', 'rat', 'sheep', 'pig'];

// Themes link to fonts and scripts on other hosts, which the recipes do not need.
test.beforeEach(({ page }) =>
  page.route(
    (url) => url.protocol !== 'file:' && url.hostname !== '127.0.0.1',
    (route) => route.abort(),
  ),
);

for (const theme of ['mkdocs', 'material']) {
  test(`the MkDocs recipe draws its tree under the ${theme} theme`, async ({ page, folder }) => {
    folder.write(recipe('MkDocs'));
    folder.copy('dist/farlink.js', 'docs/farlink.js');
    folder.run(program('mkdocs'), 'build', '--quiet', '--theme', theme);
    await page.goto(`${await folder.serve('site', { base: '/notes/' })}animals/`);
    await expect(leaves(page)).toHaveText(ORDER);
  });
}

test('the Sphinx recipe draws its tree, served and from disk', async ({ page, folder }) => {
  folder.write(recipe('Sphinx'));
  folder.copy('dist/farlink.js', '_static/farlink.js');
  folder.run(program('sphinx-build'), '-q', '-W', '.', '_build');
  for (const url of [await folder.serve('_build'), folder.fileUrl('_build/index.html')]) {
    await page.goto(url);
    await expect(leaves(page)).toHaveText(ORDER);
  }
});

test('the Docusaurus recipe draws its tree, also after client-side navigation', async ({
  page,
  folder,
}) => {
  folder.write({ ...recipe('Docusaurus'), 'package.json': '{}', 'docs/index.md': '# Welcome' });
  folder.copy('dist/farlink.js', 'static/farlink.js');
  const docusaurus = ['@docusaurus/core@3.10.2', '@docusaurus/preset-classic@3.10.2'];
  folder.install(...docusaurus, 'react@19', 'react-dom@19');
  folder.run('npx', 'docusaurus', 'build', '--no-minify');

  await page.goto(`${await folder.serve('build')}animals/`);
  await expect(leaves(page)).toHaveText(ORDER);
  await expect(page.locator('html')).toHaveAttribute('data-has-hydrated', 'true');

  const loads = [];
  page.on('load', () => loads.push(page.url()));
  await page.getByRole('link', { name: 'Welcome' }).first().click();
  await expect(leaves(page)).toHaveCount(0);
  await page.getByRole('link', { name: 'Animals' }).first().click();
  await expect(leaves(page)).toHaveText(ORDER);
  expect(loads).toEqual([]);
});

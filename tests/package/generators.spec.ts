import { join } from 'node:path';
import { expect } from '@playwright/test';
import { environment } from '../../web/scripts/conda.mjs';
import { test } from '../support/folder.ts';
import { codeBlocks } from '../support/manual.ts';
import { button, copied, enter, FORMS, open } from '../support/page.ts';
import { ANIMALS } from '../support/samples.ts';

function recipe(generator) {
  const blocks = codeBlocks('docs/embedding.md').filter(({ heading }) => heading === generator);
  return Object.fromEntries(blocks.map(({ file, code }) => [file, code]));
}

process.env.NO_MKDOCS_2_WARNING = '1';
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

test('under MkDocs, an element that lacks its div still finds its data', async ({
  page,
  folder,
}) => {
  const files = recipe('MkDocs');
  folder.write({
    ...files,
    'docs/animals.md': files['docs/animals.md'].replace(/<\/?div.*>/g, ''),
  });
  folder.copy('dist/farlink.js', 'docs/farlink.js');
  folder.run(program('mkdocs'), 'build', '--quiet');
  await page.goto(`${await folder.serve('site')}animals/`);
  await expect(leaves(page)).toHaveText(ORDER);
});

test('a lesson’s embed code from the page can be practised under MkDocs', async ({
  page,
  folder,
}) => {
  await open(page, FORMS['from disk']);
  await enter(page, ANIMALS, 'sheep');
  await button(page, 'Steps').click();
  await button(page, 'Practice').click();
  const code = await copied(page, 'Copy embed code Element');
  folder.write({ 'mkdocs.yml': 'site_name: Course', 'docs/index.md': `# Lesson\n\n${code}` });
  folder.copy('dist/farlink.js', 'docs/farlink.js');
  folder.run(program('mkdocs'), 'build', '--quiet');
  await page.goto(await folder.serve('site'));
  await expect(page.getByText('Which two clusters merge next?')).toBeVisible();
  await expect(page.locator('farlink-dendrogram table')).toContainText('sheep');
});

test('typing in the paste box does not set off MkDocs’ shortcuts', async ({ page, folder }) => {
  const index = '<div><farlink-dendrogram editable></farlink-dendrogram></div>';
  folder.write({ ...recipe('MkDocs'), 'docs/index.md': index });
  folder.copy('dist/farlink.js', 'docs/farlink.js');
  folder.run(program('mkdocs'), 'build', '--quiet');
  await page.goto(await folder.serve('site'));
  const box = page.getByRole('textbox', { name: 'Data' });
  await box.pressSequentially(ANIMALS);
  await expect(leaves(page)).toHaveText(ORDER);
  await expect(box).toHaveValue(ANIMALS);
});

test('src and a pre child survive Material’s instant navigation', async ({ page, folder }) => {
  const url = await folder.serve('site');
  folder.write({
    'mkdocs.yml': `${recipe('MkDocs')['mkdocs.yml']}site_url: ${url}
theme: { name: material, features: [navigation.instant] }`,
    'docs/index.md': '# Welcome',
    'docs/animals.csv': ANIMALS,
    'docs/animals.md': `<div><farlink-dendrogram src="../animals.csv"></farlink-dendrogram></div>
<div><farlink-dendrogram><pre>${ANIMALS}</pre></farlink-dendrogram></div>`,
  });
  folder.copy('dist/farlink.js', 'docs/farlink.js');
  folder.run(program('mkdocs'), 'build', '--quiet');
  await page.goto(url, { waitUntil: 'networkidle' });

  const events = [];
  page.on('load', () => events.push('load')).on('pageerror', (error) => events.push(error));
  await page.getByRole('link', { name: 'Animals' }).first().click();
  await expect(leaves(page)).toHaveText([...ORDER, ...ORDER]);
  expect(events).toEqual([]);
});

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

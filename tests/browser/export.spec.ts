import { execFileSync } from 'node:child_process';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { renderer, rscript } from '../../web/scripts/tools.mjs';
import { test } from '../support/folder.ts';
import { AWKWARD_LABELS, AWKWARD_TABLE } from '../support/labels.ts';
import {
  amount,
  button,
  choice,
  copied,
  downloaded,
  enter,
  examples,
  exported,
  FORMS,
  groupRows,
  leaves,
  open,
  openFile,
} from '../support/page.ts';

const TITLE = 'A <b>title</b> & more';

async function openAwkward(page, address) {
  await page.emulateMedia({ colorScheme: 'dark' });
  await open(page, address);
  await enter(page, AWKWARD_TABLE, 'onerror');
  await button(page, 'More options').click();
  await page.getByLabel('Title').fill(TITLE);
}

/** The texts of an SVG file, and those of them that reach past its edge. */
async function inspect(context, svg) {
  const page = await context.newPage();
  await page.goto(`data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`);
  const found = await page.evaluate(() => {
    const edge = document.documentElement.getBoundingClientRect();
    const texts = [...document.querySelectorAll('text')];
    const clipped = texts.filter((text) => {
      const { left, top, right, bottom } = text.getBoundingClientRect();
      return left < 0 || top < 0 || right > edge.right || bottom > edge.bottom;
    });
    return {
      texts: texts.map((text) => text.textContent),
      clipped: clipped.map((text) => text.textContent),
      foreign: document.querySelectorAll('script, img, b, foreignObject, parsererror').length,
    };
  });
  await page.close();
  return found;
}

const pdfText = (pdf) => execFileSync(renderer('pdftotext'), ['-', '-'], { input: pdf }).toString();
const squeezed = (text) => text.replace(/\s/g, '');

function expectWholeLabels(pdf) {
  const text = squeezed(pdfText(pdf));
  for (const label of [...AWKWARD_LABELS, TITLE]) expect(text).toContain(squeezed(label));
}

test('the SVG stands alone, with whole labels as text, in every view', async ({
  page,
  context,
}) => {
  await openAwkward(page);
  await expect(page.locator('main img, main b:text("title")')).toHaveCount(0);
  for (const show of [
    ...['vertical', 'radial', 'horizontal'].map(
      (layout) => () => choice(page, 'Layout').selectOption(layout),
    ),
    ...['Heatmap', 'Scatter'].map((view) => () => button(page, view).click()),
  ]) {
    await show();
    const { text } = await exported(page, 'SVG');
    expect(text).not.toMatch(/var\(--|light-dark/);
    const { texts, clipped, foreign } = await inspect(context, text);
    expect(texts).toEqual(expect.arrayContaining([...AWKWARD_LABELS, TITLE]));
    expect(texts.join(' ')).toContain('Euclidean distance (complete linkage)');
    expect({ clipped, foreign }).toEqual({ clipped: [], foreign: 0 });
  }
});

test('the Compare view exports its tanglegram', async ({ page, context }) => {
  await openAwkward(page);
  await button(page, 'Compare').click();
  await expect(
    page.locator('#page-compare svg text', { hasText: 'onerror' }).first(),
  ).toBeVisible();
  const { texts, clipped, foreign } = await inspect(context, (await exported(page, 'SVG')).text);
  expect(texts).toEqual(expect.arrayContaining([...AWKWARD_LABELS, 'Single linkage, Euclidean']));
  expect({ clipped, foreign }).toEqual({ clipped: [], foreign: 0 });
});

for (const [shape, n, linkage, row] of [
  ['50,000 identical rows', 50_000, 'complete', () => '1,1'],
  ['a chain 50,000 deep', 50_001, 'single', (i) => `${i * i},0`],
  ['an inverted tree', 3, 'centroid', (i) => ['0,0', '2,0', '1,1.9'][i]],
]) {
  test(`every export copes with ${shape}`, async ({ page }) => {
    test.slow();
    await open(page);
    await choice(page, 'Linkage').selectOption(linkage);
    await openFile(
      page,
      `name,x,y\n${Array.from({ length: n }, (_, i) => `r${i},${row(i)}`).join('\n')}`,
    );
    await expect(groupRows(page).first()).toContainText(/r\d/, { timeout: 120_000 });
    const lines = async (name) => (await exported(page, name)).text.trim().split('\n');
    expect(await lines('Groups')).toHaveLength(n + 1);
    expect(await lines('Linkage matrix')).toHaveLength(n - 1);
    expect((await lines('Newick'))[0].match(/r\d+/g)).toHaveLength(n);
    for (const name of ['SVG', 'R script', 'Python script']) {
      expect((await exported(page, name)).text).not.toMatch(/NaN|undefined|Infinity/);
    }
  });
}

test('another renderer draws the SVG with every label', async ({ page }) => {
  await openAwkward(page);
  const { path } = await exported(page, 'SVG');
  expectWholeLabels(execFileSync(renderer('rsvg-convert'), ['--format', 'pdf', path]));
});

for (const [form, address] of Object.entries(FORMS)) {
  test(`${form}: a PNG has the chosen resolution, states it, and is not blank`, async ({
    page,
  }) => {
    await openAwkward(page, address);
    await button(page, 'Heatmap').click();
    const width = Number(/<svg[^>]* width="(\d+)mm/.exec((await exported(page, 'SVG')).text)[1]);
    const { bytes } = await exported(page, 'PNG at 300 dpi');
    expect(bytes.readUInt32BE(16)).toBe(Math.round((width * 300) / 25.4));
    expect(bytes.readUInt32BE(bytes.indexOf('pHYs') + 4)).toBe(11_811);
    const { corner, colours } = await page.evaluate(async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const canvas = new OffscreenCanvas(200, 200).getContext('2d');
      canvas.drawImage(image, 0, 0, 200, 200);
      const pixels = new Uint32Array(canvas.getImageData(0, 0, 200, 200).data.buffer);
      return { corner: pixels[0], colours: new Set(pixels).size };
    }, bytes.toString('base64'));
    expect(corner).toBe(0xffffffff);
    expect(colours).toBeGreaterThan(50);
  });
}

test('printing gives one page of vectors that holds the figure alone', async ({ page }) => {
  await openAwkward(page);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expectWholeLabels(pdf);
  expect(pdfText(pdf).match(/\f/g)).toHaveLength(1);
  expect(pdfText(pdf)).not.toContain('Export');
  expect(pdf.includes('/Subtype /Image')).toBe(false);
  await expect(page.locator('body > svg')).toHaveCount(0);
});

test('the groups file matches the table and the leaves, and holds no formula', async ({ page }) => {
  await openAwkward(page);
  await choice(page, 'Leaf order').selectOption('optimal');
  await amount(page, 'Groups').fill('3');
  await expect(groupRows(page)).toHaveCount(3);
  const { text } = await exported(page, 'Groups');
  const { data } = Papa.parse(text, { header: true, skipEmptyLines: true });
  const drawn = await leaves(page).allTextContents();
  expect(data).toHaveLength(AWKWARD_LABELS.length);
  for (const [row, { label, group, position }] of data.entries()) {
    expect(label).not.toMatch(/^[-=+@]/);
    expect(drawn[position - 1]).toBe(AWKWARD_LABELS[row]);
    await expect(groupRows(page).nth(group - 1)).toContainText(AWKWARD_LABELS[row]);
  }
  expect((await exported(page, 'Newick')).text).toContain("'</script><b>&amp;':");
  await expect(page.getByText('ape reads such names as NA')).toBeVisible();
});

test('a group’s members are copied one to a line, as typed', async ({ page }) => {
  await open(page);
  await enter(page, 'name,x\n"Oak, red",1\n=1+1,2\nElm,9', 'Elm');
  await amount(page, 'Groups').fill('2');
  await button(page, 'Copy group 2').click();
  await expect(page.getByRole('textbox', { name: 'Text to copy' })).toHaveValue('Oak, red\n=1+1\n');
});

test('the R script runs beside the files that come with it', async ({ page, folder }) => {
  await open(page);
  await examples(page).selectOption('Five bacteria');
  await button(page, 'More options').click();
  await choice(page, 'Algorithm').selectOption('clink');
  expect(await copied(page, 'Copy methods sentence')).toContain('CLINK algorithm (Defays 1977)');
  const unzipped = async (item) => unzipSync((await exported(page, item)).bytes);
  expect(Object.keys(await unzipped('Python script'))).toContain('farlink_tree.py');
  folder.write(await unzipped('R script'));
  const code = 'source("farlink.R"); cat(tree$height)';
  const output = execFileSync(rscript(), ['-e', code], { cwd: folder.path }).toString();
  expect(output).toContain('17 30 34 43');
});

test('the menu works by keyboard', async ({ page }) => {
  await open(page);
  await button(page, 'Export').press('Enter');
  await page.keyboard.press('End');
  await expect(page.getByRole('menuitem').last()).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Export')).toBeFocused();
  await page.keyboard.press('ArrowDown');
  const { name } = await downloaded(page, () => page.keyboard.press('Enter'));
  expect(name).toBe('farlink.svg');
});

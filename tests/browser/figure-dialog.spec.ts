import { execFileSync } from 'node:child_process';
import { expect, test } from '@playwright/test';
import { renderer } from '../../web/scripts/tools.mjs';
import {
  amount,
  button,
  choice,
  chooseExport,
  copied,
  downloaded,
  enter,
  examples,
  expectAccessible,
  exported,
  FORMS,
  groupRows,
  leaf,
  open,
  openFile,
} from '../support/page.ts';
import { largeTable } from '../support/samples.ts';

const sizeOf = (svg) =>
  /<svg[^>]* width="([\d.]+)mm" height="([\d.]+)mm"/.exec(svg).slice(1).map(Number);
const pdfText = (pdf) => execFileSync(renderer('pdftotext'), ['-', '-'], { input: pdf }).toString();

async function openDialog(page) {
  await chooseExport(page, 'Size and style');
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('.preview svg')).toBeVisible();
  const save = (format) => downloaded(page, () => button(dialog, `Save ${format}`).click());
  return { dialog, save, labels: dialog.locator('[data-mark=labels] text') };
}

for (const [form, address] of Object.entries(FORMS)) {
  test(`${form}: each file has the size that was chosen, and the PDF holds its text`, async ({
    page,
  }) => {
    await open(page, address);
    await enter(page, 'name,x\nМосква,1\nΑθήνα,2\n東京,7\nŁódź,9', 'Łódź');
    const { dialog, save } = await openDialog(page);
    await expect(dialog).toContainText('such as “東京”');
    await choice(dialog, 'Size').selectOption('column');
    await amount(dialog, 'Height in mm').fill('50.8');
    expect(sizeOf((await save('SVG')).text)).toEqual([89, 50.8]);
    const { bytes } = await save('PNG');
    expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([1051, 600]);
    const pdf = await save('PDF');
    expect(pdf.text).toMatch(/MediaBox \[0 0 252\.28\d* 14(4\.|3\.99)/);
    expect(pdf.text).toContain('/FontFile2');
    expect(pdf.text).toContain('/Subtype /Image');
    for (const label of ['Москва', 'Αθήνα', 'Łódź']) expect(pdfText(pdf.bytes)).toContain(label);
  });
}

test('a long tree is one page, and the preview offers two ways to its labels', async ({ page }) => {
  await open(page);
  await openFile(page, largeTable(600));
  await expect(groupRows(page).first()).toContainText(/r\d+, r/);
  expect(sizeOf((await exported(page, 'SVG')).text)).toEqual([180, 240]);
  await expect(page.locator('#page-notices')).toContainText('600 rows are too close to label');
  const { dialog, labels } = await openDialog(page);
  await dialog.getByRole('button', { name: /^Use 180 × / }).click();
  await expect(labels).toHaveCount(600);
  await choice(dialog, 'Size').selectOption('page');
  await button(dialog, 'Label chosen rows').click();
  await page.keyboard.type('r5, r77\nr9999');
  await expect(labels).toHaveCount(2);
  await expect(dialog).toContainText('No row is called r9999.');
  await expect(dialog).not.toContainText('too close');
  await expectAccessible(page);
});

test('a PNG larger than any one canvas is whole', async ({ page }) => {
  await open(page);
  const { dialog, save } = await openDialog(page);
  await choice(dialog, 'Size').selectOption('page');
  await choice(dialog, 'PNG resolution').selectOption('600');
  const { bytes } = await save('PNG');
  const inked = await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, 1).getContext('2d');
    // One line from each band of tiles.
    return [600, 1500, 2500, 3500, 4500, 5200].map((y) => {
      canvas.drawImage(image, 0, -y);
      const line = new Uint32Array(canvas.getImageData(0, 0, image.width, 1).data.buffer);
      return line.at(-1) === 0xffffffff && new Set(line).size > 1;
    });
  }, bytes.toString('base64'));
  expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20)]).toEqual([4252, 5669]);
  expect(inked).not.toContain(false);
});

test('the style shows on screen, and a link keeps it', async ({ page, context }) => {
  await open(page);
  await examples(page).selectOption('Five bacteria');
  const { dialog } = await openDialog(page);
  await choice(dialog, 'Size').selectOption('slide');
  await dialog.getByText('Axis', { exact: true }).click();
  await dialog.getByLabel('Axis title').fill('Substitutions');
  await expect(dialog.getByLabel('Similarity in %')).toBeDisabled();
  await dialog.getByText('Colours', { exact: true }).click();
  await dialog.getByLabel('Colour of group 1').fill('#123456');
  await page.keyboard.press('Escape');
  await expect(page.locator('#page-figure')).toContainText('Substitutions');
  await button(page, 'Evidence').click();
  await expect(page.locator('[data-mark=silhouettes] [fill="#123456"]')).toBeVisible();

  const other = await context.newPage();
  await other.goto(await copied(page, 'Copy link'));
  await expect(leaf(other, 'subtilis')).toBeVisible();
  const { text } = await exported(other, 'SVG');
  expect(sizeOf(text)).toEqual([339, 191]);
  for (const part of ['Substitutions', '#123456']) expect(text).toContain(part);
});

test('the evidence plots and the tanglegram take the page too', async ({ page }) => {
  await open(page);
  await button(page, 'Compare').click();
  await expect(page.locator('#page-compare svg text').first()).toBeVisible();
  const { dialog, save } = await openDialog(page);
  await amount(dialog, 'Width in mm').fill('150');
  await amount(dialog, 'Height in mm').fill('100');
  for (const [subject, words] of [
    ['', 'Single linkage'],
    ['silhouettes', 'Silhouette width'],
    ['profile', 'Merge height'],
  ]) {
    await choice(dialog, 'Figure').selectOption(subject);
    await expect(dialog.locator('.preview')).toContainText(words);
    const { text } = await save('SVG');
    expect(sizeOf(text)).toEqual([150, 100]);
    expect(text).toContain(words);
    expect(text).not.toMatch(/var\(|NaN/);
  }
});

test('the map can be saved without its tree', async ({ page }) => {
  await open(page);
  await page.getByRole('button', { name: /^(Map|Scatter)$/ }).click();
  await expect(page.locator('#page-figure [data-mark=scatter]')).toBeVisible();
  const { dialog, save } = await openDialog(page);
  await choice(dialog, 'Figure').selectOption('map');
  await expect(dialog.locator('[data-mark=branches]')).toHaveCount(0);
  const { name, text } = await save('SVG');
  expect([name, ...sizeOf(text)]).toEqual(['farlink-map.svg', 180, 180]);
  expect(text).toContain('Principal coordinate 1');

  await amount(dialog, 'Width in mm').fill('50');
  await amount(dialog, 'Height in mm').fill('50');
  const map = dialog.locator('.preview svg');
  await expect(map).toHaveAttribute('height', '50mm');
  const frame = await map.boundingBox();
  const across = await map.getByText('Principal coordinate 1').boundingBox();
  const up = await map.getByText('Principal coordinate 2').boundingBox();
  expect(across.x + across.width).toBeLessThanOrEqual(frame.x + frame.width);
  expect(up.y).toBeGreaterThanOrEqual(frame.y);
});

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openFile } from '../../../web/src/app/data/files.ts';
import { contentsOf } from '../../../web/src/input/file.ts';
import { brief } from './expect.ts';

const TABLE = 'name\tx\nZürich\t1\nBern\t2';
const blob = (bytes: Uint8Array | string) => new Blob([bytes as BlobPart]);
const workbook = (name: string) =>
  readFileSync(new URL(`../../fixtures/inputs/files/${name}.xlsx`, import.meta.url));

async function firstSheet(file: Blob): Promise<string> {
  const { sheets, first } = await openFile(file);
  return brief(sheets[first].text, sheets[first].options);
}

test.each([
  ['chart-sheet', 'oak,yew,fir | 1.5 3; 2 4; 7 1'],
  ['numbers-and-comma-text', 'oak,yew,fir | 1.125 3; 2.5 4; 7.375 1'],
  ['durations', 'ash,elm,oak | 31 300; 45 250; 28 345.6'],
])('the workbook %s gives its stored values', async (name, outcome) => {
  expect(await firstSheet(blob(workbook(name)))).toBe(outcome);
});

test('a workbook opens at a visible sheet', async () => {
  const { sheets, first } = await openFile(blob(workbook('hidden-first-sheet')));
  expect([sheets.map(({ name }) => name), first]).toEqual([['Data', 'Lookup'], 0]);
});

test('a file is judged by its content', async () => {
  expect(await firstSheet(new File([TABLE], 'table.xls'))).toBe('Zürich,Bern | 1; 2');
  expect(await firstSheet(new File([workbook('durations')], 'table.csv'))).toContain('ash');
  expect((await contentsOf(blob(gzipSync(TABLE)))).sheets[0].text).toBe(TABLE);
});

test.each([
  ['half a gzip file', gzipSync(TABLE).subarray(0, 20), 'damaged'],
  ['half a workbook', workbook('durations').subarray(0, 500), 'damaged'],
  ['a zip file', zipSync({ 'a.csv': Buffer.from(TABLE) }), 'not a workbook'],
  ['a PDF', '%PDF-1.7', 'not text'],
])('%s is refused in words', async (_, bytes, cause) => {
  const message = expect.stringContaining(cause);
  await expect(openFile(blob(bytes))).rejects.toMatchObject({ code: 'no-data', message });
});

test('without the openers of the page, only UTF-8 text is read', async () => {
  await expect(contentsOf(blob(workbook('durations')))).rejects.toThrow('not text');
  await expect(contentsOf(blob(Buffer.from(TABLE, 'latin1')))).rejects.toThrow('not UTF-8');
});

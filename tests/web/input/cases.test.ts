import { describe, expect, test } from 'vitest';
import { type ClusterOptions, cluster, type ParseOptions, parse } from '../../../web/src/index.ts';
import { type Expected, expectReading, fixture } from './expect.ts';

interface Case {
  file: string;
  parse?: ParseOptions;
  cluster?: ClusterOptions;
  expect: Expected & { error?: string; mentions?: string[] };
}

const cases: Case[] = ['cases.json', 'printouts.json'].flatMap((name) => JSON.parse(fixture(name)));

describe.each([
  ['as saved', (text: string) => text],
  ['with Windows line ends', (text: string) => text.replace(/\r?\n/g, '\r\n')],
  ['with a byte-order mark and no last line end', (text: string) => `\ufeff${text.trimEnd()}`],
])('%s', (_, resave) => {
  test.each(cases.filter((each) => !each.expect.error))('$file is read rightly', (each) => {
    expectReading(parse(resave(fixture(each.file)), each.parse), each.expect);
  });

  test.each(cases.filter((each) => each.expect.error))('$file names its fault', async (each) => {
    const run = async () => cluster(parse(resave(fixture(each.file)), each.parse), each.cluster);
    const error = await run().catch((thrown) => thrown);
    expect(error.code).toBe(each.expect.error);
    for (const mention of each.expect.mentions ?? []) expect(error.message).toContain(mention);
  });
});

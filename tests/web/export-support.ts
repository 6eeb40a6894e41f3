import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cluster, cut, parse } from '../../web/src/index.ts';

export const text = (pieces) => [...pieces].join('');

export const reference = (name) =>
  parse(readFileSync(new URL(`../fixtures/reference/${name}.csv`, import.meta.url), 'utf8'));

export async function analyse(data, method = {}, at = { k: 3 }) {
  const tree = await cluster(data, method);
  return { data, method, figure: { cut: at }, tree, groups: cut(tree, at) };
}

/** Calls `use` with a scratch folder that holds these files. */
export function inFolder(files, use) {
  const folder = mkdtempSync(join(tmpdir(), 'farlink-'));
  try {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { cluster, cut, parse, transform } from '../../web/src/index.ts';

export const text = (pieces) => [...pieces].join('');

export const reference = (name) =>
  parse(readFileSync(new URL(`../fixtures/reference/${name}.csv`, import.meta.url), 'utf8'));

export async function analyse(data, method = {}, at = { k: 3 }) {
  const tree = await cluster(data, method);
  return { data, method, figure: { cut: at }, tree, groups: cut(tree, at) };
}

/** An analysis of transformed data, which knows where they came from. */
export async function prepare(read, transforms, method = {}, join = undefined) {
  const data = await transform(read, transforms);
  const origin = {
    read,
    join,
    steps: data.steps,
    rows: data.sourceRows,
    columns: data.sourceColumns,
  };
  return { ...(await analyse(data, method)), origin };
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

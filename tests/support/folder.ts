import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base } from '@playwright/test';
import { ROOT, run } from '../../web/scripts/shell.mjs';
import { serve } from './serve.ts';

/** A scratch folder outside the checkout: the project of someone who uses Farlink. */
export class Folder {
  path = mkdtempSync(join(tmpdir(), 'farlink-'));
  #servers = [];

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.path, name)), { recursive: true });
      writeFileSync(join(this.path, name), content);
    }
  }

  /** Copies a file or a folder of the checkout. */
  copy(from, to) {
    cpSync(join(ROOT, from), join(this.path, to), { recursive: true });
  }

  run(program, ...args) {
    run(program, args, { cwd: this.path });
  }

  install(...packages) {
    this.run('npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', ...packages);
  }

  fileUrl(name) {
    return pathToFileURL(join(this.path, name)).href;
  }

  /** Serves a part of the folder from a new origin and gives its address. */
  async serve(part = '.', options = {}) {
    const server = await serve(join(this.path, part), options);
    this.#servers.push(server);
    return server.url;
  }

  stopServing() {
    for (const server of this.#servers.splice(0)) server.close();
  }

  remove() {
    this.stopServing();
    rmSync(this.path, { recursive: true, force: true });
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = new Folder();
    await use(folder);
    folder.remove();
  },
});
